#pragma once

#include <memory>
#include <optional>
#include <string>

#include <tilewalk/level/kind.hpp>
#include <tilewalk/map/map.hpp>

namespace tw {

/// What the rules take an object for.
enum class ObjectRole {
    scenery,    ///< A picture, a point or an unnamed shape. A picture's collision shapes are solid.
    solid,      ///< A shape or a picture that is marked solid.
    start,      ///< Where the hero begins.
    warp,       ///< It is in `Level::warps` too.
    trigger,    ///< A shape with a name or a class.
    placeable,  ///< A tile object of a kind with states.
    character,  ///< The same, of a kind that stands and walks.
};

/// The enumerator's name.
[[nodiscard]] const char* to_string(ObjectRole role);

/// An object of a map, with the rules applied.
struct LevelObject {
    const Object* object = nullptr;         ///< Never null.
    std::size_t layer = 0;                  ///< An index into `Map::layers`.
    ObjectRole role = ObjectRole::scenery;  ///< It has only one.
    Position feet;                          ///< A picture's bottom centre, or the middle of a shape.
    std::optional<Shape> area;              ///< Its outline in map space, with its layer's offset. A point has none.
    bool flat = false;                      ///< It lies under actors.
    std::string solid_rule;                 ///< Why it is solid, if it is.
    Box base;                               ///< The ground that it takes up.
    std::shared_ptr<const Kind> kind;       ///< Null unless its tile is a state of a kind.
    std::size_t state = 0;                  ///< The one that it is placed in: an index into `Kind::states`.

    /// Where an actor stands to be at it. A picture's own feet are on its bottom edge, which belongs to the next row.
    [[nodiscard]] Position standing_point() const {
        return object->tile.empty() || role == ObjectRole::character ? feet : base.centre();
    }
};

/// Names an object in a message: `warp "To the cave" (object 12)`.
[[nodiscard]] std::string describe(const Object& object);

/// A copy of the object that lies, on a layer with no offset, where the original is drawn.
[[nodiscard]] Object with_layer_offset(const Map& map, const LevelObject& entry);

}  // namespace tw
