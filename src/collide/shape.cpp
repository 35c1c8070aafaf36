#include <algorithm>
#include <array>

#include <tilewalk/collide/shape.hpp>

namespace tw {
namespace {

Box bounds_of(const std::vector<Position>& points) {
    if (points.empty()) return {};
    const auto [left, right] = std::ranges::minmax(points, {}, &Position::x);
    const auto [top, bottom] = std::ranges::minmax(points, {}, &Position::y);
    return Box::from_edges(left.x, top.y, right.x, bottom.y);
}

std::array<Position, 4> corners_of(const Box& box) {
    return {{{box.x, box.y}, {box.right(), box.y}, {box.right(), box.bottom()}, {box.x, box.bottom()}}};
}

bool is_upright_rectangle(const std::vector<Position>& p) {
    if (p.size() != 4) return false;
    return (p[0].x == p[1].x && p[1].y == p[2].y && p[2].x == p[3].x && p[3].y == p[0].y) ||
           (p[0].y == p[1].y && p[1].x == p[2].x && p[2].y == p[3].y && p[3].x == p[0].x);
}

}  // namespace

Box Segment::bounds() const {
    return Box::from_edges(std::min(from.x, to.x), std::min(from.y, to.y), std::max(from.x, to.x),
                           std::max(from.y, to.y));
}

bool crosses(const Segment& segment, const Box& box) {
    const Box span = segment.bounds();
    if (span.x >= box.right() || span.right() <= box.x || span.y >= box.bottom() || span.bottom() <= box.y)
        return false;
    if (segment.from == segment.to) return true;
    const Position normal = turned_right(segment.to - segment.from);
    bool to_the_left = false;
    bool to_the_right = false;
    for (const Position corner : corners_of(box)) {
        const double side = dot(corner - segment.from, normal);
        to_the_left |= side < 0;
        to_the_right |= side > 0;
    }
    return to_the_left && to_the_right;
}

Shape::Shape(Kind kind, std::vector<Position> points)
    : kind_(kind), points_(std::move(points)), bounds_(bounds_of(points_)) {}

Shape Shape::box(const Box& area) {
    const auto corners = corners_of(area);
    return {Kind::box, {corners.begin(), corners.end()}};
}

Shape Shape::polygon(std::vector<Position> corners) {
    if (is_upright_rectangle(corners) && !bounds_of(corners).empty()) return box(bounds_of(corners));
    return {Kind::polygon, std::move(corners)};
}

Shape Shape::line(std::vector<Position> points) { return {Kind::line, std::move(points)}; }

Shape Shape::moved(Position by) const {
    Shape shape = *this;
    for (Position& point : shape.points_) point += by;
    shape.bounds_ = bounds_.moved(by);
    return shape;
}

bool Shape::contains(Position point) const {
    if (is_line() || !bounds_.contains(point)) return false;
    if (is_box()) return true;
    bool inside = false;
    for_each_edge([&](const Segment& edge) {
        if ((edge.from.y > point.y) == (edge.to.y > point.y)) return;
        const double side = dot(point - edge.from, turned_right(edge.to - edge.from));
        if (edge.to.y > edge.from.y ? side > 0 : side < 0) inside = !inside;
    });
    return inside;
}

bool Shape::edge_crosses(const Box& area) const {
    bool crossed = false;
    for_each_edge([&](const Segment& edge) { crossed = crossed || crosses(edge, area); });
    return crossed;
}

bool Shape::overlaps(const Box& area) const {
    if (is_box()) return bounds_.overlaps(area);
    return touches(bounds_, area) && (edge_crosses(area) || contains(area.centre()));
}

bool Shape::covers(const Box& area) const { return contains(area.centre()) && !edge_crosses(area); }

}  // namespace tw
