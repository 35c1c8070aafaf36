#pragma once

#include <tilewalk/world/world.hpp>

#include "sketch.hpp"

namespace tw::test {

/// A world under test, which keeps its events.
struct Play {
    explicit Play(const Sketch& sketch, WorldOptions options = {}, const std::vector<Sketch>& others = {})
        : world(must(World::from(sketch.map(), with_no_disk(std::move(options))))) {
        for (const Sketch& other : others) must(world.add_map(other.map()));
    }
    explicit Play(World made) : world(std::move(made)) {}

    ActorId spawn(Cell cell, ActorDef def = {}) {
        def.at = world.spot({def.at.map, cell}, def.mover);
        return must(world.spawn(def));
    }
    void run(int ticks) {
        for (int tick = 0; tick < ticks; ++tick) {
            for (const Event& event : world.step()) events.push_back(event);
        }
    }
    /// Runs until an actor has no order, and returns the ticks that it took.
    int finish(ActorId id, int most_ticks = 5000) {
        int ticks = 0;
        for (; !actor(id).idle(); ++ticks) {
            if (ticks == most_ticks) throw std::runtime_error("the actor never finished");
            run(1);
        }
        return ticks;
    }
    int walk(ActorId id, Place to) {
        must(world.walk_to(id, to));
        return finish(id);
    }

    [[nodiscard]] const Actor& actor(ActorId id) const { return *world.actor(id); }
    [[nodiscard]] MapPoint feet(ActorId id) const { return to_map_point(actor(id).at.position); }
    [[nodiscard]] std::ptrdiff_t count(EventType type) const { return std::ranges::count(events, type, &Event::type); }
    /// The events since the last call, by name.
    std::string story() {
        std::string text;
        for (const Event& event : std::exchange(events, {}))
            text += (text.empty() ? "" : " ") + std::string(to_string(event.type));
        return text;
    }

    World world;
    std::vector<Event> events;

private:
    static WorldOptions with_no_disk(WorldOptions options) {
        options.maps.load = in_memory().load;
        return options;
    }
};

inline Place at(int x, int y, int map = 0) { return {static_cast<MapId>(map), {x, y}}; }

}  // namespace tw::test
