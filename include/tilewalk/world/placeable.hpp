#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>

#include <tilewalk/level/level_set.hpp>

namespace tw {

/// What `World::place` makes a placeable from.
struct PlaceableDef {
    MapId map{};  ///< It is started if it has not been.
    /// Its place, shape, name, class and properties, as for an object in Tiled. With a `kind`, the position is where
    /// the tileset's alignment puts the picture: at its bottom left, unless the map is isometric.
    Object object;
    std::shared_ptr<const Kind> kind;  ///< Gives it states, each with a picture and what is solid; may be null.
    std::string state;                 ///< The kind's first state if empty.
    bool trigger = false;              ///< Report when an actor's feet enter or leave its outline.
    bool flat = false;                 ///< It lies under actors.
    bool locked = false;               ///< Using it is reported, but does not change its state.
    /// The map's object that it stands for, if any. It takes over that object's layer and what is solid of it.
    const LevelObject* source = nullptr;
};

/// Anything in a world that is not an actor: a door, a chest, a trigger, a warp, or plain scenery.
struct Placeable {
    MapId map{};    ///< It never moves.
    Object object;  ///< Its place, name, class and properties. With no class of its own, it has its kind's.
    const LevelObject* source = nullptr;  ///< The map's object that it stands for, or null.
    Position feet;                        ///< A picture's bottom centre, or the middle of a shape.
    std::optional<Shape> area;            ///< Its outline, or that of its picture. A point has none.
    Box base;                             ///< The ground that it takes up, which an actor must be beside to use it.
    std::shared_ptr<const Kind> kind;     ///< Null if it has no states.
    std::size_t state = 0;                ///< An index into `Kind::states`.
    std::int64_t state_began = 0;         ///< The tick at which it came into that state.
    /// @{ As in `PlaceableDef`. Only `locked` can be changed.
    bool trigger = false;
    bool flat = false;
    bool locked = false;
    /// @}

    /// The box around its outline, or an empty one at its feet.
    [[nodiscard]] Box bounds() const { return area ? area->bounds() : Box{feet.x, feet.y, 0, 0}; }
    /// Empty if it has no kind.
    [[nodiscard]] std::string_view state_name() const { return kind ? kind->states()[state].name : std::string_view{}; }
    /// Whether its state has an `on_use`.
    [[nodiscard]] bool usable() const { return kind && kind->states()[state].on_use; }
};

}  // namespace tw
