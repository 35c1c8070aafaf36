#pragma once

#include <cstddef>
#include <span>

#include <tilewalk/draw/draw_list.hpp>

#include "pixels.hpp"

namespace tw {

/// Works out what a scaled, flipped or turned quad shows at each pixel of the screen.
/// It reads nothing outside the quad's source, and has none of pixman's limits on size.
class Sampler {
public:
    /// The widest area that `sample` fills at once.
    static constexpr int widest = 512;

    /// `quad.source` must lie within the texture, whose rows are `stride` texels long.
    Sampler(const Quad& quad, const Batch& batch, std::span<const Texel> texture, int stride);

    /// The part of some rows that the quad may touch.
    [[nodiscard]] PixelRect narrowed(PixelRect rows) const;
    /// Fills `block`, whose rows are `widest` long, with an area of the screen: transparent where the quad is not.
    void sample(PixelRect area, std::span<Texel> block) const;

private:
    /// The two texels around a place on one axis of the source, as offsets, and the weight of the second.
    struct Tap {
        std::ptrdiff_t first;
        std::ptrdiff_t second;
        std::uint32_t weight;
    };

    /// One axis of the source, as a function of the screen's pixels.
    struct Axis {
        double at_origin;
        double per_x;
        double per_y;
        int length;
        std::ptrdiff_t stride;
        double pixels_per_texel;  ///< Measured square to the edges that end this axis.

        [[nodiscard]] double at(int x, int y) const { return at_origin + per_x * x + per_y * y; }
        [[nodiscard]] Tap tap(double place, bool smooth) const;
        /// The share of a pixel that lies between the axis's ends.
        [[nodiscard]] double coverage(double place, bool soft) const;
    };

    [[nodiscard]] Texel filtered(const Tap& a, const Tap& b) const;
    [[nodiscard]] PixelRect narrowed_row(PixelRect row) const;
    void sample_upright(PixelRect area, std::span<Texel> block) const;
    void resample_line(const Texel* line, std::span<const Tap> taps, Texel* out) const;
    void sample_slanted(PixelRect area, std::span<Texel> block) const;

    const Texel* source_;
    Axis across_{};
    Axis down_{};
    bool upright_;
    bool smooth_;
    bool soft_;
};

}  // namespace tw
