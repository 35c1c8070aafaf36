#pragma once

#include <cstdint>
#include <memory>
#include <unordered_map>
#include <vector>

#include <tilewalk/draw/draw_list.hpp>

namespace tw {

/// Which image each of a back end's textures holds. It keeps no image alive.
class TextureTable {
public:
    /// Replaces `releases` with the textures that are no longer needed.
    void next_frame(std::vector<TextureId>& releases);
    /// The image's texture. If the back end lacks it, an upload is added.
    TextureId find(const std::shared_ptr<const Image>& image, std::vector<TextureUpload>& uploads, TextureUse use = {});
    /// Adds an upload of a part of the image, if the back end has the rest.
    void change(const std::shared_ptr<const Image>& image, PixelRect area, std::vector<TextureUpload>& uploads);
    void forget_uploads();
    void release_all() { releasing_all_ = true; }

private:
    struct Slot {
        std::weak_ptr<const Image> image;
        const Image* address = nullptr;  // Null while the slot is free.
        bool uploaded = false;
        TextureUse use;
    };

    [[nodiscard]] bool holds(std::uint32_t index, const Image* image) const;
    std::uint32_t slot_of(const std::shared_ptr<const Image>& image);

    std::vector<Slot> slots_;
    std::vector<std::uint32_t> free_;
    std::unordered_map<const Image*, std::uint32_t> by_address_;
    std::uint32_t latest_ = 0;
    bool releasing_all_ = false;
};

}  // namespace tw
