#pragma once

#include <tilewalk/level/level.hpp>

#include "messages.hpp"

namespace tw::net {

/// A movement as both ends reckon it from a `Line`.
struct Course {
    Position from;
    Position velocity;  ///< In subpixels each half second.

    [[nodiscard]] Position after(std::int64_t ticks, int ticks_per_second) const {
        return from + scaled(velocity, 2.0 * static_cast<double>(ticks) / ticks_per_second);
    }
};

/// The units of one map on the wire. A zone is 8 cells square, and a grain is a sixteenth of a cell, so that a place
/// in a zone takes a byte each way.
class Scale {
public:
    static constexpr int zone_cells = 8;

    explicit Scale(const Level& level) : cell_(level.cells().size()) {}

    [[nodiscard]] std::int64_t grain() const { return std::max(cell_.x, cell_.y) / 16; }
    [[nodiscard]] std::int64_t cell_side() const { return std::max(cell_.x, cell_.y); }
    [[nodiscard]] Cell zone_at(Position position) const {
        return {static_cast<int>(floor_div(position.x, cell_.x * zone_cells)),
                static_cast<int>(floor_div(position.y, cell_.y * zone_cells))};
    }
    [[nodiscard]] Box box_of(Cell zone) const {
        const Position size = cell_ * zone_cells;
        return {zone.x * size.x, zone.y * size.y, size.x, size.y};
    }
    [[nodiscard]] CellRect zones_of(const Level& level) const {
        const Box whole = level.cells().box(level.landscape().bounds());
        const Cell first = zone_at(whole.corner());
        const Cell last = zone_at({whole.right(), whole.bottom()});
        return CellRect::from_edges(first.x, first.y, last.x + 1, last.y + 1);
    }

    [[nodiscard]] Position to_grains(Position length) const {
        return scaled(length, 1.0 / static_cast<double>(grain()));
    }
    [[nodiscard]] Course course_of(const Line& line, Cell zone) const {
        const std::int64_t unit = line.gait == Gait::stand ? 1 : grain();
        return {box_of(zone).centre() + line.offset * unit, line.velocity * unit};
    }

private:
    Position cell_;
};

/// The server draws a line with no `beats` afresh at least this often, so a client need not follow it for much longer.
inline constexpr double line_seconds = 0.5;

}  // namespace tw::net
