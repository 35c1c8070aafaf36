#pragma once

#include <cstdint>
#include <map>
#include <memory>
#include <tuple>
#include <vector>

#include <tilewalk/level/landscape.hpp>
#include <tilewalk/path/topology.hpp>

namespace tw {

/// How a body is hindered at the spots of a rectangle of cells: a bit for each step that is closed, in the order of
/// `Topology::neighbours`, and `no_room` where it does not fit.
class Hindrances {
public:
    static constexpr std::uint16_t no_room = 1 << 8;

    explicit Hindrances(const CellRect& area) : area_(area), bits_(Size{area.width, area.height}.area()) {}

    [[nodiscard]] const CellRect& area() const { return area_; }
    [[nodiscard]] auto& operator[](this auto& self, Cell cell) {
        return self.bits_[static_cast<std::size_t>(cell.y - self.area_.y) * self.area_.width + (cell.x - self.area_.x)];
    }
    /// Adds those of `other`, moved by `offset`.
    void add(const Hindrances& other, Cell offset);

private:
    CellRect area_;
    std::vector<std::uint16_t> bits_;
};

/// Finds where a body fits on a map, and which steps it can take. Each solid thing hinders it whatever else is there,
/// so a solid cell or a tile's shapes are measured once, and the result is stamped wherever they occur again.
class Clearance {
public:
    /// The landscape must outlive it.
    Clearance(const Landscape& landscape, Body body, Topology topology);

    /// The steps that it gives are right only between two cells with room.
    [[nodiscard]] Hindrances measure(const CellRect& area);

private:
    using Shapes = std::shared_ptr<const std::vector<Shape>>;

    void add_ground(Hindrances& all);
    void add_footprints(Hindrances& all);
    /// Stamps a footprint that lies as it would in cell (0, 0).
    void stamp(const Shapes& shapes, Cell cell, Hindrances& all);
    void stamp_sides(const Ground& ground, Cell cell, Hindrances& all);
    void measure_shape(const Shape& shape, Position offset, const CellRect& area, Hindrances& all);
    /// Against what `obstacles_` holds.
    [[nodiscard]] std::uint16_t closed_steps(Cell cell) const;
    /// The cells at whose spots the body may overlap something in `box`, or meet it in one step.
    [[nodiscard]] CellRect cells_near(const Box& box) const;
    /// All that the body may sweep over in one step from `cells`.
    [[nodiscard]] Box swept_from(const CellRect& cells) const;
    [[nodiscard]] Position spot(Cell cell) const { return body_.spot(landscape_.cells(), cell); }

    const Landscape& landscape_;
    Body body_;
    Topology topology_;
    Position longest_step_;
    Shapes whole_cell_;
    // By shapes and, on a staggered map, by whether x and y are odd.
    std::map<std::tuple<Shapes, int, int>, Hindrances, std::less<>> stamps_;
    std::map<std::pair<Sides, Sides>, Hindrances> side_stamps_;
    Obstacles obstacles_;
};

}  // namespace tw
