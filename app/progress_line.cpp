#include "progress_line.hpp"

#ifdef _WIN32
#include <print>

#include <io.h>
#else
#include <unistd.h>
#endif

namespace tw::app {

bool is_terminal(std::FILE* stream) { return isatty(fileno(stream)) != 0; }

ProgressLine::ProgressLine(std::string job) : job_(std::move(job)) {}

ProgressLine::~ProgressLine() {
    if (shown_percent_ >= 0) std::fprintf(stderr, "\r%*s     \r", static_cast<int>(job_.size()), "");
}

void ProgressLine::show(double share) {
    constexpr std::chrono::milliseconds moment{200};
    const int percent = static_cast<int>(share * 100);
    if (!on_terminal_ || percent == shown_percent_ || std::chrono::steady_clock::now() - began_ < moment) return;
    std::print(stderr, "\r{} {:3}%", job_, percent);
    shown_percent_ = percent;
}

}  // namespace tw::app
