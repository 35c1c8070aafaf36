#pragma once

#include <vector>

#include <tilewalk/nav/regions.hpp>

namespace tw::checking {

/// A place where a body that is steered can pass between two regions that no route joins.
struct Gap {
    Regions::Id from = Regions::none;
    Regions::Id to = Regions::none;
    Cell cell;
};

/// Enough gaps to join all that can be joined of the regions that `matter`, which has a flag for each id.
[[nodiscard]] std::vector<Gap> find_gaps(const NavGrid& nav, const Regions& regions, const std::vector<bool>& matter);

}  // namespace tw::checking
