#pragma once

#include <vector>

#include <tilewalk/check/fault.hpp>
#include <tilewalk/level/level.hpp>

namespace tw::checking {

/// Reports what reading a map and applying the rules warned of, apart from what other checks report better.
void report_warnings(const Level& level, std::vector<Fault>& faults);

}  // namespace tw::checking
