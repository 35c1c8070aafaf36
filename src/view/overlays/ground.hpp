#pragma once

#include <tilewalk/view/overlays.hpp>

/// The overlays that show the ground.
namespace tw {

/// The edges of the cells, unless they are too small to tell apart.
void draw_grid(const Drawing& drawing);
/// Solid cells and shapes in red, and in yellow the sides by which a cell cannot be entered or left.
void draw_solids(const Drawing& drawing);
/// Tints each open cell by its cost, from green for 1 through yellow to orange. Large cells show the number.
void draw_costs(const Drawing& drawing, const LabelFont& font);
/// What `tilewalk info --cell` says, beside the cell.
void draw_reasons(const Drawing& drawing, const Mover& mover, Cell cell, const LabelFont& font, int scale);

}  // namespace tw
