#pragma once

#include <span>

#include <tilewalk/draw/label.hpp>
#include <tilewalk/view/view.hpp>

/// Pictures of what the rules and the route finder know, to call from a layer of your own.
namespace tw {

/// `width` is in screen pixels.
void outline_cell(Canvas& canvas, const Projection& projection, Cell cell, Color color, double width = 2);
void cross_out_cell(Canvas& canvas, const Projection& projection, Cell cell, Color color);
/// A line through the centres of some cells, with a dark edge that shows on any ground.
void draw_route(Canvas& canvas, const Projection& projection, std::span<const Cell> cells, Color color);

/// The edges of the cells, unless they are too small to tell apart.
void draw_grid(const Drawing& drawing);
/// Tints each cell by its cost, from green for 1 through yellow to orange, and whatever is solid in red.
/// Cells that are large enough show the number.
void draw_costs(const Drawing& drawing, const LabelFont& font);
/// Dots along what is left of an actor's route on this map.
void draw_route_ahead(const Drawing& drawing, ActorId actor, Color color);

}  // namespace tw
