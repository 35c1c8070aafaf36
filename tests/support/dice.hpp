#pragma once

#include <cstdint>
#include <random>

namespace tw::test {

/// Seeded random numbers that are the same on every platform, which the standard distributions are not.
class Dice {
public:
    explicit Dice(unsigned seed) : engine_(seed) {}

    /// From `low` to `high`, both included.
    int between(int low, int high) { return low + static_cast<int>(engine_() % static_cast<unsigned>(high - low + 1)); }
    bool chance(int percent) { return between(0, 99) < percent; }

private:
    std::mt19937 engine_;
};

}  // namespace tw::test
