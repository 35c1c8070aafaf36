#pragma once

#include <memory>

#include <tilewalk/base/files.hpp>
#include <tilewalk/draw/canvas.hpp>
#include <tilewalk/map/tileset.hpp>

namespace tw {

/// Decodes each picture once, for all the maps that use it. Copies share what has been decoded, so use them from one
/// thread at a time. To see a picture that has changed, make a new one.
class Pictures {
public:
    Pictures() : Pictures(disk_files()) {}
    /// Reads pictures from `files`, which must not be null. Without it, they come from the disk.
    explicit Pictures(std::shared_ptr<const FileSource> files);

    /// The pixels, with the colour key made transparent.
    [[nodiscard]] Result<std::shared_ptr<const Image>> get(const ImageRef& image);
    /// One tile, cut by the picture's real size. Its image is null if the tileset has no such tile.
    [[nodiscard]] Result<Sprite> tile(const Tileset& tileset, int id);

private:
    struct State;
    std::shared_ptr<State> state_;
};

}  // namespace tw
