#include "progress_line.hpp"

#include <cstdio>

#include <fmt/core.h>

#ifdef _WIN32
#include <io.h>
#else
#include <unistd.h>
#endif

namespace tw::app {

ProgressLine::ProgressLine() : on_terminal_(isatty(fileno(stderr)) != 0) {}

ProgressLine::~ProgressLine() {
    if (shown_percent_ >= 0) std::fputs("\r              \r", stderr);
}

void ProgressLine::show(double share) {
    constexpr std::chrono::milliseconds moment{200};
    const int percent = static_cast<int>(share * 100);
    if (!on_terminal_ || percent == shown_percent_ || std::chrono::steady_clock::now() - began_ < moment) return;
    fmt::print(stderr, "\rRendering {:3}%", percent);
    shown_percent_ = percent;
}

}  // namespace tw::app
