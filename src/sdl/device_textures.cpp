#include "device_textures.hpp"

#include <algorithm>

namespace tw {

Result<> put_on_device(const Device& device, std::optional<DevicePicture>& picture, const Image& image,
                       PixelRect changed, TextureUse use) {
    if (!picture || picture->size() != image.size()) {
        picture.reset();
        Result<DevicePicture> made = DevicePicture::create(device, image.size(), use);
        if (!made) return fail(made.error());
        picture = std::move(*made);
        changed = image.bounds();
    }
    Result<> copied = picture->copy(image, changed.intersection(image.bounds()));
    if (!copied) picture.reset();
    return copied;
}

DeviceTextures::Entry& DeviceTextures::entry(TextureId id) {
    entries_.resize(std::max(entries_.size(), static_cast<std::size_t>(id) + 1));
    return entries_[std::to_underlying(id)];
}

bool DeviceTextures::holds(TextureId id) const {
    return std::to_underlying(id) < entries_.size() && entries_[std::to_underlying(id)].held;
}

Result<> DeviceTextures::take(const DrawList& list) {
    for (const TextureId id : list.releases) {
        if (entry(id).in_rasterizer) released_since_.push_back(id);
        entry(id) = {};
    }
    // A failure does not stop the others, which will not come again. It is tried again when the texture is used.
    Result<> outcome;
    for (const TextureUpload& upload : list.uploads) {
        Entry& taken = entry(upload.texture);
        if (upload.changed.empty() || !taken.held) taken = {true, upload.image, upload.use};
        taken.changed_since = taken.changed_since.united(upload.changed);
        if (Result<> put = put_on_device(device_, taken.on_device, *upload.image, upload.changed, taken.use); !put)
            outcome = std::move(put);
    }
    return outcome;
}

void DeviceTextures::lose() {
    for (Entry& each : entries_) each.on_device.reset();
}

Result<const DevicePicture*> DeviceTextures::picture(TextureId id) {
    Entry& wanted = entry(id);
    if (const std::shared_ptr<const Image> image = wanted.on_device ? nullptr : wanted.image.lock()) {
        if (Result<> put = put_on_device(device_, wanted.on_device, *image, {}, wanted.use); !put)
            return fail(put.error());
    }
    return wanted.on_device ? &*wanted.on_device : nullptr;
}

void DeviceTextures::catch_up(DrawList& for_rasterizer) {
    for_rasterizer.releases = released_since_;
    released_since_.clear();
    for (std::uint32_t id = 0; id < entries_.size(); ++id) {
        Entry& each = entries_[id];
        const PixelRect changed = std::exchange(each.changed_since, {});
        const bool known = std::exchange(each.in_rasterizer, each.held);
        if (each.held && (!known || !changed.empty()))
            for_rasterizer.uploads.push_back(
                {TextureId{id}, each.image.lock(), known ? changed : PixelRect{}, each.use});
    }
}

}  // namespace tw
