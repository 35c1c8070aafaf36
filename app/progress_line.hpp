#pragma once

#include <chrono>

namespace tw::app {

/// Shows how far a long job is on standard error, if that is a terminal, and wipes the line at the end.
class ProgressLine {
public:
    ProgressLine();
    ProgressLine(const ProgressLine&) = delete;
    ProgressLine& operator=(const ProgressLine&) = delete;
    ~ProgressLine();

    /// `share` runs from 0 to 1. A job that ends within a moment shows nothing.
    void show(double share);

private:
    bool on_terminal_;
    std::chrono::steady_clock::time_point began_ = std::chrono::steady_clock::now();
    int shown_percent_ = -1;
};

}  // namespace tw::app
