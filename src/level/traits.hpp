#pragma once

#include <optional>
#include <string>
#include <vector>

#include <tilewalk/level/ground.hpp>
#include <tilewalk/level/rules.hpp>
#include <tilewalk/map/map.hpp>

namespace tw {

/// What something says about being solid.
enum class Solidity {
    unsaid,
    solid,
    harmless,  ///< It does not collide: it opens what is under it, and its own shapes do not count.
    walkable,  ///< It opens what is under it, but keeps its own shapes, as a bridge keeps its rails.
};

/// What the rules read in the properties of one tile, layer or object.
struct Traits {
    Solidity solidity = Solidity::unsaid;
    std::string solid_rule;
    std::optional<std::uint32_t> cost;
    std::string cost_rule;
    std::string terrain;
    bool sided = false;
    Sides no_entry = 0;
    Sides no_exit = 0;
    bool flat = false;
    bool has_shapes = false;          ///< A tile with collision shapes.
    std::vector<std::string> faults;  ///< Values that made no sense, and were left out.

    /// Takes from an enclosing layer or group what is not said here.
    void inherit(const Traits& outer);
    [[nodiscard]] bool says_anything() const {
        return solidity != Solidity::unsaid || cost || !terrain.empty() || sided || has_shapes;
    }
};

[[nodiscard]] Traits read_traits(const Properties& properties, const Rules& rules);
/// A layer's own traits, with those of its groups.
[[nodiscard]] Traits read_traits(const Map& map, const Layer& layer, const Rules& rules);

}  // namespace tw
