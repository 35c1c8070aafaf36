#pragma once

#include <functional>
#include <span>
#include <string_view>

#include <tilewalk/draw/label.hpp>
#include <tilewalk/level/level.hpp>

namespace tw {

/// Blends a colour over a cell. Like each mark here, it is for a canvas that looks at the map.
void fill_cell(Canvas& canvas, const Projection& projection, Cell cell, Color color);
/// Draws a cell's edges, `width` screen pixels wide.
void outline_cell(Canvas& canvas, const Projection& projection, Cell cell, Color color, double width = 2);
/// Draws a cross on a cell.
void cross_out_cell(Canvas& canvas, const Projection& projection, Cell cell, Color color);
/// Fills each of a level's cells that is in view with the colour that it is given.
void tint_cells(Canvas& canvas, const Level& level, const std::function<Color(Cell)>& color_of);
/// A line through the centres of some cells, with a dark edge that shows on any ground.
void draw_route(Canvas& canvas, const Projection& projection, std::span<const Cell> cells, Color color);
/// Fills a shape with a colour, which should be translucent, and outlines it with the same colour made opaque.
void draw_shape(Canvas& canvas, const Projection& projection, const Shape& shape, Color color, Position offset = {});

/// The scale at which a `LabelFont` is easy to read on a screen of some size.
[[nodiscard]] int text_scale(Size screen);

/// Draws short texts on dark plates, within a part of the screen. The canvas and the font must outlive it.
class Tags {
public:
    /// `scale` is the font's, as from `text_scale`. Make one for each frame.
    Tags(Canvas& canvas, const LabelFont& font, ScreenRect room, int scale)
        : canvas_(canvas), font_(font), room_(room), scale_(scale) {}

    /// The height of the plate for a text.
    [[nodiscard]] double height_of(std::string_view text) const;
    /// A tag is moved as far as it must be to lie in the room, and left out if it would then cover an earlier one.
    void add(std::string_view text, ScreenPoint top_left, Color color = white);

private:
    Canvas& canvas_;
    const LabelFont& font_;
    ScreenRect room_;
    int scale_;
    std::vector<ScreenRect> plates_;
};

}  // namespace tw
