#include "frame_times.hpp"

#include <cmath>
#include <format>
#include <numeric>

#include "on_screen.hpp"

namespace tw {
namespace {

constexpr std::size_t frames_kept = 120;
constexpr double milliseconds_at_60_hz = 1000.0 / 60;
constexpr double tallest_bar_milliseconds = 2 * milliseconds_at_60_hz;

}  // namespace

void FrameTimes::add(double seconds) {
    if (!(seconds > 0)) return;
    milliseconds_.push_back(1000 * seconds);
    if (milliseconds_.size() > frames_kept) milliseconds_.pop_front();
}

void FrameTimes::draw(Canvas& canvas, const LabelFont& font, int scale) const {
    if (milliseconds_.empty()) return;
    const ScreenRect screen = whole_screen(canvas);
    const double width = static_cast<double>(frames_kept) * scale;
    const ScreenRect chart{screen.right() - width - 7 * scale, 7.0 * scale, width, 30.0 * scale};
    canvas.fill(chart, mark_edge_color.with_alpha(220));
    double left = chart.right() - static_cast<double>(milliseconds_.size()) * scale;
    for (const double time : milliseconds_) {
        const double height = std::ceil(chart.height * std::min(1.0, time / tallest_bar_milliseconds));
        const bool late = time > 1.25 * milliseconds_at_60_hz;
        canvas.fill(ScreenRect{left, chart.bottom() - height, 1.0 * scale, height},
                    late ? Color{255, 70, 70} : Color{40, 230, 120});
        left += scale;
    }
    canvas.fill(ScreenRect{chart.x, chart.centre().y, chart.width, 1}, white.with_alpha(160));

    const double mean =
        std::reduce(milliseconds_.begin(), milliseconds_.end()) / static_cast<double>(milliseconds_.size());
    const std::string text = std::format("{:.1f} ms, worst {:.1f}", mean, std::ranges::max(milliseconds_));
    Tags(canvas, font, screen, scale).add(text, {chart.x, chart.bottom()});
}

}  // namespace tw
