#pragma once

#include <algorithm>
#include <chrono>
#include <print>
#include <string_view>
#include <vector>

namespace tw::bench {

/// Prints one result for scripts/bench to collect. Smaller figures are better; the case names its baseline.
inline void report(std::string_view benchmark, std::string_view name, double ours, double baseline,
                   std::string_view unit) {
    std::println("{}\t{}\t{}\t{}\t{}", benchmark, name, ours, baseline, unit);
    std::fflush(stdout);
}

/// The milliseconds that one call of `work` takes.
template <class Work>
double time_ms(Work&& work) {
    const auto began = std::chrono::steady_clock::now();
    work();
    return std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - began).count();
}

inline double median(std::vector<double> values) {
    std::ranges::sort(values);
    return values[values.size() / 2];
}

}  // namespace tw::bench
