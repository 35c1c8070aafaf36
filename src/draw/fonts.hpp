#pragma once

#include <map>
#include <memory>
#include <string>
#include <tuple>

#include <fontconfig/fontconfig.h>
#include <ft2build.h>
#include FT_FREETYPE_H

#include <tilewalk/map/object.hpp>

namespace tw {

/// One character's shape in a font.
struct FontGlyph {
    FT_Face face = nullptr;  ///< Null if the system has no font at all.
    unsigned index = 0;
};

/// The system's scalable fonts. Making one reads fontconfig's settings, which takes some milliseconds.
class Fonts {
public:
    Fonts();

    /// From the font that best fits a text's family and style among those that have the character.
    [[nodiscard]] FontGlyph glyph(const Text& text, char32_t character);

private:
    struct Free {
        void operator()(FT_Library library) const { FT_Done_FreeType(library); }
        void operator()(FcConfig* config) const { FcConfigDestroy(config); }
        void operator()(FcFontSet* set) const { FcFontSetDestroy(set); }
        void operator()(FcPattern* pattern) const { FcPatternDestroy(pattern); }
    };

    const FcFontSet* best_first(const Text& text);
    FT_Face face_of(const FcPattern* font);

    std::unique_ptr<FT_LibraryRec_, Free> library_;  // It owns the faces.
    std::unique_ptr<FcConfig, Free> config_;
    std::map<std::tuple<std::string, bool, bool>, std::unique_ptr<FcFontSet, Free>, std::less<>> sorted_;
    std::map<const FcPattern*, FT_Face> faces_;
};

}  // namespace tw
