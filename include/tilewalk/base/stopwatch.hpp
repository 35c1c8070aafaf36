#pragma once

#include <chrono>

namespace tw {

/// Real time for a main loop: `world.advance(watch.lap())`. The first lap begins when it is made.
class Stopwatch {
public:
    /// Begins a new lap, and returns the seconds that the last one took. It first sleeps until they are `at_least`.
    double lap(double at_least = 0);

private:
    std::chrono::steady_clock::time_point began_ = std::chrono::steady_clock::now();
};

}  // namespace tw
