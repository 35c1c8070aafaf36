#include "clearance.hpp"

#include <algorithm>

namespace tw {
namespace {

/// A tile whose shapes reach over more cells than this is measured where it lies, like an object.
constexpr std::int64_t largest_tile_in_cells = 64;
constexpr std::int64_t cells_measured_singly = 16;

/// Without the rows and columns at its edges that hold nothing.
Hindrances trimmed(const Hindrances& whole) {
    CellRect used;
    for_each_cell(whole.area(), [&](Cell cell) {
        if (whole[cell] != 0) used = used.united({cell.x, cell.y, 1, 1});
    });
    Hindrances part(used);
    part.add(whole, {});
    return part;
}

}  // namespace

void Hindrances::add(const Hindrances& other, Cell offset) {
    const CellRect both = area_.intersection(other.area_.moved(offset));
    if (both.empty()) return;
    for (Cell first = both.corner(); first.y < both.bottom(); ++first.y) {
        std::uint16_t* row = &(*this)[first];
        std::transform(row, row + both.width, &other[first - offset], row, std::bit_or());
    }
}

Clearance::Clearance(const Landscape& landscape, Body body, Topology topology)
    : landscape_(landscape),
      body_(std::move(body)),
      topology_(topology),
      whole_cell_(Footprint::of({landscape.cells().shape({})}).shapes) {
    for (const Cell next : topology_.neighbours({})) {
        const Position step = spot(next) - spot({});
        longest_step_ = {std::max(longest_step_.x, std::abs(step.x)), std::max(longest_step_.y, std::abs(step.y))};
    }
}

Hindrances Clearance::measure(const CellRect& area) {
    Hindrances all(area);
    add_ground(all);
    add_footprints(all);
    return all;
}

void Clearance::add_ground(Hindrances& all) {
    const auto solid = [&](Cell cell) { return body_.cost_of(landscape_.at(cell)) == 0; };
    // To get from open ground to a cell that is walled in, a body must first meet one that is not.
    const auto walled_in = [&](Cell cell) { return std::ranges::all_of(topology_.neighbours(cell), solid); };
    const bool within_its_cell = landscape_.cells().boxes() && body_.span() == 1;
    const CellRect near = landscape_.cells().cells_over(swept_from(all.area()));
    for_each_cell(near.intersection(landscape_.bounds().grown(2)).united(all.area()), [&](Cell cell) {
        const Ground ground = landscape_.at(cell);
        if (body_.cost_of(ground) != 0) {
            if (ground.has_closed_side()) stamp_sides(ground, cell, all);
            return;
        }
        if (all.area().contains(cell)) all[cell] |= Hindrances::no_room;
        if (!within_its_cell && !walled_in(cell)) stamp(whole_cell_, cell, all);
    });
}

void Clearance::add_footprints(Hindrances& all) {
    const Position largest = landscape_.cells().size() * largest_tile_in_cells;
    landscape_.footprints().for_each(swept_from(all.area()), [&](const Owner& owner, const Footprint& footprint) {
        const Box bounds = footprint.bounds();
        if (owner.object == Owner::no_object && bounds.width <= largest.x && bounds.height <= largest.y)
            return stamp(footprint.shapes, owner.cell, all);
        for (const Shape& shape : *footprint.shapes) measure_shape(shape, footprint.offset, all.area(), all);
    });
}

void Clearance::stamp(const Shapes& shapes, Cell cell, Hindrances& all) {
    const CellGeometry& cells = landscape_.cells();
    const Cell sample = cells.boxes() ? Cell{} : Cell{cell.x & 1, cell.y & 1};
    auto known = stamps_.find(std::tie(shapes, sample.x, sample.y));
    if (known == stamps_.end()) {
        const Footprint footprint{shapes, cells.centre(sample) - cells.centre({})};
        Hindrances made(cells_near(footprint.bounds()));
        for (const Shape& shape : *shapes) measure_shape(shape, footprint.offset, made.area(), made);
        known = stamps_.emplace(std::tuple(shapes, sample.x, sample.y), trimmed(made)).first;
    }
    all.add(known->second, cell - sample);
}

void Clearance::stamp_sides(const Ground& ground, Cell cell, Hindrances& all) {
    const std::pair<Sides, Sides> sides{Sides{ground.no_entry}, Sides{ground.no_exit}};
    const auto [known, is_new] = side_stamps_.try_emplace(sides, cells_near(landscape_.cells().box(Cell{})));
    Hindrances& made = known->second;
    if (is_new) {
        obstacles_.clear();
        landscape_.gather_sides({}, ground, obstacles_);
        for_each_cell(made.area(), [&](Cell each) { made[each] = closed_steps(each); });
    }
    all.add(made, cell);
}

/// Halves the area until it is small or no edge comes near it, so a vast shape costs what its outline does.
void Clearance::measure_shape(const Shape& shape, Position offset, const CellRect& area, Hindrances& all) {
    const CellRect near = area.intersection(cells_near(shape.bounds().moved(offset)));
    if (near.empty()) return;
    const auto no_room_at = [&](Cell cell) { return shape.overlaps(body_.box_at(spot(cell) - offset)); };
    obstacles_.clear();
    obstacles_.add(shape, offset, swept_from(near));
    if (obstacles_.empty()) {
        if (no_room_at(near.corner())) for_each_cell(near, [&](Cell cell) { all[cell] |= Hindrances::no_room; });
    } else if (shape.is_box() || Size{near.width, near.height}.area() <= cells_measured_singly) {
        for_each_cell(near, [&](Cell cell) {
            if (all[cell] < Hindrances::no_room)
                all[cell] |= no_room_at(cell) ? Hindrances::no_room : closed_steps(cell);
        });
    } else {
        const Cell cut = near.width > near.height ? Cell{near.width / 2, 0} : Cell{0, near.height / 2};
        measure_shape(shape, offset, near.intersection(near.moved(cut)), all);
        measure_shape(shape, offset,
                      {near.x, near.y, cut.x != 0 ? cut.x : near.width, cut.y != 0 ? cut.y : near.height}, all);
    }
}

std::uint16_t Clearance::closed_steps(Cell cell) const {
    const Position feet = spot(cell);
    const Neighbours neighbours = topology_.neighbours(cell);
    std::uint16_t closed = 0;
    for (std::size_t i = 0; i < neighbours.size(); ++i) {
        if (obstacles_.sweep(body_.box_at(feet), spot(neighbours[i]) - feet)) closed |= 1U << i;
    }
    return closed;
}

CellRect Clearance::cells_near(const Box& box) const {
    const Position margin = scaled(body_.size(), 0.5) + longest_step_ + Position{1, 1};
    const Position shift = landscape_.cells().centre({}) - spot({});
    return landscape_.cells().cells_over(
        Box::from_edges(box.x - margin.x, box.y - margin.y, box.right() + margin.x, box.bottom() + margin.y)
            .moved(shift));
}

Box Clearance::swept_from(const CellRect& cells) const {
    const auto round = [&](Cell cell) { return box_around(spot(cell), body_.size() + longest_step_ * 2); };
    const Box corners = round(cells.corner()).united(round({cells.right() - 1, cells.bottom() - 1}));
    // Shifted rows and columns stick out beyond the corners.
    return corners.grown(landscape_.cells().boxes() ? 1 : std::max(longest_step_.x, longest_step_.y));
}

}  // namespace tw
