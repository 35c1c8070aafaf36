#include <algorithm>
#include <array>
#include <limits>
#include <memory_resource>
#include <vector>

#include <utf8proc.h>

#include <tilewalk/draw/label.hpp>

#include "glyph_sheet.hpp"

namespace tw {
namespace {

constexpr int letter_gap = 1;
constexpr char32_t missing_character = U'\uFFFD';

/// A letter or an accent. A character such as é is made of several.
struct Symbol {
    char32_t code = 0;
    std::size_t offset = 0;  ///< Of its character's first byte in the text.
    const Glyph* glyph = nullptr;
    bool accent = false;
    bool blank = false;  ///< A line may break here.

    [[nodiscard]] int advance() const { return glyph && !accent ? glyph->source.width + letter_gap : 0; }
};

using Symbols = std::pmr::vector<Symbol>;

bool hangs(const Glyph& accent) { return accent.top > LabelFont::line_height / 2; }

void add_symbol(Symbols& symbols, const GlyphSheet& sheet, char32_t code, std::size_t offset) {
    const utf8proc_category_t category = utf8proc_category(static_cast<utf8proc_int32_t>(code));
    const bool accent = category == UTF8PROC_CATEGORY_MN;
    const bool unseen = accent || category == UTF8PROC_CATEGORY_CF || code == U'\n' || code == U'\r';
    const Glyph* glyph = sheet.find(code);
    if (!glyph && !unseen) glyph = sheet.find(missing_character);
    if (accent && glyph && !hangs(*glyph) && !symbols.empty() && symbols.back().code == U'i') {
        symbols.back().glyph = sheet.find(U'ı');
    }
    symbols.push_back({code, offset, glyph, accent});
}

/// Each byte that is not UTF-8 counts as a missing character.
void spell(const GlyphSheet& sheet, std::string_view text, Symbols& symbols) {
    symbols.reserve(text.size());
    for (std::size_t offset = 0; offset < text.size();) {
        utf8proc_int32_t code = 0;
        const auto length = utf8proc_iterate(reinterpret_cast<const utf8proc_uint8_t*>(&text[offset]),
                                             std::ssize(text.substr(offset)), &code);
        if (length < 0) code = missing_character;
        std::array<utf8proc_int32_t, 4> parts{};
        const auto count =
            utf8proc_decompose_char(code, parts.data(), parts.size(),
                                    static_cast<utf8proc_option_t>(UTF8PROC_DECOMPOSE | UTF8PROC_COMPAT), nullptr);
        if (count > 0 && count <= std::ssize(parts) && sheet.find(parts[0])) {
            for (const auto part : std::span(parts).first(count)) add_symbol(symbols, sheet, part, offset);
        } else {
            add_symbol(symbols, sheet, code, offset);
        }
        symbols.back().blank = code == ' ' || code == '\t';
        offset += length < 0 ? 1 : length;
    }
}

/// The symbols of a text. A few hundred take no memory from the heap, so a frame with labels allocates nothing.
struct Spelling {
    Spelling(const GlyphSheet& sheet, std::string_view text) { spell(sheet, text, symbols); }

    std::array<std::byte, 512 * sizeof(Symbol)> room;
    std::pmr::monotonic_buffer_resource memory{room.data(), room.size()};
    Symbols symbols{&memory};
};

/// Where an accent goes, from the top of the line at the left of its letter.
ScreenPoint accent_place(const Glyph& accent, const Glyph& letter) {
    const int x = (letter.source.width - accent.source.width + 1) / 2;
    const int y = hangs(accent) ? accent.top : std::max(0, letter.top - 1 - accent.source.height);
    return {static_cast<double>(x), static_cast<double>(y)};
}

using SymbolIterator = Symbols::const_iterator;

/// Where the line from `first` ends: at a line break, else after the last word that fits, else after the last
/// character that does. It takes one character however narrow it is.
SymbolIterator line_end(SymbolIterator first, SymbolIterator end, int width) {
    auto after_word = first;
    auto after_character = first;
    std::int64_t pen = 0;
    for (auto symbol = first; symbol != end; ++symbol) {
        if (symbol->code == U'\n') return symbol;
        if (symbol != first && symbol->offset != symbol[-1].offset && symbol->advance() > 0) {
            after_character = symbol;
            if (symbol->blank && !symbol[-1].blank) after_word = symbol;
        }
        pen += symbol->advance();
        if (pen - letter_gap > width && after_character != first) {
            return after_word != first ? after_word : after_character;
        }
    }
    return end;
}

int scaled_length(std::int64_t pixels, int scale) {
    return static_cast<int>(
        std::clamp<double>(static_cast<double>(pixels) * scale, 0, std::numeric_limits<int>::max()));
}

}  // namespace

LabelFont::LabelFont() : sheet_(std::make_shared<const GlyphSheet>()) {}

void LabelFont::draw(Canvas& canvas, std::string_view text, ScreenPoint corner, Color color, int scale) const {
    if (scale < 1) return;
    const TextureId texture = canvas.texture(sheet_->image());
    const auto put = [&](const Glyph& glyph, ScreenPoint place) {
        if (glyph.source.empty()) return;
        canvas.draw(texture, {.corner = corner + place * scale,
                              .across = ScreenPoint{1, 0} * glyph.source.width * scale,
                              .down = ScreenPoint{0, 1} * glyph.source.height * scale,
                              .source = glyph.source,
                              .tint = color});
    };
    ScreenPoint pen;
    Symbol letter;
    for (const Spelling spelling(*sheet_, text); const Symbol& symbol : spelling.symbols) {
        if (symbol.accent) {
            if (symbol.glyph && letter.glyph) put(*symbol.glyph, pen + accent_place(*symbol.glyph, *letter.glyph));
            continue;
        }
        pen = symbol.code == U'\n' ? ScreenPoint{0, pen.y + line_height} : ScreenPoint{pen.x + letter.advance(), pen.y};
        letter = symbol;
        if (letter.glyph) put(*letter.glyph, {pen.x, pen.y + letter.glyph->top});
    }
}

Size LabelFont::measure(std::string_view text, int scale) const {
    std::int64_t lines = 1;
    std::int64_t widest = 0;
    std::int64_t pen = 0;
    for (const Spelling spelling(*sheet_, text); const Symbol& symbol : spelling.symbols) {
        if (symbol.code == U'\n') {
            ++lines;
            pen = 0;
        }
        pen += symbol.advance();
        widest = std::max(widest, pen - letter_gap);
    }
    return {scaled_length(widest, scale), scaled_length(lines * line_height, scale)};
}

std::string LabelFont::wrap(std::string_view text, int width, int scale) const {
    const Spelling spelling(*sheet_, text);
    const Symbols& symbols = spelling.symbols;
    const auto offset = [&](SymbolIterator symbol) { return symbol == symbols.end() ? text.size() : symbol->offset; };
    std::string wrapped;
    for (auto first = symbols.begin(); first != symbols.end();) {
        const auto last = line_end(first, symbols.end(), width / std::max(scale, 1));
        wrapped += text.substr(first->offset, offset(last) - first->offset);
        first = std::find_if(last, symbols.end(), [](const Symbol& symbol) { return !symbol.blank; });
        if (first == symbols.end()) break;
        wrapped += '\n';
        if (first->code == U'\n') ++first;
    }
    return wrapped;
}

}  // namespace tw
