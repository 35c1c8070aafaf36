#pragma once

#include <string_view>

#include <tilewalk/nav/navigator.hpp>

namespace tw {

/// A place as people type it: `X,Y` in cells, or an object's name or class, with `OTHER_MAP:` in front for another map.
struct NamedPlace {
    Place place;                          ///< For an object, the cell of its standing point.
    const LevelObject* object = nullptr;  ///< Null for a cell.
};

/// Reads `X,Y`, with or without spaces and brackets.
[[nodiscard]] std::optional<Cell> parse_cell(std::string_view text);
/// `OTHER_MAP` is relative to the folder of `here` or, failing that, to the current one.
[[nodiscard]] Result<NamedPlace> find_place(LevelSet& levels, std::string_view text, MapId here = {});
/// The cells at which a mover has got to a place: those that an object covers or, if none is open, those beside it.
[[nodiscard]] Result<Target> target_of(Navigator& navigator, const NamedPlace& named, const Mover& mover);

}  // namespace tw
