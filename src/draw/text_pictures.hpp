#pragma once

#include <cstdint>
#include <memory>
#include <unordered_map>

#include <tilewalk/draw/canvas.hpp>
#include <tilewalk/map/object.hpp>

namespace tw {

class Fonts;

/// Draws text objects, from a picture of each that is made for the zoom. No font is opened until the first one.
class TextPictures {
public:
    TextPictures();
    ~TextPictures();

    /// The letters take their colour from the brush, and are cut off at the edge of the box.
    void draw(Canvas& canvas, const Text& text, const Placement& box, Brush brush);

private:
    struct Rendered {
        Text text;
        WorldPoint extent;  ///< Of the box.
        double zoom = 0;
        std::shared_ptr<const Image> image;  ///< Null if nothing shows.
        WorldRect area;                      ///< The part of the box that the image covers.
    };

    Rendered render(const Text& text, WorldPoint extent, double zoom);

    std::unique_ptr<Fonts> fonts_;
    std::unordered_map<const Text*, Rendered> rendered_;
    std::int64_t pixels_made_ = 0;
};

}  // namespace tw
