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

/// A box around all that may be inked. A text's own box is often far larger.
WorldRect inked_box(const TextLayout& layout, double pixel_size) {
    const WorldRect around_pen = WorldRect::from_edges(-pixel_size, -1.5 * pixel_size, 2 * pixel_size, pixel_size);
    WorldRect box;
    for (const TextLayout::Letter& letter : layout.letters) {
        box = box.united(around_pen.moved(letter.pen));
    }
    return box;
}

}  // namespace

TextPictures::TextPictures() = default;
TextPictures::~TextPictures() = default;

TextPictures::Rendered TextPictures::render(const Text& text, WorldPoint extent, double zoom) {
    if (!fonts_) fonts_ = std::make_unique<Fonts>();
    const TextLayout layout = lay_out_text(*fonts_, text, extent.x, extent.y);
    const WorldRect inked = inked_box(layout, text.pixel_size).intersection({0, 0, extent.x, extent.y});
    const double scale = std::min(zoom, longest_text_side / std::max(inked.width, inked.height));
    if (!(inked.width * scale > 0 && inked.height * scale > 0)) return {text, extent, zoom};

    // The image starts a whole number of its pixels from the box's corner, which keeps the letters crisp.
    const WorldPoint corner{std::floor(inked.x * scale) / scale, std::floor(inked.y * scale) / scale};
    const auto pixels = [&](double length) {
        return static_cast<int>(std::clamp(std::ceil(length * scale), 1.0, 2 * longest_text_side));
    };
    const Size size{pixels(inked.right() - corner.x), pixels(inked.bottom() - corner.y)};
    Image image(size, white.with_alpha(0));
    for (const TextLayout::Letter& letter : layout.letters)
        ink_letter(image, {letter.glyph, letter.pen - corner}, text, scale);
    for (const WorldRect& rule : layout.rules) ink_rule(image, rule.moved(corner * -1), scale);
    pixels_made_ += size.area();
    return {text,
            extent,
            zoom,
            std::make_shared<const Image>(std::move(image)),
            {corner.x, corner.y, size.width / scale, size.height / scale}};
}

void TextPictures::draw(Canvas& canvas, const Text& text, const Placement& box, Brush brush) {
    if (pixels_made_ > text_pixels_kept) {
        rendered_.clear();
        pixels_made_ = 0;
    }
    const WorldPoint extent{std::hypot(box.across.x, box.across.y), std::hypot(box.down.x, box.down.y)};
    const double zoom = canvas.viewport().zoom;
    Rendered& rendered = rendered_[&text];
    // While the zoom glides out, a picture that is a little too sharp will do.
    if (zoom > rendered.zoom || zoom * 1.25 < rendered.zoom || rendered.extent != extent || rendered.text != text) {
        rendered = render(text, extent, zoom);
    }
    if (!rendered.image) return;

    const WorldPoint across = box.across * (1 / extent.x);
    const WorldPoint down = box.down * (1 / extent.y);
    const WorldRect area = rendered.area;
    brush.smooth = true;
    canvas.draw({rendered.image, rendered.image->bounds()},
                {box.corner + across * area.x + down * area.y, across * area.width, down * area.height}, brush);
}

}  // namespace tw
