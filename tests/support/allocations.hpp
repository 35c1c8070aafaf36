#pragma once

#include <cstddef>

namespace tw::test {

/// How often this thread has called `new`, in a program that is built with allocations.cpp.
[[nodiscard]] std::size_t allocations();

}  // namespace tw::test
