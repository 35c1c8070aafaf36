#pragma once

#include <array>
#include <span>
#include <string_view>

namespace tw {

/// The pictures of some characters, side by side. `#` is ink, `.` is paper, and a space parts two characters.
struct GlyphStrip {
    static constexpr int height = 9;

    std::u32string_view characters;
    std::array<std::string_view, height> rows;
};

[[nodiscard]] std::span<const GlyphStrip> glyph_strips();

}  // namespace tw
