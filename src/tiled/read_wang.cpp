#include "read_wang.hpp"

#include <charconv>
#include <format>

#include <tilewalk/map/numbers.hpp>

#include "fields.hpp"
#include "read_properties.hpp"

namespace tw::tiled {
namespace {

/// A colour's number for each side and corner of a tile, before it is checked.
using WangId = std::array<std::int64_t, 8>;

std::size_t add_colors(Session& session, NodeRange nodes, WangSet& set) {
    const std::size_t before = set.colors.size();
    for (const Node node : nodes) {
        set.colors.push_back({.name = std::string(node.text("name")),
                              .class_name = std::string(node.text("class")),
                              .color = color_field(node, "color").value_or(black),
                              .tile = int_field(node, "tile", -1),
                              .probability = real_field(node, "probability", 1),
                              .properties = read_properties(session, node, node.text("class"), "wangcolor")});
    }
    return set.colors.size() - before;
}

/// Eight numbers with commas, or before Tiled 1.5 one hexadecimal number with a digit for each.
WangId parse_wang_id(std::string_view text) {
    WangId id{};
    if (text.starts_with("0x")) {
        std::uint32_t digits = 0;
        std::from_chars(text.data() + 2, text.data() + text.size(), digits, 16);
        for (std::size_t place = 0; place < id.size(); ++place) id[place] = (digits >> (4 * place)) & 0xF;
        return id;
    }
    for (std::int64_t& color : id) color = parse_integer(take_until(text, ",")).value_or(-1);
    return id;
}

void add_wang_tile(Node node, int tile, const WangId& id, WangSet& set) {
    WangTile added{.tile = tile};
    for (std::size_t place = 0; place < id.size(); ++place) {
        if (id[place] < 0 || id[place] > std::min<std::int64_t>(std::ssize(set.colors), 255)) {
            node.warn(std::format("tile {} has a colour that is not in the terrain set {}", tile, in_quotes(set.name)));
            return;
        }
        added.colors[place] = static_cast<std::uint8_t>(id[place]);
    }
    set.tiles.push_back(added);
}

WangSet read_wang_set(Session& session, Node node) {
    WangSet set;
    set.name = node.text("name");
    set.class_name = node.text("class");
    set.tile = int_field(node, "tile", -1);
    set.properties = read_properties(session, node, set.class_name, "wangset");
    add_colors(session, node.list("wangcolor", "colors"), set);

    // Before Tiled 1.5, edges and corners each had their own colours, numbered from 1.
    const std::size_t edge_colors = add_colors(session, node.list("wangedgecolor", "edgecolors"), set);
    const std::size_t corner_colors = add_colors(session, node.list("wangcornercolor", "cornercolors"), set);
    if ((edge_colors == 0) != (corner_colors == 0)) set.kind = edge_colors == 0 ? WangKind::corner : WangKind::edge;
    set.kind = choice_field(node, "type", {"corner", "edge", "mixed"}, set.kind);

    for (const Node tile : node.list("wangtile", "wangtiles")) {
        // Before 1.5 a tile could be listed again for each flip.
        if (flag_field(tile, "hflip") || flag_field(tile, "vflip") || flag_field(tile, "dflip")) continue;
        WangId id = parse_wang_id(tile.text("wangid"));
        for (std::size_t corner = 1; corner < id.size(); corner += 2) {
            if (id[corner] > 0 && id[corner] < 256) id[corner] += static_cast<std::int64_t>(edge_colors);
        }
        add_wang_tile(tile, int_field(tile, "tileid"), id, set);
    }
    return set;
}

WangSet read_terrains(Session& session, Node tileset, NodeRange terrains) {
    WangSet set{.name = "Terrains", .kind = WangKind::corner};
    add_colors(session, terrains, set);
    for (const Node tile : tileset.list("tile", "tiles")) {
        std::string_view corners = tile.text("terrain");
        if (corners.empty()) continue;
        WangId id{};
        for (const std::size_t place : {7, 1, 5, 3}) {  // Top left, top right, bottom left, bottom right.
            id[place] = std::min<std::int64_t>(parse_integer(take_until(corners, ",")).value_or(-1), 255) + 1;
        }
        add_wang_tile(tile, tile_id_of(tile), id, set);
    }
    return set;
}

}  // namespace

std::vector<WangSet> read_wang_sets(Session& session, Node tileset) {
    std::vector<WangSet> sets;
    const NodeRange terrains = tileset.child(tileset.is_xml() ? "terraintypes" : "terrains").items("terrain");
    if (!terrains.empty()) sets.push_back(read_terrains(session, tileset, terrains));
    for (const Node node : tileset.child("wangsets").items("wangset")) sets.push_back(read_wang_set(session, node));
    return sets;
}

}  // namespace tw::tiled
