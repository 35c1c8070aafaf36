#include "texture_table.hpp"

namespace tw {

TextureId TextureTable::find(const std::shared_ptr<const Image>& image, std::vector<TextureUpload>& uploads,
                             TextureUse use) {
    if (!holds(latest_, image.get())) latest_ = slot_of(image);
    Slot& slot = slots_[latest_];
    if (!slot.uploaded) {
        slot.uploaded = true;
        slot.use = use;
        uploads.push_back({.texture = TextureId{latest_}, .image = image, .use = use});
    }
    return TextureId{latest_};
}

void TextureTable::change(const std::shared_ptr<const Image>& image, PixelRect area,
                          std::vector<TextureUpload>& uploads) {
    const std::uint32_t index = slot_of(image);
    if (slots_[index].uploaded && !area.empty()) uploads.push_back({TextureId{index}, image, area, slots_[index].use});
}

void TextureTable::forget_uploads() {
    for (Slot& slot : slots_) slot.uploaded = false;
}

// The address alone is not enough: a new image may have been given that of a dead one.
bool TextureTable::holds(std::uint32_t index, const Image* image) const {
    return index < slots_.size() && slots_[index].address == image && !slots_[index].image.expired();
}

std::uint32_t TextureTable::slot_of(const std::shared_ptr<const Image>& image) {
    const auto known = by_address_.find(image.get());
    if (known != by_address_.end() && holds(known->second, image.get())) return known->second;

    if (free_.empty()) {
        free_.push_back(static_cast<std::uint32_t>(slots_.size()));
        slots_.emplace_back();
    }
    const std::uint32_t index = free_.back();
    free_.pop_back();
    slots_[index] = {.image = image, .address = image.get()};
    return by_address_[image.get()] = index;
}

void TextureTable::next_frame(std::vector<TextureId>& releases) {
    releases.clear();
    for (std::uint32_t index = 0; index < slots_.size(); ++index) {
        Slot& slot = slots_[index];
        if (slot.address == nullptr || !(releasing_all_ || slot.image.expired())) continue;
        const auto known = by_address_.find(slot.address);
        if (known != by_address_.end() && known->second == index) by_address_.erase(known);
        slot = {};
        free_.push_back(index);
        releases.push_back(TextureId{index});
    }
    releasing_all_ = false;
}

}  // namespace tw
