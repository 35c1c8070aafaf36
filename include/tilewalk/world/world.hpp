#pragma once

#include <cstdint>
#include <filesystem>
#include <memory>
#include <vector>

#include <tilewalk/nav/navigator.hpp>
#include <tilewalk/world/events.hpp>
#include <tilewalk/world/factory.hpp>
#include <tilewalk/world/observer.hpp>

namespace tw {

struct Simulation;

/// What happens when a thing's new state would be solid where an actor stands.
enum class Squeeze {
    refuse,      ///< The state stays as it is. One that follows an animation waits until the way is clear.
    move_aside,  ///< The actor is moved to the nearest free spot.
};

/// How a world is loaded and run. Loading fails if a number is out of range.
struct WorldOptions {
    LevelSetOptions maps;       ///< Where its maps come from, and their rules.
    ObjectFactory factory;      ///< What their objects become.
    int ticks_per_second = 60;  ///< From 1 to 1,000.
    std::uint64_t seed = 1;     ///< Of its own random numbers, which wanderers use.
    /// How much route finding a tick may do, counted in cells of the routes found; 1 or more. Other requests wait their
    /// turn.
    int route_cells_per_tick = 2000;
    Squeeze squeeze = Squeeze::refuse;  ///< What a door does that would shut on someone.
};

/// The things in some part of a map, each list in order of id.
struct Things {
    std::vector<ActorId> actors;          ///< Those whose bodies are there.
    std::vector<PlaceableId> placeables;  ///< Those whose outlines are, or whose feet are if they have none.
};

/// Maps, and everything that lives in them. It has no graphics, and the same calls always give the same world.
///
/// Functions that change something fail, and change nothing, if given a stale id or an impossible value.
/// Pointers that it returns last until the world is next changed. Use it from one thread at a time.
class World {
public:
    /// Loads a map or a `.world` file and starts its first map. Other maps are read when they are needed.
    [[nodiscard]] static Result<World> load(const std::filesystem::path& file, WorldOptions options = {});
    /// The same for a map built in code.
    [[nodiscard]] static Result<World> from(Map map, WorldOptions options = {});
    World(World&&) noexcept;             ///< Leaves the other fit only to destroy or assign to.
    World& operator=(World&&) noexcept;  ///< The same.
    ~World();

    /// Runs as many ticks as fit in the time, and keeps the rest for the next call. After a stall it catches up by a
    /// quarter of a second at most.
    Elapsed advance(double seconds);
    /// Runs exactly one tick.
    Elapsed step();
    /// How many ticks have run, those before a save included.
    [[nodiscard]] std::int64_t tick() const;
    /// As in its options.
    [[nodiscard]] int ticks_per_second() const;
    /// How far time has got towards the next tick, from 0 to 1.
    [[nodiscard]] double tick_fraction() const;

    /// Moves with the world, and is another once that is restored or reloaded. A cache holds a copy, and compares.
    [[nodiscard]] const std::shared_ptr<const void>& identity() const { return identity_; }

    /// Carries out a command. Every function below that changes the world gives one.
    Receipt<Made> apply(const Command& command);
    /// The observer is told for as long as it lives.
    void add_observer(std::weak_ptr<Observer> observer);
    /// The program's own data about the whole game, which is saved with it.
    [[nodiscard]] const Properties& properties() const;
    /// Adds or replaces one of those.
    Receipt<> set_property(std::string name, PropertyValue value);
    /// The same for a plain value: `set_property("day", 3)`.
    template <class T>
    Receipt<> set_property(std::string name, const T& value) {
        return set_property(std::move(name), PropertyValue::of(value));
    }

    /// The map in a file, read if need be but not started. The file is named as the file source knows it.
    [[nodiscard]] Result<MapId> load_map(const std::filesystem::path& file);
    /// Adds a map built in code, without starting it. Warps find it by its `file`.
    [[nodiscard]] Result<MapId> add_map(Map map);
    /// Creates a map's actors and placeables, unless that has been done. Any actor that goes there does so too.
    Receipt<> start_map(MapId map);
    /// Whether a map's actors and placeables have been created; false for an id that is not this world's.
    [[nodiscard]] bool has_started(MapId map) const;
    /// The maps that have been read so far, started or not.
    [[nodiscard]] const LevelSet& levels() const;
    /// The id must be one of this world's.
    [[nodiscard]] const Level& level(MapId map = {}) const { return levels()[map]; }
    /// For asking about routes, and for `prepare` behind a loading screen. Edit levels only through the world.
    [[nodiscard]] Navigator& navigator();

    /// Where the hero begins on the first map.
    [[nodiscard]] Location start() const;
    /// A hero at the start, with the look, body and speed that the rules give it.
    [[nodiscard]] const ActorDef& hero_def() const;
    /// Where a mover's feet are when it stands in a cell.
    [[nodiscard]] Location spot(Place place, const Mover& mover = {}) const;
    /// A kind from a tileset file: see `Kind::find_in`.
    [[nodiscard]] Result<std::shared_ptr<const Kind>> load_kind(const std::filesystem::path& tileset,
                                                                std::string_view kind_class = {});

    /// Adds an actor, and starts its map if need be. Fails if that map has no room for it anywhere.
    Receipt<ActorId> spawn(const ActorDef& def);
    /// Spawns `hero_def` as it is.
    Receipt<ActorId> spawn_hero() { return spawn(hero_def()); }
    /// Takes an actor out of the world. It leaves the triggers that it was in.
    Receipt<> remove(ActorId id);
    /// Null for a stale id.
    [[nodiscard]] const Actor* actor(ActorId id) const;
    /// Of every map, in order of id. It is a copy, so the world may be changed while it is read.
    [[nodiscard]] std::vector<ActorId> actors() const;
    /// The first with exactly that name; false if there is none.
    [[nodiscard]] ActorId find_actor(std::string_view name) const;
    /// What an actor's body covers; empty for a stale id.
    [[nodiscard]] Box body_of(ActorId id) const;
    /// Null for a stale id.
    [[nodiscard]] const Mover* mover_of(ActorId id) const;

    /// Replaces an actor's order. Whether there is a way is told later, by an event.
    Receipt<> order(ActorId id, Order order);
    /// Orders a walk to a cell, or as near to it as there is a way.
    Receipt<> walk_to(ActorId id, const Target& target) { return order(id, WalkTo{target}); }
    /// The same for a place as people type it: `"3,4"`, an object's name or class, or `"cave:key"` on another map.
    /// It is looked for from the actor's map, and an object is where its map has it.
    Receipt<> walk_to(ActorId id, std::string_view place);
    /// Orders an actor to keep moving one way, as drawn; a zero direction stops it.
    Receipt<> steer(ActorId id, WorldPoint direction) { return order(id, Steer{direction}); }
    /// Orders it to walk up to a thing and use it, which a `used` event reports.
    Receipt<> use(ActorId id, PlaceableId thing) { return order(id, Use{thing}); }
    /// Ends its order where it is, even between two cells.
    Receipt<> stop(ActorId id) { return order(id, Idle{}); }
    /// Has it move `ActorDef::run_factor` times as fast, from order to order, until told otherwise.
    Receipt<> set_running(ActorId id, bool running);
    /// Turns it, until it next moves.
    Receipt<> face(ActorId id, Direction direction);
    /// Puts an actor somewhere at once. Its order stays.
    Receipt<> teleport(ActorId id, Location to);
    /// Shows a state of the actor's look, such as `dance`, until an empty name lets it choose again.
    Receipt<> set_state(ActorId id, std::string_view state);
    /// Adds or replaces one of `Actor::properties`.
    Receipt<> set_property(ActorId id, std::string name, PropertyValue value);
    /// The same for a plain value: `set_property(hero, "coins", 12)`.
    template <class T>
    Receipt<> set_property(ActorId id, std::string name, const T& value) {
        return set_property(id, std::move(name), PropertyValue::of(value));
    }

    /// Actors that stand where it is solid are moved aside.
    Receipt<PlaceableId> place(const PlaceableDef& def);
    /// Takes away its picture, what is solid of it, and its warp.
    Receipt<> remove(PlaceableId id);
    /// Null for a stale id.
    [[nodiscard]] const Placeable* placeable(PlaceableId id) const;
    /// Of every started map, in order of id. It is a copy, as with `actors`.
    [[nodiscard]] std::vector<PlaceableId> placeables() const;
    /// The first on a started map with that name or, failing that, that class; false if there is none.
    [[nodiscard]] PlaceableId find_placeable(std::string_view name_or_class, MapId map = {}) const;
    /// The nearest usable thing within an actor's reach, or false.
    [[nodiscard]] PlaceableId usable_near(ActorId id) const;
    /// Puts a thing into a state of its kind, locked or not. With `Squeeze::refuse`, it fails if an actor is in the
    /// way.
    Receipt<> set_state(PlaceableId id, std::string_view state);
    /// While a thing is locked, using it is reported and changes nothing.
    Receipt<> set_locked(PlaceableId id, bool locked);
    /// Adds or replaces one of its object's properties. The rules are not applied again.
    Receipt<> set_property(PlaceableId id, std::string name, PropertyValue value);
    /// The same for a plain value: `set_property(chest, "looted", true)`.
    template <class T>
    Receipt<> set_property(PlaceableId id, std::string name, const T& value) {
        return set_property(id, std::move(name), PropertyValue::of(value));
    }
    /// Lets everyone take a warp, or nobody. Fails if the thing is no warp.
    Receipt<> switch_warp(PlaceableId warp, bool on);
    /// Lets only movers with one of these names take a warp.
    Receipt<> keep_warp_for(PlaceableId warp, std::vector<std::string> mover_names);

    /// Replaces `found` with the actors whose bodies, and the placeables whose outlines, overlap an area.
    void things_in(MapId map, const MapRect& area, Things& found) const;
    /// The same as a new value. A map that has not started holds nothing.
    [[nodiscard]] Things things_in(MapId map, const MapRect& area) const;
    /// The same for a cell.
    [[nodiscard]] Things things_in(Place place) const;
    /// The same for a point.
    [[nodiscard]] Things things_at(Location point) const;

    /// Changes a cell of the first layer of that name, and applies the rules to it again. Like `set_solid`, it moves
    /// aside any actor that it walls in.
    Receipt<> set_tile(Place place, std::string_view layer_name, TileRef tile);
    /// Overrules a cell's cost, with one from 1/256 to 65,535. No value goes back to what the map says.
    Receipt<> set_cost(Place place, std::optional<double> cost);
    /// The same for whether the cell and its tiles' shapes are solid. Objects keep their own footprints.
    Receipt<> set_solid(Place place, std::optional<bool> solid);

private:
    friend struct Simulation;

    explicit World(std::unique_ptr<Simulation> simulation);
    [[nodiscard]] static Result<World> begin(Result<LevelSet> levels, WorldOptions options);
    void run_tick();
    Elapsed run_ticks(int ticks);

    std::unique_ptr<Simulation> sim_;
    std::shared_ptr<const void> identity_;
};

}  // namespace tw
