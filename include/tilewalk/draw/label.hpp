#pragma once

#include <memory>
#include <string>
#include <string_view>

#include <tilewalk/draw/canvas.hpp>

namespace tw {

class GlyphSheet;

/// A small built-in pixel font for on-screen text: ASCII, accented Latin letters, quotes, dashes and arrows.
/// It needs no files. `\n` starts a new line.
class LabelFont {
public:
    /// In pixels, at scale 1.
    static constexpr int line_height = 11;

    LabelFont();

    /// Draws UTF-8 `text` from its top left corner. A character that the font lacks, or a byte that is not
    /// UTF-8, shows as a box.
    void draw(Canvas& canvas, std::string_view text, ScreenPoint corner, Color color, int scale = 1) const;
    /// The size of `text` as drawn. Even empty text is one line high.
    [[nodiscard]] Size measure(std::string_view text, int scale = 1) const;
    /// `text` with line breaks added so that it is at most `width` pixels wide. Lines break at spaces, which are
    /// dropped there, and inside a word only if it is too long for a line. Each holds at least one character.
    [[nodiscard]] std::string wrap(std::string_view text, int width, int scale = 1) const;

private:
    std::shared_ptr<const GlyphSheet> sheet_;
};

}  // namespace tw
