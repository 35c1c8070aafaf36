#pragma once

#include <optional>
#include <vector>

#include <tilewalk/collide/shape.hpp>

namespace tw {

/// Where a moving box first meets something.
struct Hit {
    double time = 0;  ///< The share of the movement that is free, from 0 to less than 1.
    Position normal;  ///< Points out of the surface. It is not of unit length.
};

/// The solid things near one body. Gather them, ask, and clear the list to use its memory again.
class Obstacles {
public:
    /// Forgets all that was added, and keeps the memory.
    void clear();
    /// A box that is solid all through.
    void add(const Box& box) { boxes_.push_back(box); }
    /// Adds the parts of `shape`, moved by `offset`, that touch `near`.
    void add(const Shape& shape, Position offset, const Box& near);
    /// A thin wall. If `way_through` is not zero, a body that meets the wall's face moving that way passes.
    void add(const Segment& wall, Position way_through = {}) { walls_.push_back({wall, way_through}); }
    /// Whether nothing has been added since `clear`.
    [[nodiscard]] bool empty() const { return boxes_.empty() && walls_.empty(); }

    /// Whether the box overlaps a box or an edge. One-way walls do not count: a body may stand astride one.
    [[nodiscard]] bool overlap(const Box& body) const;
    /// The first thing in the way, whatever the order of gathering. What the body already overlaps does not stop it.
    [[nodiscard]] std::optional<Hit> sweep(const Box& body, Position movement) const;

    /// Calls `visit(box)` with the bounds of each box and wall. Those of an upright wall are flat.
    template <class Visit>
    void for_each_bounds(Visit visit) const {
        for (const Box& box : boxes_) visit(box);
        for (const Wall& wall : walls_) visit(wall.segment.bounds());
    }

private:
    struct Wall {
        Segment segment;
        Position way_through;
    };
    std::vector<Box> boxes_;
    std::vector<Wall> walls_;
};

}  // namespace tw
