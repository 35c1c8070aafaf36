#include "text_pictures.hpp"

#include <algorithm>
#include <cmath>

#include "text_layout.hpp"

#include FT_OUTLINE_H

namespace tw {
namespace {

/// A larger text is drawn at less than full sharpness.
constexpr double longest_text_side = 4096;
constexpr std::int64_t text_pixels_kept = std::int64_t{1} << 25;
/// FreeType's coordinates have this many steps to a pixel.
constexpr double subpixels = 64;

/// FreeType calls this with the runs of one row of a glyph. Its y points up, from the image's top edge.
void ink_row(int y, int count, const FT_Span* runs, void* target) {
    Image& image = *static_cast<Image*>(target);
    for (const FT_Span& run : std::span(runs, static_cast<std::size_t>(count))) {
        for (int x = run.x; x < run.x + run.len; ++x) {
            std::uint8_t& alpha = image.at({x, -1 - y}).a;
            alpha = static_cast<std::uint8_t>(std::min(255, alpha + run.coverage));
        }
    }
}

void ink_letter(Image& image, const TextLayout::Letter& letter, const Text& text, double scale) {
    FT_Face face = letter.glyph.face;
    const double size = std::min(text.pixel_size * scale, 2 * longest_text_side);
    const WorldPoint pen = letter.pen * scale;
    if (pen.x < -4 * size || pen.x > image.size().width + size || std::abs(pen.y) > 4 * longest_text_side) return;
    if (FT_Set_Char_Size(face, 0, std::lround(size * subpixels), 72, 72) != 0) return;
    if (FT_Load_Glyph(face, letter.glyph.index, FT_LOAD_TARGET_LIGHT | FT_LOAD_NO_BITMAP) != 0) return;

    FT_Outline& outline = face->glyph->outline;
    if (text.bold && (face->style_flags & FT_STYLE_FLAG_BOLD) == 0) {
        FT_Outline_Embolden(&outline, std::lround(size * subpixels / 24));
    }
    if (text.italic && (face->style_flags & FT_STYLE_FLAG_ITALIC) == 0) {
        constexpr FT_Matrix slant{0x10000, 0x3600, 0, 0x10000};
        FT_Outline_Transform(&outline, &slant);
    }
    FT_Outline_Translate(&outline, std::lround(pen.x * subpixels), std::lround(-std::round(pen.y) * subpixels));
    FT_Raster_Params params{.flags = FT_RASTER_FLAG_AA | FT_RASTER_FLAG_DIRECT | FT_RASTER_FLAG_CLIP,
                            .gray_spans = ink_row,
                            .user = &image,
                            .clip_box = {0, -image.size().height, image.size().width, 0}};
    FT_Outline_Render(face->glyph->library, &outline, &params);
}

void ink_rule(Image& image, WorldRect rule, double scale) {
    const ScreenRect scaled{rule.x * scale, rule.y * scale, rule.width * scale, std::max(1.0, rule.height * scale)};
    const PixelRect area = covered_pixels(scaled, image.size());
    for (int y = area.y; y < area.bottom(); ++y) {
        for (int x = area.x; x < area.right(); ++x) image.at({x, y}) = white;
    }
}

Image render_text(Fonts& fonts, const Text& text, WorldPoint extent, double scale) {
    const Size size{static_cast<int>(std::ceil(extent.x * scale)), static_cast<int>(std::ceil(extent.y * scale))};
    Image image(size, white.with_alpha(0));
    const TextLayout layout = lay_out_text(fonts, text, extent.x, extent.y);
    for (const TextLayout::Letter& letter : layout.letters) ink_letter(image, letter, text, scale);
    for (const WorldRect& rule : layout.rules) ink_rule(image, rule, scale);
    return image;
}

}  // namespace

TextPictures::TextPictures() = default;
TextPictures::~TextPictures() = default;

void TextPictures::draw(Canvas& canvas, const Text& text, const Placement& box, Brush brush) {
    const WorldPoint extent{std::hypot(box.across.x, box.across.y), std::hypot(box.down.x, box.down.y)};
    const double scale = std::min(canvas.viewport().zoom, longest_text_side / std::max(extent.x, extent.y));
    if (text.content.empty() || !(extent.x * scale > 0 && extent.y * scale > 0)) return;
    if (pixels_made_ > text_pixels_kept) {
        rendered_.clear();
        pixels_made_ = 0;
    }

    // While the zoom glides, a picture that is a little too sharp will do.
    Rendered& rendered = rendered_[&text];
    if (scale > rendered.scale || scale * 1.25 < rendered.scale || rendered.extent != extent || rendered.text != text) {
        if (!fonts_) fonts_ = std::make_unique<Fonts>();
        rendered = {text, extent, scale, std::make_shared<const Image>(render_text(*fonts_, text, extent, scale))};
        pixels_made_ += rendered.image->size().area();
    }
    const PixelRect area = rendered.image->bounds();
    brush.smooth = true;
    canvas.draw({rendered.image, area},
                {box.corner, box.across * (area.width / (extent.x * rendered.scale)),
                 box.down * (area.height / (extent.y * rendered.scale))},
                brush);
}

}  // namespace tw
