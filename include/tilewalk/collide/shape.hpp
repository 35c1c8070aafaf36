#pragma once

#include <vector>

#include <tilewalk/collide/position.hpp>

namespace tw {

/// A straight line with no thickness.
struct Segment {
    /// @{ Its ends, which may be the same point.
    Position from;
    Position to;
    /// @}

    /// Flat, and so `empty()`, if the line is level or upright: see `touches`.
    [[nodiscard]] Box bounds() const;
};

/// An area or a thin wall.
class Shape {
public:
    /// A filled upright rectangle, which is the quickest shape to ask about.
    [[nodiscard]] static Shape box(const Box& area);
    /// A filled polygon, which may be concave. One that is an upright rectangle becomes a box.
    [[nodiscard]] static Shape polygon(std::vector<Position> corners);
    /// A wall with no thickness, through the points.
    [[nodiscard]] static Shape line(std::vector<Position> points);

    /// @{ Which sort of shape it is. If neither, it is a polygon.
    [[nodiscard]] bool is_box() const { return kind_ == Kind::box; }
    [[nodiscard]] bool is_line() const { return kind_ == Kind::line; }
    /// @}
    /// The smallest box around its points. That of an upright line is flat.
    [[nodiscard]] const Box& bounds() const { return bounds_; }
    /// Its corners, or the points of a line.
    [[nodiscard]] const std::vector<Position>& points() const { return points_; }
    /// A copy, with each point moved.
    [[nodiscard]] Shape moved(Position by) const;

    /// Whether the point is inside. Nothing is inside a line.
    [[nodiscard]] bool contains(Position point) const;
    /// Whether the box reaches into it. Touching is not overlapping.
    [[nodiscard]] bool overlaps(const Box& area) const;
    /// Whether the whole box is inside.
    [[nodiscard]] bool covers(const Box& area) const;

    /// Calls `visit(segment)` for each edge in order. All but a line end with one back to the first point.
    template <class Visit>
    void for_each_edge(Visit visit) const {
        for (std::size_t i = 1; i < points_.size(); ++i) visit(Segment{points_[i - 1], points_[i]});
        if (!is_line() && points_.size() > 2) visit(Segment{points_.back(), points_.front()});
    }
    bool operator==(const Shape&) const = default;  ///< Compares every member.

private:
    enum class Kind { box, polygon, line };
    Shape(Kind kind, std::vector<Position> points);
    [[nodiscard]] bool edge_crosses(const Box& area) const;

    Kind kind_;
    std::vector<Position> points_;
    Box bounds_;
};

/// Whether the segment passes through the inside of the box.
[[nodiscard]] bool crosses(const Segment& segment, const Box& box);

/// Whether two boxes overlap or touch. Unlike `Box::overlaps`, it suits the flat bounds of an upright line.
[[nodiscard]] constexpr bool touches(const Box& a, const Box& b) {
    return a.x <= b.right() && b.x <= a.right() && a.y <= b.bottom() && b.y <= a.bottom();
}

}  // namespace tw
