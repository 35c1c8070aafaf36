#pragma once

#include <filesystem>
#include <memory>

#include <tilewalk/base/files.hpp>
#include <tilewalk/map/map.hpp>

namespace tw {

struct LoadOptions {
    std::shared_ptr<const FileSource> files = disk_files();
};

/// Reads Tiled's files, in XML or JSON. The maps that one loader reads share their tilesets.
class MapLoader {
public:
    explicit MapLoader(LoadOptions options = {});
    MapLoader(MapLoader&&) noexcept;
    MapLoader& operator=(MapLoader&&) noexcept;
    ~MapLoader();

    [[nodiscard]] Result<Map> load_map(const std::filesystem::path& file);
    [[nodiscard]] Result<std::shared_ptr<const Tileset>> load_tileset(const std::filesystem::path& file);

private:
    struct State;
    std::unique_ptr<State> state_;
};

/// Reads one map, with the tilesets and templates that it names.
[[nodiscard]] Result<Map> load_map(const std::filesystem::path& file, LoadOptions options = {});

}  // namespace tw
