#pragma once

#include <tilewalk/save/save.hpp>
#include <tilewalk/save/state_hash.hpp>

#include "support/dice.hpp"
#include "support/play.hpp"

/// A game of three maps with a little of everything, and a program that does everything to it.
namespace tw::test {

inline Sketch street(Projection projection) {
    Dice dice(1);
    Rows rows = field(48, 40);
    for (int y = 12; y < 40; ++y) std::ranges::generate(rows[y], [&] { return "#~25........"[dice.between(0, 11)]; });
    rows[6].replace(0, 12, "#####.######");
    Object beat = outline(ObjectShape::polyline, {{24, 24}, {200, 24}, {200, 72}}, "");
    beat.name = "beat";
    Object pond = rectangle("collision", {300, 40, 70, 45});
    pond.shape = ObjectShape::ellipse;
    return Sketch(rows, projection)
        .objects({rectangle("start", cell_area({2, 2})), picture('D', {80, 112}), beat, pond,
                  outline(ObjectShape::polygon, {{420, 30}, {500, 50}, {440, 110}}),
                  picture('H', {24, 32}, props({{"patrol", "beat"}, {"mood", "calm"}})),
                  rectangle("square", cell_area({14, 2}, {4, 4})), rectangle("key", cell_area({8, 3})),
                  warp({10, 1}, "house.tmx", {1, 1}), warp({40, 2}, "cellar.tmx", {2, 2}),
                  warp({30, 9}, "street.tmx", {3, 9}), warp({20, 10}, "nowhere.tmx", {0, 0})})
        .named("street.tmx");
}

inline Sketch room(const char* name) {
    return Sketch(field(9, 7))
        .objects({warp({7, 5}, "street.tmx", {12, 3}), picture('D', {64, 48}), picture('H', {40, 80}),
                  rectangle("key", cell_area({5, 1}))})
        .named(name);
}

inline WorldOptions town_options() {
    WorldOptions options{.seed = 7, .route_cells_per_tick = 120};
    options.factory.add("key", [](World& world, Blueprint key) {
        key.placeable.object.properties.set("made_at", world.tick());
        world.place(key.placeable);
        world.spawn({.at = key.actor.at, .name = "moth", .order = Wander{{5, 3}, 2}});
    });
    return options;
}

inline World town(Projection projection = {}, WorldOptions options = town_options()) {
    return Play(street(projection), std::move(options), {room("house.tmx"), room("cellar.tmx")}).world;
}

/// Gives commands that depend only on its seed and on the world's state.
class Meddler {
public:
    explicit Meddler(std::uint32_t seed) : dice_(seed) {}

    void meddle(World& world) {
        if (world.tick() % 300 == 100) return rally(world);
        if (world.tick() % 300 > 100 && world.tick() % 300 < 170) return;
        if (dice_.between(0, 2) == 0) with_actors(world);
        if (dice_.between(0, 19) == 0) with_things(world);
    }

private:
    template <class Item>
    Item one_of(const std::vector<Item>& items) {
        return items.empty() ? Item{} : items[dice_.between(0, static_cast<int>(items.size()) - 1)];
    }
    Place place() {
        const int map = std::max(0, dice_.between(-5, 2));
        const int x = dice_.between(0, map == 0 ? 47 : 8);
        return at(x, dice_.between(0, map == 0 ? 39 : 6), map);
    }

    /// Enough with one goal to share a flow field.
    void rally(World& world) {
        const Place goal = world.tick() % 600 == 100 ? at(4, 4, 1) : at(2, 10);
        for (int i = 0; world.actors().size() < 60; ++i) world.spawn({.at = world.spot(at(20 + i % 20, 7 + i / 20))});
        for (const ActorId id : world.actors()) world.walk_to(id, goal);
    }

    Order order(const World& world) {
        switch (dice_.between(0, 8)) {
            case 0: return Steer{offset_of(static_cast<Direction>(dice_.between(0, 7)))};
            case 1: return Step{static_cast<Direction>(dice_.between(0, 7)), true};
            case 2: return Follow{one_of(world.actors())};
            case 3: return Use{one_of(world.placeables())};
            case 4: return Patrol{{{1, 1}, {6, 4}}};
            case 5: return Wander{{4, 4}, 3};
            default: return WalkTo{place()};
        }
    }

    void with_actors(World& world) {
        const ActorId id = one_of(world.actors());
        switch (dice_.between(0, 15)) {
            case 0:
            case 1:
                return void(world.spawn({.at = world.spot(place()),
                                         .look = world.level().kinds().back(),
                                         .mover = {.body = {dice_.between(0, 3) * 7.0, 6}, .terrain = {{"water", 2}}},
                                         .speed = dice_.between(30, 400) / 1.1,
                                         .crowding = static_cast<Crowding>(dice_.between(0, 2))}));
            case 2: return void(world.remove(id));
            case 3: return void(world.set_running(id, dice_.between(0, 1) == 0));
            case 4: return void(world.teleport(id, world.spot(place())));
            case 5: return void(world.set_state(id, dice_.between(0, 1) == 0 ? "dance" : ""));
            case 6: return void(world.set_property(id, "coins", value_of(dice_.between(0, 99))));
            case 7: return void(world.face(id, Direction::west));
            default: return void(world.order(id, order(world)));
        }
    }

    void with_things(World& world) {
        const PlaceableId id = one_of(world.placeables());
        const Place where = place();
        const bool yes = dice_.between(0, 1) == 0;
        switch (dice_.between(0, 9)) {
            case 0: return void(world.set_tile(where, "ground", TileRef(yes ? '#' : '.', {.vertical = yes})));
            case 1: return void(world.set_cost(where, yes ? std::optional(2.3) : std::nullopt));
            case 2: return void(world.set_solid(where, yes));
            case 3: return void(world.set_state(id, "opening"));
            case 4: return void(world.set_locked(id, yes));
            case 5: return void(world.switch_warp(id, yes));
            case 6: return void(world.remove(id));
            case 7: return void(world.set_property(id, "tint", {Color{1, 2, 3}}));
            case 8: return void(world.set_property("weather", value_of(yes ? "rain" : "sun")));
            default:
                return void(world.place({.map = where.map,
                                         .object = {.position = cell_area(where.cell).corner()},
                                         .kind = world.level(where.map).kinds().front()}));
        }
    }

    Dice dice_;
};

inline void live(World& world, Meddler& meddler, int ticks) {
    for (int tick = 0; tick < ticks; ++tick) {
        meddler.meddle(world);
        world.step();
    }
}

inline const Projection hexagons{.orientation = Orientation::hexagonal, .hex_side = 8};
inline const Projection diamonds{.orientation = Orientation::isometric, .tile_size = {32, 16}};

}  // namespace tw::test
