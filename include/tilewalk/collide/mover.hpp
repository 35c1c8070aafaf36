#pragma once

#include <tilewalk/collide/obstacles.hpp>

namespace tw {

/// What came of `move_box`, in subpixels.
struct Move {
    Position offset;   ///< How far the body gets. It overlaps nothing there that it did not overlap before.
    Position contact;  ///< The normal of the first thing that it met; zero if the way was free.
};

/// Moves a box as far as it can go, sliding along what it meets. A box that walks straight into a corner, and would
/// clear it `nudge` subpixels or less to one side, moves that way instead.
/// `obstacles` must hold everything within `reach_of(body, wish, nudge)`.
[[nodiscard]] Move move_box(const Box& body, Position wish, const Obstacles& obstacles, std::int64_t nudge = 0);

/// The area that `move_box` may look at.
[[nodiscard]] Box reach_of(const Box& body, Position wish, std::int64_t nudge = 0);

}  // namespace tw
