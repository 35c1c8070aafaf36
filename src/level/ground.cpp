#include <cmath>

#include <fmt/core.h>

#include <tilewalk/level/ground.hpp>

namespace tw {

Result<std::uint32_t> to_cost_units(double cost) {
    const bool in_range = cost >= 1.0 / cost_units && cost <= 65535;
    if (!in_range) return fail(fmt::format("a cost must be from 1/256 to 65535, not {}", cost));
    return static_cast<std::uint32_t>(std::lround(cost * cost_units));
}

}  // namespace tw
