#pragma once

#include <vector>

#include <tilewalk/base/geometry.hpp>

#include "fonts.hpp"

namespace tw {

/// A text object's glyphs and rules, in world pixels from the top left corner of its box.
struct TextLayout {
    struct Letter {
        FontGlyph glyph;
        WorldPoint pen;  ///< On the baseline.
    };
    std::vector<Letter> letters;
    std::vector<WorldRect> rules;  ///< Underlines and strike-outs.
};

/// Breaks a text into lines and aligns them in a box. Lines outside the box are left out.
[[nodiscard]] TextLayout lay_out_text(Fonts& fonts, const Text& text, double width, double height);

}  // namespace tw
