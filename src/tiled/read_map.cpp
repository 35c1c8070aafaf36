#include "read_map.hpp"

#include <format>

#include <tilewalk/base/limits.hpp>

#include "fields.hpp"
#include "read_cells.hpp"
#include "read_objects.hpp"
#include "read_properties.hpp"
#include "read_tileset.hpp"

namespace tw::tiled {
namespace {

Orientation read_orientation(Node map) {
    const std::string_view name = map.find("orientation").value_or("orthogonal");
    using enum Orientation;
    for (const Orientation orientation : {orthogonal, isometric, staggered, hexagonal, oblique}) {
        if (name == to_string(orientation)) return orientation;
    }
    map.at("orientation").fail(std::format("unknown orientation {}", in_quotes(name)));
}

Projection read_projection(Node map) {
    constexpr int side = limits::tile_side;
    return {.orientation = read_orientation(map),
            .size = {strict_int(map, "width", 0, 0, limits::cell_coordinate),
                     strict_int(map, "height", 0, 0, limits::cell_coordinate)},
            .tile_size = read_tile_size(map),
            .stagger_axis = choice_field(map, "staggeraxis", {"x", "y"}, StaggerAxis::y),
            .stagger_index = choice_field<StaggerIndex>(map, "staggerindex", {"odd", "even"}),
            .hex_side = strict_int(map, "hexsidelength", 0, -side, side),
            .skew_x = strict_int(map, "skewx", 0, -side, side),
            .skew_y = strict_int(map, "skewy", 0, -side, side)};
}

/// Tiled opens a map whose cells have no size, but nothing could be drawn or walk on it.
void borrow_tile_size(Node root, Map& map) {
    const Size lent = map.tilesets.empty() ? Size{} : map.tilesets.front().tileset->tile_size;
    Size& size = map.projection.tile_size;
    if (size.width == 0) size.width = std::max(1, lent.width);
    if (size.height == 0) size.height = std::max(1, lent.height);
    root.warn(std::format("the map has a tile size of 0, so {}x{} is used", size.width, size.height));
}

LayerStyle read_style(Node layer) {
    return {.visible = flag_field(layer, "visible", true),
            .opacity = opacity_field(layer),
            .tint = color_field(layer, "tintcolor").value_or(white),
            .offset = {real_field(layer, "offsetx"), real_field(layer, "offsety")},
            .parallax_x = real_field(layer, "parallaxx", 1),
            .parallax_y = real_field(layer, "parallaxy", 1),
            .blend = choice_field<Blend>(
                layer, "mode",
                {"normal", "add", "multiply", "screen", "overlay", "darken", "lighten", "color-dodge", "color-burn",
                 "hard-light", "soft-light", "difference", "exclusion"})};
}

enum class LayerKind { tiles, objects, image, group };

/// Nothing for an XML element that is not a layer.
std::optional<LayerKind> layer_kind(Node node) {
    const std::string_view name = node.is_xml() ? node.name() : node.text("type");
    if (name == (node.is_xml() ? "layer" : "tilelayer")) return LayerKind::tiles;
    if (name == "objectgroup") return LayerKind::objects;
    if (name == "imagelayer") return LayerKind::image;
    if (name == "group") return LayerKind::group;
    if (!node.is_xml()) node.at("type").fail(std::format("unknown layer type {}", in_quotes(name)));
    return std::nullopt;
}

class LayerReader {
public:
    LayerReader(Session& session, Map& map) : session_(session), map_(map) {}

    void read_all(Node root) {
        read_members(root, std::nullopt, 0);
        read_cells(unread_, map_, session_.options().threads);
    }

private:
    void read_members(Node group, std::optional<std::size_t> parent, int depth) {
        if (depth > limits::nesting) group.fail(std::format("groups nest past the limit of {}", limits::nesting));
        for (const Node node : group.list(nullptr, "layers")) {
            const std::optional<LayerKind> kind = layer_kind(node);
            if (!kind) continue;
            const std::size_t index = map_.layers.size();
            map_.layers.push_back(read_layer(node, *kind));
            map_.layers.back().parent = parent;
            if (kind == LayerKind::tiles) unread_.push_back({index, node});
            if (kind == LayerKind::group) read_members(node, index, depth + 1);
        }
    }

    Layer read_layer(Node node, LayerKind kind) {
        Layer layer;
        layer.id = int_field(node, "id");
        layer.name = node.text("name");
        layer.class_name = node.text("class");
        layer.style = read_style(node);
        layer.properties = read_properties(session_, node, layer.class_name, "layer");
        if (kind == LayerKind::group) {
            layer.content = GroupLayer();
        } else if (kind == LayerKind::objects) {
            layer.content =
                ObjectLayer{read_objects(session_, node, map_),
                            choice_field(node, "draworder", {"index", "topdown"}, true), color_field(node, "color")};
        } else if (kind == LayerKind::image) {
            layer.content = ImageLayer{read_image(node), flag_field(node, "repeatx"), flag_field(node, "repeaty")};
            // Before Tiled 0.15, x and y were the offset.
            if (layer.style.offset == WorldPoint()) layer.style.offset = {real_field(node, "x"), real_field(node, "y")};
        }
        return layer;
    }

    Session& session_;
    Map& map_;
    std::vector<UnreadLayer> unread_;
};

}  // namespace

Map read_map(Session& session, Node root) {
    Map map;
    map.file = root.document().file();
    map.class_name = root.text("class");
    map.projection = read_projection(root);
    map.infinite = flag_field(root, "infinite");
    map.render_order =
        choice_field<RenderOrder>(root, "renderorder", {"right-down", "right-up", "left-down", "left-up"});
    map.background = color_field(root, "backgroundcolor");
    map.parallax_origin = {real_field(root, "parallaxoriginx"), real_field(root, "parallaxoriginy")};
    map.properties = read_properties(session, root, map.class_name, "map");

    std::vector<Node> tilesets;
    for (const Node tileset : root.list("tileset", "tilesets")) tilesets.push_back(tileset);
    add_map_tilesets(session, tilesets, map);
    if (map.projection.tile_size.area() == 0) borrow_tile_size(root, map);
    LayerReader(session, map).read_all(root);

    map.warnings = std::move(session.trail().warnings);
    map.sources.assign(session.trail().sources.begin(), session.trail().sources.end());
    return map;
}

}  // namespace tw::tiled
