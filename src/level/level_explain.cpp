#include <algorithm>
#include <format>

#include <tilewalk/base/text.hpp>
#include <tilewalk/level/level.hpp>

#include "ground_reader.hpp"

namespace tw {
namespace {

std::string in_words(const Cause& cause, const Level& level) {
    const Map& map = level.map();
    std::string words = std::format("by {}", cause.rule);
    if (cause.rule == cost_image_rule) words += std::format(" {}", to_utf8(level.cost_image().filename()));
    if (const auto tile = map.find_tile(cause.tile))
        words += std::format(", tile {} of \"{}\"", tile->id, tile->tileset->name);
    if (cause.object) words += ", " + describe(*cause.object);
    if (cause.layer) words += std::format(", on layer \"{}\"", cause.layer->name);
    for (const Layer* layer = cause.layer; layer != nullptr && layer->parent;) {
        layer = &map.layers[*layer->parent];
        words += std::format(" in group \"{}\"", layer->name);
    }
    return words;
}

std::string in_words(Sides sides) {
    std::string words;
    for (const Direction side : {Direction::north, Direction::east, Direction::south, Direction::west}) {
        if ((sides & side_bit(side)) != 0) words += (words.empty() ? "" : ", ") + std::string(to_string(side));
    }
    return words;
}

/// Whether a thin wall runs along a side of a box, and does not just end at a corner.
bool lines_an_edge(const Footprint& footprint, const Box& box) {
    const Box wider{box.x - 1, box.y + 1, box.width + 2, box.height - 2};
    const Box taller{box.x + 1, box.y - 1, box.width - 2, box.height + 2};
    return std::ranges::any_of(*footprint.shapes, [&](const Shape& shape) {
        return shape.is_line() && (shape.overlaps(wider) || shape.overlaps(taller));
    });
}

/// A line for each footprint that reaches into a cell. Those that only lie along its edges go to `edges`.
std::vector<std::string> explain_shapes(const Level& level, Cell cell, std::vector<std::string>& edges) {
    const Map& map = level.map();
    const Box box = level.cells().box(cell);
    std::vector<std::string> lines;
    level.landscape().footprints().for_each(box, [&](const Owner& owner, const Footprint& footprint) {
        const bool inside = footprint.overlaps(box);
        const Box local = box.moved(footprint.offset * -1);
        if (!inside && !lines_an_edge(footprint, local)) return;
        Cause cause{"something that the program placed"};
        if (owner.object == Owner::no_object) {
            cause = {tile_shapes_rule, &map.layers[owner.layer], map.layers[owner.layer].tiles()->at(owner.cell)};
        } else if (owner.object < std::ssize(level.objects())) {
            const LevelObject& entry = level.objects()[static_cast<std::size_t>(owner.object)];
            cause = {entry.solid_rule.empty() ? tile_shapes_rule : entry.solid_rule, &map.layers[entry.layer],
                     entry.object->tile, entry.object};
        }
        if (!inside) return edges.push_back("a thin wall along an edge, " + in_words(cause, level));
        const bool whole =
            std::ranges::any_of(*footprint.shapes, [&](const Shape& shape) { return shape.covers(local); });
        lines.push_back((whole ? "solid " : "partly solid ") + in_words(cause, level));
    });
    std::ranges::sort(lines);
    std::ranges::sort(edges);
    return lines;
}

}  // namespace

std::vector<std::string> Level::explain(Cell cell) const {
    Reading reading;
    read_cell(cell, reading);
    const Ground& ground = reading.ground;

    std::vector<std::string> edges;
    std::vector<std::string> lines = explain_shapes(*this, cell, edges);
    if (!reading.solidity.rule.empty() && (ground.solid || lines.empty())) {
        lines.insert(lines.begin(), (ground.solid ? "solid " : "open ") + in_words(reading.solidity, *this));
    }
    if (lines.empty()) lines.emplace_back("open: no rule makes it solid");
    lines.insert(lines.end(), edges.begin(), edges.end());
    if (ground.no_entry != 0) lines.push_back("cannot be entered from the " + in_words(ground.no_entry));
    if (ground.no_exit != 0) lines.push_back("cannot be left to the " + in_words(ground.no_exit));
    if (!ground.solid) {
        lines.push_back(std::format("costs {} {}", static_cast<double>(ground.cost) / cost_units,
                                    reading.cost.rule.empty() ? "by default" : in_words(reading.cost, *this)));
    }
    if (ground.terrain != 0) lines.push_back(std::format("terrain \"{}\"", landscape_.terrain_names()[ground.terrain]));
    for (const std::size_t warp : warps_in(cell))
        lines.push_back("a warp: " + describe(*objects_[warps_[warp].object].object));
    return lines;
}

}  // namespace tw
