#pragma once

#include <tilewalk/nav/journey.hpp>

namespace tw {

/// Filling in a flow field, or reading a route from one, gets through this many cells for a unit of work.
inline constexpr std::int64_t field_cells_a_unit = 4;
/// Putting requests in order gets through this many.
inline constexpr std::int64_t requests_ordered_a_unit = 4;

[[nodiscard]] inline std::int64_t steps_between(Cell from, Cell to) {
    return std::max(std::abs(std::int64_t{to.x} - from.x), std::abs(std::int64_t{to.y} - from.y));
}

/// What a search adds for spreading sideways, which grows with the square of the distance between its ends.
[[nodiscard]] inline std::int64_t work_of_spreading(std::int64_t distance) {
    constexpr std::int64_t distance_that_doubles_the_work = 900;
    return distance * distance / distance_that_doubles_the_work;
}

/// The work of finding a journey, reckoned from the answer alone. The time really taken depends on indexes and caches,
/// and must not decide the tick on which an actor sets off.
[[nodiscard]] inline std::int64_t work_of(const Journey& journey) {
    constexpr std::int64_t work_of_asking = 40;
    constexpr std::int64_t work_of_failing = 512;
    std::int64_t work = (journey.found() ? work_of_asking : work_of_failing) + journey.cells_searched;
    for (const Leg& leg : journey.legs) work += std::ssize(leg.cells);
    return work;
}

}  // namespace tw
