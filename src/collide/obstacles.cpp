#include <algorithm>
#include <limits>
#include <tuple>

#include <tilewalk/collide/obstacles.hpp>

namespace tw {
namespace {

/// The time during which a moving box overlaps an obstacle, narrowed one separating axis at a time.
class Meeting {
public:
    Meeting(const Box& body, Position movement) : body_(body), movement_(movement) {}

    /// The obstacle lies between `low` and `high` along `axis`.
    void narrow(Position axis, Position low, Position high) {
        const Position nearest{axis.x < 0 ? body_.right() : body_.x, axis.y < 0 ? body_.bottom() : body_.y};
        const Position farthest{axis.x < 0 ? body_.x : body_.right(), axis.y < 0 ? body_.y : body_.bottom()};
        const double gap_ahead = dot(low - farthest, axis);
        const double gap_behind = dot(high - nearest, axis);
        const double speed = dot(movement_, axis);
        if (speed == 0) {
            if (gap_ahead >= 0 || gap_behind <= 0) ends_ = -forever;
            return;
        }
        const double begins = (speed > 0 ? gap_ahead : gap_behind) / speed;
        ends_ = std::min(ends_, (speed > 0 ? gap_behind : gap_ahead) / speed);
        if (begins < begins_) return;
        at_corner_ = begins == begins_;
        begins_ = begins;
        normal_ = speed > 0 ? axis * -1 : axis;
    }

    void narrow(const Box& bounds) {
        const Position far_corner{bounds.right(), bounds.bottom()};
        narrow({1, 0}, bounds.corner(), far_corner);
        narrow({0, 1}, bounds.corner(), far_corner);
    }

    [[nodiscard]] bool happens() const { return begins_ >= 0 && begins_ < 1 && begins_ < ends_; }
    [[nodiscard]] Hit hit() const { return {begins_, normal_}; }
    /// A face goes before a corner met at the same time, or a body would catch on the seams between a wall's tiles.
    [[nodiscard]] auto rank() const { return std::tuple(begins_, at_corner_, normal_.x, normal_.y); }

private:
    static constexpr double forever = std::numeric_limits<double>::infinity();

    Box body_;
    Position movement_;
    double begins_ = -forever;
    double ends_ = forever;
    Position normal_;
    bool at_corner_ = false;
};

}  // namespace

void Obstacles::clear() {
    boxes_.clear();
    walls_.clear();
}

void Obstacles::add(const Shape& shape, Position offset, const Box& near) {
    if (!touches(shape.bounds().moved(offset), near)) return;
    if (shape.is_box()) return add(shape.bounds().moved(offset));
    shape.for_each_edge([&](const Segment& edge) {
        const Segment placed{edge.from + offset, edge.to + offset};
        if (touches(placed.bounds(), near)) add(placed);
    });
}

bool Obstacles::overlap(const Box& body) const {
    return std::ranges::any_of(boxes_, [&](const Box& box) { return box.overlaps(body); }) ||
           std::ranges::any_of(
               walls_, [&](const Wall& wall) { return wall.way_through == Position{} && crosses(wall.segment, body); });
}

std::optional<Hit> Obstacles::sweep(const Box& body, Position movement) const {
    std::optional<Meeting> first;
    const auto consider = [&](const Meeting& meeting) {
        if (meeting.happens() && (!first || meeting.rank() < first->rank())) first = meeting;
    };
    for (const Box& box : boxes_) {
        Meeting meeting(body, movement);
        meeting.narrow(box);
        consider(meeting);
    }
    const Box swept = Box::from_edges(
        body.x + std::min<std::int64_t>(movement.x, 0), body.y + std::min<std::int64_t>(movement.y, 0),
        body.right() + std::max<std::int64_t>(movement.x, 0), body.bottom() + std::max<std::int64_t>(movement.y, 0));
    for (const auto& [segment, way_through] : walls_) {
        if (!touches(segment.bounds(), swept)) continue;
        Meeting meeting(body, movement);
        meeting.narrow(segment.bounds());
        const Position along = segment.to - segment.from;
        if (along.x != 0 && along.y != 0) meeting.narrow(turned_right(along), segment.from, segment.from);
        if (dot(meeting.hit().normal, way_through) >= 0) consider(meeting);
    }
    return first ? std::optional(first->hit()) : std::nullopt;
}

}  // namespace tw
