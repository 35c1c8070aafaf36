#include "glyph_sheet.hpp"

#include <algorithm>

#include <tilewalk/draw/label.hpp>

#include "glyph_art.hpp"

namespace tw {
namespace {

constexpr int accent_rows = LabelFont::line_height - GlyphStrip::height;
constexpr int space_width = 2;
constexpr int tab_width = 11;

/// Inks the glyph that fills `area` of the sheet.
Glyph ink_glyph(Image& sheet, const GlyphStrip& strip, PixelRect area) {
    PixelRect inked;
    for (int y = area.y; y < area.bottom(); ++y) {
        for (int x = area.x; x < area.right(); ++x) {
            if (strip.rows.at(y - area.y).at(x) != '#') continue;
            sheet.at({x, y}) = white;
            inked = inked.united({area.x, y, area.width, 1});
        }
    }
    return {.source = inked, .top = accent_rows + inked.y - area.y};
}

}  // namespace

GlyphSheet::GlyphSheet() {
    Size size;
    for (const GlyphStrip& strip : glyph_strips()) {
        size = {std::max(size.width, static_cast<int>(strip.rows[0].size())), size.height + GlyphStrip::height};
    }
    Image sheet(size);
    int y = 0;
    for (const GlyphStrip& strip : glyph_strips()) {
        const std::string_view row = strip.rows[0];
        int x = 0;
        for (const char32_t character : strip.characters) {
            const auto end = static_cast<int>(std::min(row.find(' ', x), row.size()));
            glyphs_[character] = ink_glyph(sheet, strip, {x, y, end - x, GlyphStrip::height});
            x = end + 1;
        }
        y += GlyphStrip::height;
    }
    glyphs_[U' '] = {.source = {.width = space_width}};
    glyphs_[U'\t'] = {.source = {.width = tab_width}};
    image_ = std::make_shared<const Image>(std::move(sheet));
}

const Glyph* GlyphSheet::find(char32_t character) const {
    const auto found = glyphs_.find(character);
    return found == glyphs_.end() ? nullptr : &found->second;
}

}  // namespace tw
