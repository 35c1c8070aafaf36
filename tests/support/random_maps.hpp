#pragma once

#include "dice.hpp"
#include "sketch.hpp"

/// Small maps in any projection, with solid tiles, tiles with shapes (`t`) and solid objects of every sort.
namespace tw::test {

inline constexpr int random_map_side = 14;

inline Projection random_projection(Dice& dice) {
    Projection projection{.orientation = static_cast<Orientation>(dice.between(0, 4)),
                          .tile_size = {2 * dice.between(8, 16), 2 * dice.between(8, 12)},
                          .stagger_axis = dice.chance(50) ? StaggerAxis::x : StaggerAxis::y,
                          .stagger_index = dice.chance(50) ? StaggerIndex::odd : StaggerIndex::even};
    if (projection.orientation == Orientation::hexagonal) projection.hex_side = 2 * dice.between(2, 5);
    if (projection.orientation == Orientation::oblique) projection.skew_x = dice.between(-6, 6);
    return projection;
}

inline Object random_solid(Dice& dice) {
    constexpr std::array shapes{ObjectShape::rectangle, ObjectShape::ellipse, ObjectShape::capsule,
                                ObjectShape::polygon, ObjectShape::polyline};
    const auto any = [&](int low, int high) { return dice.between(low * 7, high * 7) / 7.0; };
    Object object = rectangle("collision", {any(0, 250), any(0, 200), any(1, 30), any(1, 30)});
    object.shape = shapes[dice.between(0, 4)];
    object.rotation = dice.chance(50) ? any(0, 360) : 0;
    for (int i = dice.between(3, 5); i > 0; --i) object.points.push_back({any(-25, 25), any(-25, 25)});
    return object;
}

inline Sketch random_map(Dice& dice) {
    Rows rows = field(random_map_side, random_map_side);
    for (std::string& row : rows)
        std::ranges::generate(
            row, [&] { return dice.chance(6) ? "#t"[dice.between(0, 1)] : ".....37"[dice.between(0, 6)]; });
    std::vector<Object> solids(dice.between(0, 5));
    std::ranges::generate(solids, [&] { return random_solid(dice); });
    return Sketch(rows, random_projection(dice))
        .tile('t', {}, {outline(ObjectShape::polygon, {{0, 0}, {13, 2}, {1, 9}})})
        .objects(solids);
}

}  // namespace tw::test
