#include <algorithm>
#include <format>
#include <map>

#include <tilewalk/level/kind.hpp>

#include "shapes.hpp"
#include "traits.hpp"

namespace tw {
namespace {

/// How poorly one pose stands in for another. Facing the wrong way is worse than the wrong gait, and a side view
/// serves a diagonal better than a front or back view does.
int unlikeness(Pose wanted, Pose offered) {
    const int turn = std::abs(static_cast<int>(wanted.facing) - static_cast<int>(offered.facing));
    const int eighths = std::min(turn, direction_count - turn);
    const int gait_gap = static_cast<int>(offered.gait) - static_cast<int>(wanted.gait);
    const bool frozen = offered.gait == Gait::stand && wanted.gait != Gait::stand;
    const bool side_view = offset_of(offered.facing).x != 0;
    return (eighths > 1 ? 100 * eighths : 2 * eighths) + 10 * std::abs(gait_gap) + (frozen ? 20 : 0) +
           (side_view ? 0 : 1);
}

std::optional<Pose> parse_pose(std::string_view state_name) {
    const std::string name = plain_name(state_name);
    for (const auto& [word, gait] :
         {std::pair{std::string_view("stand"), Gait::stand}, {"walk", Gait::walk}, {"run", Gait::run}}) {
        if (!name.starts_with(word)) continue;
        if (const auto facing = parse_direction(name.substr(word.size()))) return Pose{gait, *facing};
    }
    return std::nullopt;
}

}  // namespace

std::vector<std::shared_ptr<const Kind>> Kind::all_in(const std::shared_ptr<const Tileset>& tileset, const Rules& rules,
                                                      std::vector<Error>& warnings) {
    std::map<std::string, Kind> by_class;
    for (const Tile& tile : tileset->tiles) {
        State state{.name = rules.states.state.text_in(tile.properties), .tile = &tile};
        if (state.name.empty() || tile.class_name.empty()) continue;
        state.pose = parse_pose(state.name);
        for (const Frame& frame : tile.animation) state.milliseconds += frame.milliseconds;
        Kind& kind = by_class[plain_name(tile.class_name)];
        kind.name_ = tile.class_name;
        kind.states_.push_back(std::move(state));
    }
    std::vector<std::shared_ptr<const Kind>> kinds;
    for (auto& [plain, kind] : by_class) {
        kind.tileset_ = tileset;
        kind.link_states(rules, warnings);
        kind.choose_poses();
        kinds.push_back(std::make_shared<const Kind>(std::move(kind)));
    }
    return kinds;
}

Result<std::shared_ptr<const Kind>> Kind::find_in(const std::shared_ptr<const Tileset>& tileset,
                                                  std::string_view kind_class, const Rules& rules) {
    std::vector<Error> warnings;
    std::vector<std::shared_ptr<const Kind>> kinds = all_in(tileset, rules, warnings);
    const auto character = std::ranges::find_if(kinds, &Kind::is_character);
    if (kind_class.empty() && character != kinds.end()) return *character;
    for (auto& kind : kinds) {
        if (kind_class.empty() || same_name(kind->name(), kind_class)) return kind;
    }
    const std::string wanted = kind_class.empty() ? "a class" : std::format("the class \"{}\"", kind_class);
    return fail(std::format("no tile has both {} and a \"state\" property, such as stand_south", wanted),
                tileset->file);
}

void Kind::link_states(const Rules& rules, std::vector<Error>& warnings) {
    for (State& state : states_) {
        const auto target = [&](const Names& names) -> std::optional<std::size_t> {
            const std::string wanted = names.text_in(state.tile->properties);
            if (wanted.empty()) return std::nullopt;
            const Result<std::size_t> found = find_state(wanted);
            if (found) return *found;
            warnings.push_back({std::format("tile {}: {}", state.tile->id, found.error().cause), tileset_->file});
            return std::nullopt;
        };
        state.on_use = target(rules.states.on_use);
        state.next = target(rules.states.next);
    }
}

void Kind::choose_poses() {
    std::vector<std::pair<Pose, std::size_t>> offered;
    for (std::size_t i = 0; i < states_.size(); ++i) {
        if (const auto pose = states_[i].pose) offered.emplace_back(*pose, i);
    }
    character_ = !offered.empty();
    if (!character_) return;
    for (std::size_t gait = 0; gait < poses_.size(); ++gait) {
        for (std::size_t facing = 0; facing < direction_count; ++facing) {
            const Pose wanted{Gait(gait), Direction(facing)};
            poses_[gait][facing] = std::ranges::min(offered, {}, [&](const auto& offer) {
                                       return unlikeness(wanted, offer.first);
                                   }).second;
        }
    }
}

Result<std::size_t> Kind::find_state(std::string_view name) const {
    std::vector<std::string_view> names;
    for (const State& state : states_) {
        if (same_name(state.name, name)) return names.size();
        names.emplace_back(state.name);
    }
    return fail(std::format("\"{}\" has no state \"{}\"{}", name_, name, suggestion(name, names)));
}

Placement Kind::placement(const Projection& projection, const Object& object, std::size_t state) const {
    return place_as_declared(projection, object, *tileset_, states_[state].tile->id);
}

std::vector<Shape> Kind::footprint(const Projection& projection, const Object& object, std::size_t state,
                                   const Rules& rules) const {
    const Tile& tile = *states_[state].tile;
    const Solidity said = read_traits(tile.properties, rules).solidity;
    return tile_object_shapes(projection, *tileset_, &tile, placement(projection, object, state), said, rules);
}

}  // namespace tw
