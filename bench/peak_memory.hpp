#pragma once

#include <fstream>
#include <string>

namespace tw::bench {

/// The most memory that this process has held, as Linux counts it.
inline double peak_memory_mib() {
    std::ifstream status("/proc/self/status");
    for (std::string word; status >> word && word != "VmHWM:";) {
    }
    double kib = 0;
    status >> kib;
    return kib / 1024;
}

}  // namespace tw::bench
