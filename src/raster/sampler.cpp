#include "sampler.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

namespace tw {

Sampler::Sampler(const Quad& quad, const Batch& batch, std::span<const Texel> texture, int stride)
    : source_(&texture[static_cast<std::size_t>(quad.source.y) * stride + quad.source.x]),
      upright_(quad.upright()),
      smooth_(batch.smooth),
      soft_(batch.soft_edges) {
    const double area = quad.across.x * quad.down.y - quad.across.y * quad.down.x;
    const ScreenPoint first_centre = ScreenPoint{0.5, 0.5} - quad.corner;
    const auto axis = [&](ScreenPoint normal, int length, std::ptrdiff_t step) {
        const ScreenPoint rate{normal.x * length / area, normal.y * length / area};
        const double speed = upright_ ? std::abs(rate.x + rate.y) : std::hypot(rate.x, rate.y);
        return Axis{first_centre.x * rate.x + first_centre.y * rate.y, rate.x, rate.y, length, step, 1 / speed};
    };
    across_ = axis({quad.down.y, -quad.down.x}, quad.source.width, 1);
    down_ = axis({-quad.across.y, quad.across.x}, quad.source.height, stride);
    // A picture that is only moved snaps to the pixels, as in Tiled. Nor is there anything to mix if it lies on them.
    const bool only_moved = across_.per_x == 1 && down_.per_y == 1;
    const bool on_pixels = across_.pixels_per_texel == 1 && down_.pixels_per_texel == 1 &&
                           quad.corner == ScreenPoint{std::floor(quad.corner.x), std::floor(quad.corner.y)};
    if (upright_ && (only_moved || on_pixels)) smooth_ = false;
}

Sampler::Tap Sampler::Axis::tap(double place, bool smooth) const {
    // A centre that falls exactly between two texels takes the earlier one, as in Tiled.
    constexpr double nudge = 1.0 / 65536;
    place -= smooth ? 0.5 : nudge;
    place = place > 0 ? std::min(place, length - 1.0) : 0;
    const int texel = static_cast<int>(place);
    return {texel * stride, std::min(texel + 1, length - 1) * stride,
            static_cast<std::uint32_t>((place - texel) * 256)};
}

double Sampler::Axis::coverage(double place, bool soft) const {
    if (!soft) return place > 0 && place <= length ? 1 : 0;
    const double inside = std::min(0.5, place * pixels_per_texel) + std::min(0.5, (length - place) * pixels_per_texel);
    return inside > 0 ? inside : 0;
}

Texel Sampler::filtered(const Tap& a, const Tap& b) const {
    return mixed(mixed(source_[a.first + b.first], source_[a.second + b.first], a.weight),
                 mixed(source_[a.first + b.second], source_[a.second + b.second], a.weight), b.weight);
}

PixelRect Sampler::narrowed_row(PixelRect row) const {
    double left = row.x;
    double right = row.right();
    for (const Axis& axis : {across_, down_}) {
        if (axis.per_x == 0) continue;
        const double start = axis.at(0, row.y);
        const double margin = 1 / axis.pixels_per_texel;
        const auto [enters, leaves] =
            std::minmax({(-margin - start) / axis.per_x, (axis.length + margin - start) / axis.per_x});
        left = std::min(right, std::max(left, enters));
        right = std::max(left, std::min(right, leaves + 1));
    }
    return PixelRect::from_edges(static_cast<int>(left), row.y, static_cast<int>(right), row.y + 1);
}

PixelRect Sampler::narrowed(PixelRect rows) const {
    if (upright_) return rows;
    PixelRect touched;
    for (int y = rows.y; y < rows.bottom(); ++y) touched = touched.united(narrowed_row({rows.x, y, rows.width, 1}));
    return touched;
}

void Sampler::sample(PixelRect area, std::span<Texel> block) const {
    if (upright_) {
        sample_upright(area, block);
    } else {
        sample_slanted(area, block);
    }
}

// Each axis of the source follows one axis of the screen, so a column's tap is the same in every row.
void Sampler::sample_upright(PixelRect area, std::span<Texel> block) const {
    const bool transposed = across_.per_x == 0;
    const Axis& horizontal = transposed ? down_ : across_;
    const Axis& vertical = transposed ? across_ : down_;
    const auto width = static_cast<std::size_t>(area.width);
    std::array<Tap, widest> columns;
    for (int x = 0; x < area.width; ++x) columns[x] = horizontal.tap(horizontal.at(area.x + x, 0), smooth_);

    // Each line of the source is resampled once, for all the rows of the screen that need it.
    std::array<std::array<Texel, widest>, 2> lines;
    std::array<std::ptrdiff_t, 2> line_offsets{-1, -1};
    const auto line = [&](std::ptrdiff_t offset, std::ptrdiff_t to_keep) {
        const std::size_t slot =
            line_offsets[0] == offset || (line_offsets[1] != offset && line_offsets[0] != to_keep) ? 0 : 1;
        if (std::exchange(line_offsets[slot], offset) != offset) {
            resample_line(source_ + offset, {columns.data(), width}, lines[slot].data());
        }
        return lines[slot].data();
    };
    for (int y = 0; y < area.height; ++y) {
        const Tap row = vertical.tap(vertical.at(0, area.y + y), smooth_);
        Texel* out = &block[static_cast<std::size_t>(y) * widest];
        const Texel* first = line(row.first, row.second);
        if (smooth_) {
            const Texel* second = line(row.second, row.first);
            for (std::size_t x = 0; x < width; ++x) out[x] = mixed(first[x], second[x], row.weight);
        } else {
            std::copy_n(first, width, out);
        }
    }
}

void Sampler::resample_line(const Texel* line, std::span<const Tap> taps, Texel* out) const {
    if (smooth_) {
        for (const Tap& tap : taps) *out++ = mixed(line[tap.first], line[tap.second], tap.weight);
    } else {
        for (const Tap& tap : taps) *out++ = line[tap.first];
    }
}

void Sampler::sample_slanted(PixelRect area, std::span<Texel> block) const {
    for (int y = area.y; y < area.bottom(); ++y) {
        const std::span out = block.subspan(static_cast<std::size_t>(y - area.y) * widest, area.width);
        std::ranges::fill(out, 0);
        const PixelRect touched = narrowed_row({area.x, y, area.width, 1});
        for (int x = touched.x; x < touched.right(); ++x) {
            const double u = across_.at(x, y);
            const double v = down_.at(x, y);
            const double coverage = across_.coverage(u, soft_) * down_.coverage(v, soft_);
            if (coverage == 0) continue;
            const Tap a = across_.tap(u, smooth_);
            const Tap b = down_.tap(v, smooth_);
            const Texel texel = smooth_ ? filtered(a, b) : source_[a.first + b.first];
            out[x - area.x] = mixed(0, texel, static_cast<std::uint32_t>(coverage * 256));
        }
    }
}

}  // namespace tw
