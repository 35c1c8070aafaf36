#include <tilewalk/level/landscape.hpp>

namespace tw {
namespace {

Cell square_of(Cell cell) { return {cell.x >> 3, cell.y >> 3}; }

CellRect squares_over(const CellRect& area) {
    if (area.empty()) return {};
    const Cell first = square_of(area.corner());
    const Cell last = square_of({area.right() - 1, area.bottom() - 1});
    return CellRect::from_edges(first.x, first.y, last.x + 1, last.y + 1);
}

}  // namespace

Landscape::Landscape(const Map& map, std::vector<std::string> terrain_names)
    : cells_(map.projection),
      infinite_(map.infinite),
      bounds_(map.infinite ? CellRect{} : map.bounds()),
      ground_(bounds_),
      open_bits_(squares_over(bounds_)),
      footprints_(4 * std::max(cells_.size().x, cells_.size().y)),
      terrain_names_(std::move(terrain_names)) {}

std::vector<CellRect> Landscape::parts_of(const CellRect& area) const {
    const CellRect inside = area.intersection(bounds_);
    if (inside.empty()) return {};
    if (!infinite_) return {inside};

    constexpr int side = TileLayer::block_side;
    const int left = inside.x - side + 1;
    std::vector<CellRect> parts;
    auto block = blocks_.lower_bound({inside.y - side + 1, left});
    while (block != blocks_.end() && block->first < inside.bottom()) {
        const auto [y, x] = *block;
        if (x < left || x >= inside.right()) {
            block = blocks_.lower_bound({x < left ? y : y + side, left});
        } else {
            parts.push_back(inside.intersection({x, y, side, side}));
            ++block;
        }
    }
    return parts;
}

std::vector<Cell> Landscape::cells_in(const Shape& shape) const {
    std::vector<Cell> inside;
    for (const CellRect& part : parts_of(cells_.cells_over(shape.bounds()))) {
        for_each_cell(part, [&](Cell cell) {
            if (shape.contains(cells_.centre(cell))) inside.push_back(cell);
        });
    }
    return inside;
}

void Landscape::gather_sides(Cell cell, const Ground& ground, Obstacles& obstacles) const {
    const Box box = cells_.box(cell);
    Position from = box.corner();
    Position outward{0, -1};
    for (const Direction side : {Direction::north, Direction::east, Direction::south, Direction::west}) {
        const Position along = turned_right(outward);
        const Position to = from + Position{along.x * box.width, along.y * box.height};
        const int no_entry = (ground.no_entry & side_bit(side)) != 0 ? 1 : 0;
        const int no_exit = (ground.no_exit & side_bit(side)) != 0 ? 1 : 0;
        if (no_entry + no_exit > 0) obstacles.add(Segment{from, to}, outward * (no_entry - no_exit));
        from = to;
        outward = along;
    }
}

/// False if in doubt, as for any area larger than a square.
bool Landscape::open_to_all(const CellRect& area) const {
    if (area.empty() || area.width > 8 || area.height > 8) return false;
    constexpr std::uint64_t first_column = 0x0101'0101'0101'0101U;
    const std::uint64_t columns = (0xFFU >> (8 - area.width)) << (area.x & 7);
    const std::uint64_t rows = first_column >> (64 - 8 * area.height);
    const std::uint64_t upper_rows = rows << (8 * (area.y & 7));
    const std::uint64_t lower_rows = rows >> 8 >> (56 - 8 * (area.y & 7));
    const auto shut = [&](Cell offset, std::uint64_t bits) {
        return bits & ~open_bits_.at(square_of(area.corner()) + offset);
    };
    return (shut({0, 0}, upper_rows * (columns & 0xFF)) | shut({1, 0}, upper_rows * (columns >> 8)) |
            shut({0, 1}, lower_rows * (columns & 0xFF)) | shut({1, 1}, lower_rows * (columns >> 8))) == 0;
}

void Landscape::gather(const Body& body, const Box& area, Obstacles& obstacles) const {
    const CellRect over = cells_.cells_over(area);
    for_each_cell(open_to_all(over) ? CellRect{} : over, [&](Cell cell) {
        const Ground ground = at(cell);
        if (body.cost_of(ground) != 0) {
            if (ground.has_closed_side()) gather_sides(cell, ground, obstacles);
        } else if (cells_.boxes()) {
            obstacles.add(cells_.box(cell));
        } else if (touches(cells_.box(cell).grown(subpixels), area)) {
            obstacles.add(cells_.shape(cell), {}, area);
        }
    });
    footprints_.for_each(area, [&](const Owner&, const Footprint& footprint) {
        for (const Shape& shape : *footprint.shapes) obstacles.add(shape, footprint.offset, area);
    });
}

bool Landscape::fits(const Body& body, Position feet) const {
    const Box box = body.box_at(feet);
    bool free = body.cost_of(at(cells_.cell_at(feet))) != 0;
    if (!free) return false;
    for_each_cell(cells_.cells_over(box), [&](Cell cell) {
        if (free && body.cost_of(at(cell)) == 0) free = !cells_.boxes() && !cells_.shape(cell).overlaps(box);
    });
    if (!free) return false;
    footprints_.for_each(box, [&](const Owner&, const Footprint& footprint) { free &= !footprint.overlaps(box); });
    return free;
}

bool Landscape::clear_way(const Body& body, Position from, Position to, Obstacles& scratch) const {
    const Box start = body.box_at(from);
    scratch.clear();
    gather(body, start.united(body.box_at(to)), scratch);
    return !scratch.sweep(start, to - from);
}

void Landscape::set(Cell cell, Ground ground) {
    if (!cells_.boxes()) ground.no_entry = ground.no_exit = 0;
    ground_[cell] = ground;
    const std::uint64_t bit = std::uint64_t{1} << (8 * (cell.y & 7) + (cell.x & 7));
    std::uint64_t& bits = open_bits_[square_of(cell)];
    bits = !ground.solid && ground.terrain == 0 && !ground.has_closed_side() ? bits | bit : bits & ~bit;
}

CellRect Landscape::set(const Owner& owner, Footprint footprint) {
    const std::optional<Box> changed = footprints_.set(owner, std::move(footprint));
    return changed ? cells_.cells_over(*changed) : CellRect{};
}

void Landscape::set_block(Cell corner, bool held) {
    const auto cover = [&](int y, int x) {
        bounds_ = bounds_.united({x, y, TileLayer::block_side, TileLayer::block_side});
    };
    if (held) {
        blocks_.emplace(corner.y, corner.x);
        return cover(corner.y, corner.x);
    }
    blocks_.erase({corner.y, corner.x});
    bounds_ = {};
    for (const auto& [y, x] : blocks_) cover(y, x);
}

}  // namespace tw
