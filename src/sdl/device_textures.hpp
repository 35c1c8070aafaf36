#pragma once

#include <memory>
#include <optional>
#include <utility>
#include <vector>

#include "device_picture.hpp"

namespace tw {

/// Brings a picture up to date with some of an image's pixels. One that is absent or of another size is made afresh,
/// and one that fails is left absent.
[[nodiscard]] Result<> put_on_device(const Device& device, std::optional<DevicePicture>& picture, const Image& image,
                                     PixelRect changed, TextureUse use);

/// The textures of a series of draw lists: on a renderer and, when a frame is drawn in memory, in a rasterizer too.
class DeviceTextures {
public:
    explicit DeviceTextures(const Device& device) : device_(device) {}

    /// Carries out a list's releases and uploads.
    [[nodiscard]] Result<> take(const DrawList& list);
    /// Has each be made again when it is next wanted.
    void lose();

    [[nodiscard]] bool holds(TextureId id) const;
    /// These two take an id that is held.
    [[nodiscard]] bool is_opaque(TextureId id) const { return entries_[std::to_underlying(id)].use.opaque; }
    /// Null if the picture was lost, and its image is gone.
    [[nodiscard]] Result<const DevicePicture*> picture(TextureId id);

    /// Gives a list the releases and uploads that a rasterizer has missed since the last call.
    void catch_up(DrawList& for_rasterizer);

private:
    struct Entry {
        bool held = false;
        std::weak_ptr<const Image> image;  // Holding it would keep the canvas from ever releasing it.
        TextureUse use;
        std::optional<DevicePicture> on_device;
        bool in_rasterizer = false;
        PixelRect changed_since;  // It was last given to the rasterizer.
    };

    [[nodiscard]] Entry& entry(TextureId id);

    Device device_;
    std::vector<Entry> entries_;  // By id.
    std::vector<TextureId> released_since_;
};

}  // namespace tw
