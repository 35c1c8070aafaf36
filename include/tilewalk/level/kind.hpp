#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include <tilewalk/collide/shape.hpp>
#include <tilewalk/level/direction.hpp>
#include <tilewalk/level/rules.hpp>
#include <tilewalk/map/placement.hpp>

namespace tw {

/// How fast a character is shown to move, from the slowest.
enum class Gait : std::uint8_t { stand, walk, run };

/// The gait and the facing that a state's name spells, as in `run_north_east`.
struct Pose {
    /// @{ What `Kind::state_for` finds the state by.
    Gait gait = Gait::stand;
    Direction facing = Direction::south;
    /// @}
};

/// One look and footprint of a kind: a tile with a `state` property.
struct State {
    std::string name;                   ///< The text of its `state` property.
    const Tile* tile = nullptr;         ///< Never null; its kind keeps it alive.
    std::optional<std::size_t> on_use;  ///< The state that using the thing leads to.
    std::optional<std::size_t> next;    ///< The state that follows once the animation has played.
    std::optional<Pose> pose;           ///< What its name spells, if anything.
    std::int64_t milliseconds = 0;      ///< The length of the animation.
};

/// A kind of placeable or character: the tiles of one tileset that share a class and each name a state.
class Kind {
public:
    /// Every kind in a tileset. A state that leads to one that does not exist adds a line to `warnings`.
    [[nodiscard]] static std::vector<std::shared_ptr<const Kind>> all_in(const std::shared_ptr<const Tileset>& tileset,
                                                                         const Rules& rules,
                                                                         std::vector<Error>& warnings);

    /// The kind of a class in a tileset or, with no class, its first character or else its first kind.
    [[nodiscard]] static Result<std::shared_ptr<const Kind>> find_in(const std::shared_ptr<const Tileset>& tileset,
                                                                     std::string_view kind_class = {},
                                                                     const Rules& rules = {});

    /// The class that its tiles share.
    [[nodiscard]] const std::string& name() const { return name_; }
    /// The kind keeps it alive.
    [[nodiscard]] const Tileset& tileset() const { return *tileset_; }
    /// At least one. Elsewhere a state is an index into this.
    [[nodiscard]] const std::vector<State>& states() const { return states_; }
    /// The index of a state, or an error that suggests the nearest name.
    [[nodiscard]] Result<std::size_t> find_state(std::string_view name) const;

    /// Whether it has states such as `stand_south` or `walk_west`.
    [[nodiscard]] bool is_character() const { return character_; }
    /// The state that comes nearest to a gait and a facing.
    [[nodiscard]] std::size_t state_for(Gait gait, Direction facing) const {
        return poses_[static_cast<std::size_t>(gait)][static_cast<std::size_t>(facing)];
    }

    /// Where a state's picture lies, for a tile object of this kind.
    [[nodiscard]] Placement placement(const Projection& projection, const Object& object, std::size_t state) const;
    /// What is solid of it in that state: the tile's collision shapes or, if the tile is marked solid, its picture.
    [[nodiscard]] std::vector<Shape> footprint(const Projection& projection, const Object& object, std::size_t state,
                                               const Rules& rules) const;

private:
    void link_states(const Rules& rules, std::vector<Error>& warnings);
    void choose_poses();

    std::string name_;
    std::shared_ptr<const Tileset> tileset_;
    std::vector<State> states_;
    bool character_ = false;
    std::array<std::array<std::size_t, direction_count>, 3> poses_{};
};

}  // namespace tw
