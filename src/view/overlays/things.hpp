#pragma once

#include <tilewalk/view/overlays.hpp>

/// The overlays that show actors and placeables.
namespace tw {

/// Each actor's box, with a dot at its feet.
void draw_bodies(const Drawing& drawing);
/// What is left of the route of each actor in view.
void draw_routes(const Drawing& drawing);
/// The outlines of triggers and the cells of warps, with their names.
void draw_triggers(const Drawing& drawing, const LabelFont& font, int scale);

}  // namespace tw
