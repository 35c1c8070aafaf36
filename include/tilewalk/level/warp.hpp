#pragma once

#include <optional>
#include <string>
#include <vector>

#include <tilewalk/level/direction.hpp>
#include <tilewalk/level/rules.hpp>
#include <tilewalk/map/object.hpp>

namespace tw {

/// Where an object says that it leads. The map need not exist.
struct Destination {
    std::filesystem::path map;            ///< Perhaps without its extension. Empty for the warp's own map.
    Cell cell;                            ///< Unless there is an `object`.
    std::optional<PropertyValue> object;  ///< Its name, its class or its id.
};

/// Cells that send an actor elsewhere when its feet enter one.
struct Warp {
    std::size_t object = 0;              ///< An index into `Level::objects`.
    Destination destination;             ///< As written: see `LevelSet::destination_of`.
    std::optional<Direction> direction;  ///< It fires only for an actor that moves or pushes this way.
    /// Those whose centres it holds and, if none of them is open, the one at its own centre.
    std::vector<Cell> cells;
    /// The names of the movers that it works for; everyone if absent, and nobody if empty.
    std::optional<std::vector<std::string>> users;

    /// Whether `users` lets a mover through, by its `name`.
    [[nodiscard]] bool works_for(const Mover& mover) const;
};

/// The warp that an object's properties describe, without its cells; nothing if it is no warp.
/// `folder` is that of the object's map.
[[nodiscard]] Result<std::optional<Warp>> read_warp(const Object& object, const std::filesystem::path& folder,
                                                    const Rules& rules);

}  // namespace tw
