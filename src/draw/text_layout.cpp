#include "text_layout.hpp"

#include <algorithm>
#include <cmath>
#include <span>
#include <string_view>

#include FT_ADVANCES_H

namespace tw {
namespace {

struct Character {
    char32_t code = 0;
    FontGlyph glyph;
    double advance = 0;
    double kerning = 0;  ///< With the character before it.

    [[nodiscard]] bool ends_paragraph() const { return code == U'\n' || code == U'\u2028' || code == U'\u2029'; }
    [[nodiscard]] bool is_space() const { return code == U' ' || code == U'\r' || code == U'\u3000'; }
    [[nodiscard]] double width() const { return kerning + advance; }
};

struct TextLine {
    std::span<const Character> characters;
    bool wrapped = false;
};

/// Pixels for each of a font's own units.
double unit_of(FT_Face face, const Text& text) { return static_cast<double>(text.pixel_size) / face->units_per_EM; }

char32_t take_character(std::string_view& utf8) {
    FcChar32 code = 0;
    const int length =
        FcUtf8ToUcs4(reinterpret_cast<const FcChar8*>(utf8.data()), &code, static_cast<int>(utf8.size()));
    utf8.remove_prefix(static_cast<std::size_t>(std::max(1, length)));
    return length > 0 ? code : U'\uFFFD';
}

std::vector<Character> measure_characters(Fonts& fonts, const Text& text) {
    std::vector<Character> characters;
    FontGlyph before;
    for (std::string_view rest = text.content; !rest.empty();) {
        Character& character = characters.emplace_back(Character{.code = take_character(rest)});
        if (character.code == U'\t') character.code = U' ';
        const FontGlyph glyph = character.code < U' ' ? FontGlyph{} : fonts.glyph(text, character.code);
        if (glyph.face != nullptr) {
            FT_Fixed advance = 0;
            FT_Vector kerning{};
            FT_Get_Advance(glyph.face, glyph.index, FT_LOAD_NO_SCALE, &advance);
            if (text.kerning && before.face == glyph.face) {
                FT_Get_Kerning(glyph.face, before.index, glyph.index, FT_KERNING_UNSCALED, &kerning);
            }
            character.advance = static_cast<double>(advance) * unit_of(glyph.face, text);
            character.kerning = static_cast<double>(kerning.x) * unit_of(glyph.face, text);
        }
        before = character.glyph = glyph;
    }
    return characters;
}

/// How many characters fit on a line: whole words if any do, and always at least one character.
std::size_t fitting_count(std::span<const Character> paragraph, double width) {
    std::size_t whole_words = 0;
    double x = 0;
    for (std::size_t i = 0; i < paragraph.size(); ++i) {
        x += paragraph[i].width();
        if (x > width && i > 0 && !paragraph[i].is_space()) return whole_words > 0 ? whole_words : i;
        if (paragraph[i].is_space() || paragraph[i].code == U'-') whole_words = i + 1;
    }
    return paragraph.size();
}

std::vector<TextLine> break_lines(std::span<const Character> rest, bool wrap, double width) {
    std::vector<TextLine> lines;
    for (;;) {
        std::span<const Character> paragraph(rest.begin(), std::ranges::find_if(rest, &Character::ends_paragraph));
        rest = rest.subspan(paragraph.size());
        do {
            std::span<const Character> line =
                paragraph.first(wrap ? fitting_count(paragraph, width) : paragraph.size());
            paragraph = paragraph.subspan(line.size());
            while (!line.empty() && line.back().is_space()) line = line.first(line.size() - 1);
            lines.push_back({line, !paragraph.empty()});
        } while (!paragraph.empty());
        if (rest.empty()) return lines;
        rest = rest.subspan(1);
    }
}

/// Adds a line's letters, and returns the part of the baseline that they take.
WorldRect place_line(const TextLine& line, HorizontalAlign align, double width, double baseline, TextLayout& layout) {
    double natural = 0;
    for (const Character& character : line.characters) natural += character.width();
    const double spare = width - natural;
    const auto spaces = static_cast<double>(std::ranges::count(line.characters, U' ', &Character::code));
    const bool justified = align == HorizontalAlign::justify && line.wrapped && spaces > 0;
    const double share = align == HorizontalAlign::center ? 0.5 : 1;
    const double left = align == HorizontalAlign::center || align == HorizontalAlign::right ? spare * share : 0;

    double x = 0;
    for (const Character& character : line.characters) {
        const WorldPoint pen{left + x + character.kerning, baseline};
        if (character.glyph.face != nullptr) layout.letters.push_back({character.glyph, pen});
        x += character.width();
        if (justified && character.code == U' ') x += spare / spaces;
    }
    return {left, baseline, x, 0};
}

}  // namespace

TextLayout lay_out_text(Fonts& fonts, const Text& text, double width, double height) {
    TextLayout layout;
    FT_Face face = fonts.glyph(text, U'x').face;
    if (face == nullptr || text.pixel_size <= 0) return layout;
    const double unit = unit_of(face, text);
    const double ascent = face->ascender * unit;
    const double line_height = std::ceil(face->height * unit);
    const double thickness = std::max(1.0, std::round(face->underline_thickness * unit));

    const std::vector<Character> characters = measure_characters(fonts, text);
    const std::vector<TextLine> lines = break_lines(characters, text.wrap, width);
    const double spare = height - line_height * static_cast<double>(lines.size());
    double top = text.vertical == VerticalAlign::top ? 0 : spare / (text.vertical == VerticalAlign::center ? 2 : 1);
    for (const TextLine& line : lines) {
        if (top + line_height > 0 && top < height) {
            WorldRect rule = place_line(line, text.horizontal, width, top + ascent, layout);
            rule.height = thickness;
            if (text.underline)
                layout.rules.push_back(rule.moved({0, std::max(1.0, -face->underline_position * unit)}));
            if (text.strikeout) layout.rules.push_back(rule.moved({0, -ascent / 3}));
        }
        top += line_height;
    }
    return layout;
}

}  // namespace tw
