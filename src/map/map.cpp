#include <algorithm>

#include <tilewalk/map/map.hpp>

namespace tw {
namespace {

/// The ids kept for a tileset that does not say how many tiles it has.
constexpr int ids_of_unsized_tileset = 1 << 16;

template <class Matches>
const Layer* first_layer(const Map& map, Matches matches) {
    const auto found = std::ranges::find_if(map.layers, matches);
    return found == map.layers.end() ? nullptr : &*found;
}

template <class Matches>
const Object* first_object(const Map& map, Matches matches) {
    for (const Layer& layer : map.layers) {
        if (layer.objects() == nullptr) continue;
        for (const Object& object : layer.objects()->objects) {
            if (matches(object)) return &object;
        }
    }
    return nullptr;
}

}  // namespace

bool MapTileset::operator==(const MapTileset& other) const {
    return first_gid == other.first_gid &&
           (tileset == other.tileset || (tileset && other.tileset && *tileset == *other.tileset));
}

Receipt<int> Map::add_tileset(std::shared_ptr<const Tileset> tileset) {
    if (!tileset) return fail("the tileset is null");
    std::int64_t first_gid = 1;
    if (!tilesets.empty()) {
        const MapTileset& last = tilesets.back();
        first_gid =
            std::int64_t{last.first_gid} + std::max(1, last.tileset->id_count().value_or(ids_of_unsized_tileset));
    }
    if (first_gid > TileRef::max_gid) return fail("the map has no tile ids left for another tileset");
    tilesets.push_back({static_cast<int>(first_gid), std::move(tileset)});
    return tilesets.back().first_gid;
}

Receipt<> Map::add_tile_layer(std::string name, std::span<const int> gids) {
    Result<TileLayer> tiles = TileLayer::from_gids(projection.size, gids);
    if (!tiles) return fail(tiles.error());
    const int last_id = layers.empty() ? 0 : std::ranges::max_element(layers, {}, &Layer::id)->id;
    layers.push_back({.id = last_id + 1, .name = std::move(name), .content = std::move(*tiles)});
    return {};
}

std::optional<TileInSet> Map::find_tile(TileRef tile) const {
    const auto after = std::ranges::upper_bound(tilesets, tile.gid(), {}, &MapTileset::first_gid);
    if (tile.empty() || after == tilesets.begin()) return std::nullopt;
    const MapTileset& owner = *(after - 1);
    const int id = tile.gid() - owner.first_gid;
    return TileInSet{static_cast<std::size_t>(&owner - tilesets.data()), owner.tileset.get(), id,
                     owner.tileset->find_tile(id)};
}

const Layer* Map::find_layer(std::string_view name) const {
    return first_layer(*this, [&](const Layer& layer) { return layer.name == name; });
}

const Layer* Map::find_layer(int id) const {
    return first_layer(*this, [&](const Layer& layer) { return layer.id == id; });
}

const Object* Map::find_object(std::string_view name) const {
    return first_object(*this, [&](const Object& object) { return object.name == name; });
}

const Object* Map::find_object(int id) const {
    return first_object(*this, [&](const Object& object) { return object.id == id; });
}

std::vector<const Layer*> Map::layers_of_class(std::string_view wanted) const {
    std::vector<const Layer*> found;
    for (const Layer& layer : layers) {
        if (layer.class_name == wanted) found.push_back(&layer);
    }
    return found;
}

std::vector<const Object*> Map::objects_of_class(std::string_view wanted) const {
    std::vector<const Object*> found;
    first_object(*this, [&](const Object& object) {
        if (object.class_name == wanted) found.push_back(&object);
        return false;
    });
    return found;
}

LayerStyle Map::style_of(const Layer& layer) const {
    LayerStyle style = layer.style;
    // A group comes before its members, which also keeps a map built in code from looping here.
    std::size_t below = layers.size();
    for (auto parent = layer.parent; parent && *parent < below; parent = layers[below].parent) {
        below = *parent;
        const LayerStyle& group = layers[below].style;
        style.visible = style.visible && group.visible;
        style.opacity *= group.opacity;
        style.tint = style.tint * group.tint;
        style.offset += group.offset;
        style.parallax_x *= group.parallax_x;
        style.parallax_y *= group.parallax_y;
    }
    return style;
}

CellRect Map::bounds() const {
    if (!infinite) return {0, 0, projection.size.width, projection.size.height};
    CellRect used;
    for (const Layer& layer : layers) {
        if (const TileLayer* tiles = layer.tiles()) used = used.united(tiles->bounds());
    }
    return used.empty() ? CellRect{0, 0, 1, 1} : used;
}

}  // namespace tw
