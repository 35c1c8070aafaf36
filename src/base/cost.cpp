#include <format>
#include <limits>

#include <tilewalk/base/cost.hpp>

namespace tw {

Result<Cost> Cost::from(double value) {
    if (!in_range(value))
        return fail(std::format("a cost must be a number from 1/256 to {}, not {:.15g}", most, value));
    return from_units(rounded(value));
}

double Cost::value() const {
    return is_blocked() ? std::numeric_limits<double>::infinity() : static_cast<double>(units_) / units_per_one;
}

}  // namespace tw
