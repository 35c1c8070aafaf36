#pragma once

#include <memory>
#include <string>
#include <string_view>

#include <tilewalk/draw/canvas.hpp>

namespace tw {

/// A small built-in pixel font for on-screen text. It needs no files.
class LabelFont {
public:
    /// In pixels, at scale 1.
    static constexpr int line_height = 11;

    LabelFont();

    /// Draws UTF-8 `text` from its top left corner. A character that the font lacks shows as a box.
    void draw(Canvas& canvas, std::string_view text, ScreenPoint corner, Color color, int scale = 1) const;
    /// The size of `text` as drawn.
    [[nodiscard]] Size measure(std::string_view text, int scale = 1) const;
    /// `text` with line breaks added so that it is at most `width` pixels wide.
    [[nodiscard]] std::string wrap(std::string_view text, int width, int scale = 1) const;

private:
    std::shared_ptr<const Image> glyphs_;
};

}  // namespace tw
