#include <format>

#include <tilewalk/nav/explain.hpp>

namespace tw {
namespace {

/// Whether something solid in one cell overlaps a box.
bool blocks_in(const Level& level, const Body& body, const Box& box, Cell cell) {
    const Box part = box.intersection(level.cells().box(cell));
    bool blocked = body.cost_of(level.landscape().at(cell)) == 0 && level.cells().shape(cell).overlaps(box);
    level.landscape().footprints().for_each(
        part, [&](const Owner&, const Footprint& footprint) { blocked |= !part.empty() && footprint.overlaps(part); });
    return blocked;
}

/// The cell's reasons, after the mover's own cost if that differs.
std::vector<std::string> explain_with_terrain(const Level& level, const Body& body, Cell cell) {
    std::vector<std::string> lines = level.explain(cell);
    const Ground ground = level.landscape().at(cell);
    const std::uint32_t own = body.cost_of(ground);
    if (own == (ground.solid ? 0 : ground.cost)) return lines;
    const std::string verdict = own == 0 ? "closed" : std::format("costs {}", static_cast<double>(own) / cost_units);
    lines.insert(lines.begin(), std::format("{} by its own rule for the terrain \"{}\"", verdict,
                                            level.landscape().terrain_names()[ground.terrain]));
    return lines;
}

}  // namespace

bool fits_in(const Level& level, const Mover& mover, Cell cell) {
    const Body body = level.landscape().body_of(mover);
    return level.landscape().fits(body, body.spot(level.cells(), cell));
}

std::vector<std::string> explain_for(const Level& level, const Mover& mover, Cell cell) {
    const Body body = level.landscape().body_of(mover);
    const Box box = body.box_at(body.spot(level.cells(), cell));
    std::vector<std::string> lines = explain_with_terrain(level, body, cell);
    if (fits_in(level, mover, cell) || blocks_in(level, body, box, cell)) return lines;

    std::optional<Cell> wall;
    for_each_cell(level.cells().cells_over(box), [&](Cell next) {
        if (!wall && blocks_in(level, body, box, next)) wall = next;
    });
    if (wall) {
        lines.insert(lines.begin(), std::format("its body reaches into {},{}, which is {}", wall->x, wall->y,
                                                explain_with_terrain(level, body, *wall).front()));
    }
    return lines;
}

}  // namespace tw
