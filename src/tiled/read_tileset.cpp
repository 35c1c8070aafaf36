#include "read_tileset.hpp"

#include <algorithm>
#include <format>

#include <tilewalk/base/limits.hpp>
#include <tilewalk/map/sorting.hpp>

#include "base64.hpp"
#include "fields.hpp"
#include "read_objects.hpp"
#include "read_properties.hpp"
#include "read_wang.hpp"

namespace tw::tiled {
namespace {

std::string decode_picture(Node node, std::string_view base64) {
    std::string bytes;
    if (!decode_base64(base64, bytes)) node.fail("the embedded picture is not valid base64");
    return bytes;
}

PixelRect read_image_area(Node tile, const ImageRef& image) {
    constexpr int most = 1 << 29;
    if (!tile.find("x") && !tile.find("y") && !tile.find("width") && !tile.find("height")) return {};
    return {strict_int(tile, "x", 0, -most, most), strict_int(tile, "y", 0, -most, most),
            strict_int(tile, "width", image.declared_size.width, 0, most),
            strict_int(tile, "height", image.declared_size.height, 0, most)};
}

std::vector<Frame> read_animation(Node animation) {
    std::vector<Frame> frames;
    for (const Node frame : animation.items("frame")) {
        frames.push_back({int_field(frame, "tileid"), int_field(frame, "duration")});
    }
    return frames;
}

/// Before tiles had animations, games gave them as properties, in hundredths of a second. Tiled still plays those.
std::vector<Frame> animation_in(const Properties& properties) {
    std::vector<Frame> frames;
    while (!properties.empty()) {
        const auto tile = properties.get<int>(std::format("animation-frame{}", frames.size()));
        const auto delay = properties.get<std::int16_t>(std::format("animation-delay{}", frames.size()));
        if (!tile || !delay) break;
        frames.push_back({*tile, *delay * 10});
    }
    return frames;
}

Tile read_tile(Session& session, Node node) {
    Tile tile;
    tile.id = tile_id_of(node);
    tile.class_name = class_field(node);
    tile.probability = real_field(node, "probability", 1);
    tile.image = read_image(node);
    if (tile.image) tile.image_area = read_image_area(node, *tile.image);
    tile.animation = read_animation(node.child("animation"));
    if (const Node shapes = node.child("objectgroup")) {
        Map no_tilesets;
        tile.collision = read_objects(session, shapes, no_tilesets);
    }
    tile.properties = read_properties(session, node, tile.class_name, "tile");
    if (tile.animation.empty()) tile.animation = animation_in(tile.properties);
    return tile;
}

/// Before Tiled 1.2, JSON kept the properties of all tiles apart from the tiles.
void add_old_tile_properties(Session& session, Node node, Tileset& tileset) {
    auto types = node.child("tilepropertytypes").items_by_name();
    std::vector<Tile> added;
    for (const auto& [key, values] : node.child("tileproperties").items_by_name()) {
        const int id = tile_id_of(values);
        const auto known = std::ranges::lower_bound(tileset.tiles, id, {}, &Tile::id);
        Tile& tile = known != tileset.tiles.end() && known->id == id ? *known : added.emplace_back(Tile{.id = id});
        const Properties class_defaults =
            std::exchange(tile.properties, read_old_properties(session, values, types[key]));
        inherit(session, values, tile.properties, class_defaults);
    }
    std::ranges::move(added, std::back_inserter(tileset.tiles));
    detail::sort_unique_by(tileset.tiles, &Tile::id);
}

void read_tiles(Session& session, Node node, Tileset& tileset) {
    const NodeRange tiles = node.list("tile", "tiles");
    tileset.tiles.reserve(tiles.count());
    for (const Node tile : tiles) tileset.tiles.push_back(read_tile(session, tile));
    detail::sort_unique_by(tileset.tiles, &Tile::id);  // Since Tiled 1.7 they are saved in the order shown.
    if (!node.is_xml()) add_old_tile_properties(session, node, tileset);
}

void read_drawing_options(Node node, Tileset& tileset) {
    const Node offset = node.child("tileoffset");
    tileset.offset = {real_field(offset, "x"), real_field(offset, "y")};
    tileset.object_alignment = choice_field<Alignment>(node, "objectalignment",
                                                       {"unspecified", "topleft", "top", "topright", "left", "center",
                                                        "right", "bottomleft", "bottom", "bottomright"});
    tileset.render_at_grid_size = choice_field<bool>(node, "tilerendersize", {"tile", "grid"});
    tileset.preserve_aspect = choice_field<bool>(node, "fillmode", {"stretch", "preserve-aspect-fit"});
    const Node grid = node.child("grid");
    tileset.isometric_grid = choice_field<bool>(grid, "orientation", {"orthogonal", "isometric"});
    tileset.grid_size = {strict_int(grid, "width", tileset.tile_size.width, 0, limits::tile_side),
                         strict_int(grid, "height", tileset.tile_size.height, 0, limits::tile_side)};
}

}  // namespace

Tileset read_tileset(Session& session, Node node) {
    if (node.find("source")) node.at("source").fail("a tileset file cannot refer to another tileset");
    Tileset tileset;
    tileset.name = node.text("name");
    tileset.class_name = node.text("class");
    tileset.image = read_image(node);
    tileset.tile_size = read_tile_size(node);
    if (tileset.image && tileset.tile_size.area() == 0) {
        node.warn(
            std::format("tileset {} has a tile size of 0, so its tiles have no picture", in_quotes(tileset.name)));
    }
    tileset.margin = std::max(0, strict_int(node, "margin", 0, -limits::tile_side, limits::tile_side));
    tileset.spacing = std::max(0, strict_int(node, "spacing", 0, -limits::tile_side, limits::tile_side));
    tileset.columns = std::max(0, int_field(node, "columns"));
    tileset.tile_count = std::max(0, int_field(node, "tilecount"));
    read_drawing_options(node, tileset);
    read_tiles(session, node, tileset);
    tileset.wang_sets = read_wang_sets(session, node);
    tileset.properties = read_properties(session, node, tileset.class_name, "tileset");
    return tileset;
}

void add_map_tilesets(Session& session, const std::vector<Node>& nodes, Map& map) {
    std::vector<std::pair<Node, std::shared_ptr<const Tileset>>> unnumbered;
    for (const Node node : nodes) {
        if (map.tilesets.size() + unnumbered.size() >= limits::map_tilesets) {
            node.fail(std::format("the map has more tilesets than the limit of {}", limits::map_tilesets));
        }
        auto tileset = node.find("source")
                           ? session.tileset(file_field(node, "source", Reference::Role::tileset), node.at("source"))
                           : std::make_shared<const Tileset>(read_tileset(session, node));
        const bool is_first = map.tilesets.empty() && unnumbered.empty();
        if (const int first_gid = strict_int(node, "firstgid", is_first ? 1 : 0, 0, TileRef::max_gid); first_gid > 0) {
            map.tilesets.push_back({first_gid, std::move(tileset)});
        } else {
            unnumbered.emplace_back(node, std::move(tileset));
        }
    }
    detail::sort_by(map.tilesets, &MapTileset::first_gid);
    for (const auto& [node, tileset] : unnumbered) {  // Last, so that they take no ids from the others.
        const Result<int> first_gid = map.add_tileset(tileset);
        if (!first_gid) node.fail(first_gid.error().cause);
        node.warn(std::format("tileset {} has no firstgid, so its tile ids start at {}", in_quotes(tileset->name),
                              *first_gid));
    }
}

Size read_tile_size(Node node) {
    return {strict_int(node, "tilewidth", 0, 0, limits::tile_side),
            strict_int(node, "tileheight", 0, 0, limits::tile_side)};
}

std::optional<ImageRef> read_image(Node owner) {
    const bool xml = owner.is_xml();
    const Node node = xml ? owner.child("image") : owner;
    const std::string_view source = node.text(xml ? "source" : "image");
    const Node data = xml ? node.child("data") : Node();
    if (source.empty() && !data) return std::nullopt;

    ImageRef image;
    if (source.empty()) {
        image.embedded = decode_picture(data, data.content());
    } else if (const std::size_t mark = source.find(";base64,");
               source.starts_with("data:") && mark != std::string_view::npos) {
        image.embedded = decode_picture(node, source.substr(mark + std::string_view(";base64,").size()));
    } else {
        image.file = node.document().refer(source, Reference::Role::picture);
    }
    image.declared_size = {std::max(0, int_field(node, xml ? "width" : "imagewidth")),
                           std::max(0, int_field(node, xml ? "height" : "imageheight"))};
    image.color_key = color_key_field(node, xml ? "trans" : "transparentcolor");
    return image;
}

}  // namespace tw::tiled
