#pragma once

#include <compare>
#include <cstdint>

#include "scenery.hpp"

namespace tw {

/// A stage in the drawing of a frame: each map's layers under the actors, then the actors of all the maps, then each
/// map's other layers.
enum class Pass : std::uint64_t {
    first = 0,
    flat = std::uint64_t{1} << 60,  ///< What lies right under the actors.
    sorted,                         ///< Actors, and what is sorted with them.
    after_sorted,
    last = UINT64_MAX,
};

[[nodiscard]] constexpr Pass after(Pass pass) { return Pass{static_cast<std::uint64_t>(pass) + 1}; }

/// The pass that comes before a layer, which has the next one. The one after that is for its hooks.
[[nodiscard]] Pass pass_before(const ShownMap& map, std::size_t layer);
/// The pass of a layer's tiles or picture.
[[nodiscard]] Pass pass_of(const ShownMap& map, std::size_t layer);

/// Where something comes in the order of drawing. Equals are drawn in the order in which they were found.
struct Rank {
    /// At equal depth: a picture ends where the next row begins, and an actor on that line is in that row.
    enum class Type : std::uint8_t { object, cell, actor };

    Pass pass = Pass::first;
    double depth = 0;
    Type type = Type::object;

    friend auto operator<=>(const Rank&, const Rank&) = default;
};

[[nodiscard]] Rank rank_of_actor(const ShownMap& map, MapPoint feet);
/// A tile of a fringe layer covers those whose feet are in an earlier row.
[[nodiscard]] Rank rank_of_cell(const ShownMap& map, Cell cell);
/// `source` is null for an object that is on no layer.
[[nodiscard]] Rank rank_of_object(const ShownMap& map, const LevelObject* source, const Object& object, Position feet,
                                  bool flat);

/// Whether the rows of a map's cells are bands across the screen. Others interlock, and meet at their centres.
[[nodiscard]] bool has_level_rows(const Level& level);

}  // namespace tw
