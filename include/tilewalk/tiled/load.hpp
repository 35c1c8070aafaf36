#pragma once

#include <filesystem>
#include <functional>
#include <memory>
#include <string>
#include <variant>

#include <tilewalk/base/files.hpp>
#include <tilewalk/base/format.hpp>
#include <tilewalk/map/map.hpp>
#include <tilewalk/tiled/project.hpp>
#include <tilewalk/tiled/world_file.hpp>

namespace tw {

/// One file naming another.
struct Reference {
    /// What a file is named as: `property` is the value of a file property, and `map` one of a `.world` file's.
    enum class Role { tileset, object_template, picture, property, map };

    Role role = Role::tileset;       ///< Why it is named.
    std::string written;             ///< As it stands in `referrer`.
    std::filesystem::path file;      ///< What that means. It need not exist.
    std::filesystem::path referrer;  ///< The file that names it.
};

/// Where a loader reads from, and which project it applies.
struct LoadOptions {
    /// Where every file comes from. If it is null, each load fails.
    std::shared_ptr<const FileSource> files = disk_files();
    /// The `.tiled-project` file whose classes give default properties. It is an error if it does not load.
    std::filesystem::path project;
    /// With no `project`, use the nearest one in the map's folder or above it that lists the map among its folders.
    /// One that does not load is a warning.
    bool find_project = true;
    /// The most threads that decode the layers of a large map; 0 for one for each core. The result is the same.
    int threads = 0;
    /// Gets each reference as it is read, before its file is opened; for a shared file, only the first time.
    std::function<void(const Reference&)> on_reference;
};

/// Whatever a file of Tiled's turned out to hold.
using TiledFile = std::variant<Map, WorldFile, std::shared_ptr<const Tileset>>;

/// Reads Tiled's files, telling XML from JSON by their contents. Use it from one thread at a time.
/// It reads each tileset, template and project once, and its maps share them: to see edits, make a new loader.
class MapLoader {
public:
    /// It reads nothing until it is asked to.
    explicit MapLoader(LoadOptions options = {});
    MapLoader(MapLoader&&) noexcept;             ///< Leaves the other fit only to destroy or assign to.
    MapLoader& operator=(MapLoader&&) noexcept;  ///< The same.
    ~MapLoader();

    /// @{ Reads a file of that kind, and opens no picture. Fails, naming the file and the line at fault, if it or a
    /// tileset that it needs is missing, malformed or past one of the `limits`. Lesser faults become the warnings of a
    /// map or a world.
    [[nodiscard]] Result<Map> load_map(const std::filesystem::path& file);
    [[nodiscard]] Result<std::shared_ptr<const Tileset>> load_tileset(const std::filesystem::path& file);
    [[nodiscard]] Result<WorldFile> load_world(const std::filesystem::path& file);
    /// @}
    /// Reads a map, a world or a tileset, whichever the file holds.
    [[nodiscard]] Result<TiledFile> load_any(const std::filesystem::path& file);

    /// The project that applies to a map, or null if none does.
    [[nodiscard]] Result<std::shared_ptr<const Project>> project_of(const std::filesystem::path& map_file);

private:
    struct State;
    std::unique_ptr<State> state_;
};

/// Reads one map, with the tilesets and templates that it names.
[[nodiscard]] Result<Map> load_map(const std::filesystem::path& file, LoadOptions options = {});

}  // namespace tw
