#pragma once

#include <tilewalk/check/fault.hpp>
#include <tilewalk/level/rules.hpp>

namespace tw::checking {

/// Fails if the rules tell a check to ignore a kind of fault that does not exist.
[[nodiscard]] Result<> check_silences(const Rules& rules);

[[nodiscard]] bool is_silenced(const Fault& fault, const Rules& rules);

}  // namespace tw::checking
