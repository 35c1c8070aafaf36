#include "fonts.hpp"

#include <span>

namespace tw {

Fonts::Fonts() : config_(FcInitLoadConfigAndFonts()) {
    FT_Library library = nullptr;
    if (FT_Init_FreeType(&library) == 0) library_.reset(library);
}

FontGlyph Fonts::glyph(const Text& text, char32_t character) {
    const FcFontSet* set = best_first(text);
    if (set == nullptr) return {};
    const std::span fonts(set->fonts, static_cast<std::size_t>(set->nfont));
    for (const FcPattern* font : fonts) {
        FcCharSet* characters = nullptr;
        if (FcPatternGetCharSet(font, FC_CHARSET, 0, &characters) != FcResultMatch) continue;
        FT_Face face = FcCharSetHasChar(characters, character) != 0 ? face_of(font) : nullptr;
        if (face != nullptr) return {face, FT_Get_Char_Index(face, character)};
    }
    for (const FcPattern* font : fonts) {
        if (FT_Face face = face_of(font)) return {face, 0};  // Glyph 0 is a font's box for what it lacks.
    }
    return {};
}

const FcFontSet* Fonts::best_first(const Text& text) {
    if (!config_ || !library_) return nullptr;
    const auto key = std::tie(text.font_family, text.bold, text.italic);
    if (const auto known = sorted_.find(key); known != sorted_.end()) return known->second.get();

    const std::unique_ptr<FcPattern, Free> wanted(FcPatternCreate());
    FcPatternAddString(wanted.get(), FC_FAMILY, reinterpret_cast<const FcChar8*>(text.font_family.c_str()));
    FcPatternAddInteger(wanted.get(), FC_WEIGHT, text.bold ? FC_WEIGHT_BOLD : FC_WEIGHT_REGULAR);
    FcPatternAddInteger(wanted.get(), FC_SLANT, text.italic ? FC_SLANT_ITALIC : FC_SLANT_ROMAN);
    FcConfigSubstitute(config_.get(), wanted.get(), FcMatchPattern);
    FcDefaultSubstitute(wanted.get());
    FcResult result{};
    return sorted_.emplace(key, FcFontSort(config_.get(), wanted.get(), FcTrue, nullptr, &result)).first->second.get();
}

FT_Face Fonts::face_of(const FcPattern* font) {
    const auto [entry, is_new] = faces_.try_emplace(font);
    FcChar8* file = nullptr;
    int index = 0;
    if (is_new && FcPatternGetString(font, FC_FILE, 0, &file) == FcResultMatch) {
        FcPatternGetInteger(font, FC_INDEX, 0, &index);
        FT_Face face = nullptr;
        const bool opened = FT_New_Face(library_.get(), reinterpret_cast<const char*>(file), index, &face) == 0;
        if (opened && FT_IS_SCALABLE(face)) entry->second = face;
    }
    return entry->second;
}

}  // namespace tw
