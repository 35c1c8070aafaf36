#include <thread>
#include <utility>

#include <tilewalk/base/stopwatch.hpp>

namespace tw {

double Stopwatch::lap(double at_least) {
    using Seconds = std::chrono::duration<double>;
    if (at_least > 0) std::this_thread::sleep_until(began_ + Seconds(at_least));
    const auto began = std::exchange(began_, std::chrono::steady_clock::now());
    return Seconds(began_ - began).count();
}

}  // namespace tw
