#pragma once

#include <chrono>
#include <cstdio>
#include <string>

namespace tw::app {

[[nodiscard]] bool is_terminal(std::FILE* stream);

/// Shows how far a long job is on standard error, if that is a terminal, and wipes the line at the end.
class ProgressLine {
public:
    explicit ProgressLine(std::string job);
    ProgressLine(const ProgressLine&) = delete;
    ProgressLine& operator=(const ProgressLine&) = delete;
    ~ProgressLine();

    /// `share` runs from 0 to 1. A job that ends within a moment shows nothing.
    void show(double share);

private:
    std::string job_;
    bool on_terminal_ = is_terminal(stderr);
    std::chrono::steady_clock::time_point began_ = std::chrono::steady_clock::now();
    int shown_percent_ = -1;
};

}  // namespace tw::app
