#include "play_outcome.hpp"

#include <format>

#include <nlohmann/json.hpp>

#include <tilewalk/base/text.hpp>
#include <tilewalk/save/state_hash.hpp>

namespace tw::app {

void print_outcome(const World& world, ActorId hero, bool json, const nlohmann::ordered_json& more) {
    const Location at = world.actor(hero) != nullptr ? world.actor(hero)->at : world.start();
    const Level& level = world.level(at.map);
    const Cell cell = level.cells().cell_at(at.position);
    const std::string map = to_utf8(level.map().file);
    if (!json) {
        return print_line(
            std::format("after {} the hero is at {},{} of {}", counted(world.tick(), "tick"), cell.x, cell.y, map));
    }
    const MapPoint feet = to_map_point(at.position);
    nlohmann::ordered_json outcome{{"ticks", world.tick()},
                                   {"map", map},
                                   {"cell", {cell.x, cell.y}},
                                   {"feet", {feet.x, feet.y}},
                                   {"state_hash", std::format("{:016x}", state_hash(world))}};
    outcome.update(more);
    print_json(outcome);
}

nlohmann::ordered_json census_of(const World& world) {
    const auto file_of = [&](MapId map) { return to_utf8(world.level(map).map().file); };
    nlohmann::ordered_json census{{"actors", nlohmann::ordered_json::array()},
                                  {"things", nlohmann::ordered_json::array()}};
    for (const ActorId id : world.actors()) {
        const Actor& actor = *world.actor(id);
        const MapPoint feet = to_map_point(actor.at.position);
        census["actors"].push_back({{"name", actor.name},
                                    {"map", file_of(actor.at.map)},
                                    {"cell", {actor.cell.x, actor.cell.y}},
                                    {"feet", {feet.x, feet.y}}});
    }
    for (const PlaceableId id : world.placeables()) {
        const Placeable& thing = *world.placeable(id);
        if (!thing.kind) continue;
        census["things"].push_back({{"name", thing.object.name},
                                    {"class", thing.object.class_name},
                                    {"map", file_of(thing.map)},
                                    {"state", thing.state_name()}});
    }
    return census;
}

}  // namespace tw::app
