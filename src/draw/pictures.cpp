#include <algorithm>
#include <map>
#include <string>
#include <tuple>

#include <tilewalk/draw/pictures.hpp>

namespace tw {
namespace {

Result<std::shared_ptr<const Image>> read_picture(const ImageRef& source, const FileSource& files) {
    Result<Image> image = source.file.empty() ? decode_image(source.embedded) : load_image(source.file, files);
    if (!image) return fail(image.error());
    if (source.color_key) std::ranges::replace(image->pixels(), source.color_key->with_alpha(255), transparent);
    return std::make_shared<const Image>(std::move(*image));
}

/// Where tile `id` lies in a tileset's picture; empty if the picture has no such tile.
PixelRect atlas_area(const Tileset& tileset, Size picture, int id) {
    const Size tile = tileset.tile_size;
    const std::int64_t step_x = std::int64_t{tile.width} + tileset.spacing;
    const std::int64_t step_y = std::int64_t{tile.height} + tileset.spacing;
    if (id < 0 || step_x <= 0 || step_y <= 0) return {};
    const std::int64_t columns = (std::int64_t{picture.width} - tileset.margin + tileset.spacing) / step_x;
    if (columns <= 0) return {};
    const std::int64_t x = tileset.margin + id % columns * step_x;
    const std::int64_t y = tileset.margin + id / columns * step_y;
    if (x < 0 || y < 0 || y + tile.height > picture.height) return {};
    return {static_cast<int>(x), static_cast<int>(y), tile.width, tile.height};
}

/// The part of its own picture that a tile of a collection shows.
PixelRect collection_area(const Tile& tile, Size picture) {
    using WideRect = Rect<PixelSpace, std::int64_t>;
    const PixelRect wanted = tile.image_area;
    if (wanted.empty()) return {0, 0, picture.width, picture.height};
    const WideRect area =
        WideRect{wanted.x, wanted.y, wanted.width, wanted.height}.intersection({0, 0, picture.width, picture.height});
    return {static_cast<int>(area.x), static_cast<int>(area.y), static_cast<int>(area.width),
            static_cast<int>(area.height)};
}

}  // namespace

struct Pictures::State {
    /// The file, the embedded bytes, and the colour key or -1.
    using Key = std::tuple<std::filesystem::path::string_type, std::string, int>;

    std::shared_ptr<const FileSource> files;
    std::map<Key, Result<std::shared_ptr<const Image>>, std::less<>> decoded;
};

Pictures::Pictures(std::shared_ptr<const FileSource> files) : state_(std::make_shared<State>()) {
    state_->files = std::move(files);
}

Result<std::shared_ptr<const Image>> Pictures::get(const ImageRef& image) {
    const int color = image.color_key ? image.color_key->r << 16 | image.color_key->g << 8 | image.color_key->b : -1;
    const auto key = std::tie(image.file.native(), image.embedded, color);
    auto found = state_->decoded.find(key);
    if (found == state_->decoded.end()) found = state_->decoded.emplace(key, read_picture(image, *state_->files)).first;
    return found->second;
}

Result<Sprite> Pictures::tile(const Tileset& tileset, int id) {
    const Tile* tile = tileset.find_tile(id);
    const bool has_own_picture = tile != nullptr && tile->image;
    if (!has_own_picture && !tileset.image) return Sprite{};

    Result<std::shared_ptr<const Image>> image = get(has_own_picture ? *tile->image : *tileset.image);
    if (!image) return fail(image.error());
    const Size size = (*image)->size();
    const PixelRect area = has_own_picture ? collection_area(*tile, size) : atlas_area(tileset, size, id);
    return area.empty() ? Sprite{} : Sprite{std::move(*image), area};
}

}  // namespace tw
