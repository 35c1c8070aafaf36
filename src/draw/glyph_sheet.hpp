#pragma once

#include <memory>
#include <unordered_map>

#include <tilewalk/image/image.hpp>

namespace tw {

struct Glyph {
    PixelRect source;  ///< From its first row of ink to its last. A space has a width but no height.
    int top = 0;       ///< How far below the top of the line that first row lies.
};

/// The built-in font as one white picture.
class GlyphSheet {
public:
    GlyphSheet();

    [[nodiscard]] const std::shared_ptr<const Image>& image() const { return image_; }
    /// Null if the font lacks the character.
    [[nodiscard]] const Glyph* find(char32_t character) const;

private:
    std::shared_ptr<const Image> image_;
    std::unordered_map<char32_t, Glyph> glyphs_;
};

}  // namespace tw
