#include "host.hpp"

namespace tw::python {
namespace {

const Actor& living(const World& world, ActorId id) {
    const Actor* actor = world.actor(id);
    if (actor == nullptr) raise({"this actor is no longer in its world"});
    return *actor;
}

const Placeable& living(const World& world, PlaceableId id) {
    const Placeable* thing = world.placeable(id);
    if (thing == nullptr) raise({"this thing is no longer in its world"});
    return *thing;
}

Direction direction_named(const std::string& name) {
    const std::optional<Direction> direction = parse_direction(name);
    if (!direction) throw py::value_error("\"" + name + "\" is not a direction such as north or south_west");
    return *direction;
}

/// Takes a keyword argument out of `options` into `field`, if it was given.
template <class Field>
bool take(const py::dict& options, const char* name, Field& field) {
    const py::object given = options.attr("pop")(name, py::none());
    if (given.is_none()) return false;
    py::detail::make_caster<Field> caster;
    if (!caster.load(given, true)) throw py::type_error(name + (" cannot be " + std::string(py::repr(given))));
    field = py::detail::cast_op<Field>(std::move(caster));
    return true;
}

void refuse_others(const py::dict& options) {
    if (!options.empty()) throw py::type_error("unexpected keyword arguments: " + std::string(py::repr(options)));
}

Result<ActorId> spawn_with(World& world, ActorDef def, const py::dict& options) {
    take(options, "name", def.name);
    take(options, "speed", def.speed);
    take(options, "body", def.mover.body);
    take(options, "directions", def.mover.directions);
    take(options, "terrain", def.mover.terrain);
    if (std::string name; take(options, "facing", name)) def.facing = direction_named(name);
    if (std::string name; take(options, "crowding", name))
        def.crowding = static_cast<Crowding>(choose(name, {"ignore", "avoid", "block"}));
    std::string kind;
    take(options, "kind", kind);
    if (std::filesystem::path tileset; take(options, "tileset", tileset))
        def.look = or_raise(world.load_kind(tileset, kind));
    or_raise(def.mover.check());
    if (std::pair<MapId, Cell> at; take(options, "at", at))
        def.at = world.spot(place_in(world, at.first, at.second), def.mover);
    refuse_others(options);
    return world.spawn(def);
}

Result<PlaceableId> place_with(World& world, PlaceableDef def, const py::dict& options) {
    take(options, "name", def.object.name);
    take(options, "position", def.object.position);
    take(options, "state", def.state);
    take(options, "trigger", def.trigger);
    take(options, "flat", def.flat);
    take(options, "locked", def.locked);
    if (MapPoint size; take(options, "size", size))
        std::tie(def.object.width, def.object.height) = std::pair(size.x, size.y);
    std::string kind;
    take(options, "kind", kind);
    if (std::filesystem::path tileset; take(options, "tileset", tileset)) {
        def.kind = or_raise(world.load_kind(tileset, kind));
        def.object.class_name = def.kind->name();
    }
    refuse_others(options);
    return world.place(def);
}

py::dict describe_actor(World& world, ActorId id) {
    const Actor& actor = living(world, id);
    return py::dict("name"_a = actor.name, "level"_a = actor.at.map, "cell"_a = actor.cell,
                    "position"_a = to_map_point(actor.at.position), "facing"_a = to_string(actor.facing),
                    "idle"_a = actor.idle(), "running"_a = actor.running,
                    "state"_a = actor.own_state ? actor.look->states()[*actor.own_state].name : "");
}

std::vector<Cell> route_ahead(World& world, ActorId id) {
    const Itinerary& route = living(world, id).route;
    if (route.empty()) return {};
    const std::vector<Cell>& cells = route.journey.legs[route.leg].cells;
    return {cells.begin() + static_cast<std::ptrdiff_t>(std::min(route.next, cells.size())), cells.end()};
}

py::dict describe_thing(World& world, PlaceableId id) {
    const Placeable& thing = living(world, id);
    return py::dict("name"_a = thing.object.name, "class_name"_a = thing.object.class_name, "level"_a = thing.map,
                    "cell"_a = world.level(thing.map).cells().cell_at(thing.base.centre()),
                    "position"_a = to_map_point(thing.feet), "state"_a = thing.state_name(), "locked"_a = thing.locked);
}

Result<> teleport(World& world, ActorId id, MapId map, Cell cell) {
    living(world, id);
    return world.teleport(id, world.spot(place_in(world, map, cell), *world.mover_of(id)));
}

/// Defines functions of the module that take a host in place of the world.
class Definer {
public:
    explicit Definer(py::module_& module) : module_(module) {}

    template <class Function>
    void read(const char* name, Function function) {
        define(name, Host::Access::read, +function);
    }
    template <class Function>
    void edit(const char* name, Function function) {
        define(name, Host::Access::edit, +function);
    }

private:
    template <class Answer, class... Arguments>
    void define(const char* name, Host::Access access, Answer (*function)(World&, Arguments...)) {
        module_.def(name, [=](Host& host, Arguments... arguments) {
            return host.with(access, access, [&](World& world) { return function(world, arguments...); });
        });
    }

    py::module_& module_;
};

void bind_actors(Definer& define) {
    using Text = const std::string&;
    define.edit("spawn", [](World& world, bool hero, const py::dict& options) {
        return spawn_with(world, hero ? world.hero_def() : ActorDef{.at = world.start()}, options);
    });
    define.edit("spawn_blueprint", [](World& world, const Loan<Blueprint>& loan, const py::dict& options) {
        return spawn_with(world, loan.get().actor, options);
    });
    define.read("actors", [](World& world) { return world.actors(); });
    define.read("find_actor", [](World& world, Text name) { return world.find_actor(name); });
    define.read("has_actor", [](World& world, ActorId id) { return world.actor(id) != nullptr; });
    define.read("actor", describe_actor);
    define.read("actor_properties", [](World& world, ActorId id) { return to_python(living(world, id).properties); });
    define.edit("set_actor_property", [](World& world, ActorId id, Text name, py::handle value) {
        return world.set_property(id, name, to_property(value));
    });
    define.edit("set_actor_state", [](World& world, ActorId id, Text state) { return world.set_state(id, state); });
    define.edit("face", [](World& world, ActorId id, Text name) { return world.face(id, direction_named(name)); });
    define.edit("set_running", [](World& world, ActorId id, bool running) { return world.set_running(id, running); });
    define.edit("remove_actor", [](World& world, ActorId id) { return world.remove(id); });
    define.edit("teleport", teleport);
}

void bind_orders(Definer& define) {
    define.edit("walk_to",
                [](World& world, ActorId id, MapId map, Cell cell) { return world.walk_to(id, Place{map, cell}); });
    define.edit("walk_to_named",
                [](World& world, ActorId id, std::string_view place) { return world.walk_to(id, place); });
    define.read("route_ahead", route_ahead);
    define.edit("steer", [](World& world, ActorId id, WorldPoint direction) { return world.steer(id, direction); });
    define.edit("use", [](World& world, ActorId id, PlaceableId thing) { return world.use(id, thing); });
    define.edit("stop", [](World& world, ActorId id) { return world.stop(id); });
    define.edit("follow", [](World& world, ActorId id, ActorId leader, double cells) {
        return world.order(id, Follow{leader, cells});
    });
    define.edit("patrol", [](World& world, ActorId id, const std::vector<Cell>& stops) {
        return world.order(id, Patrol{stops});
    });
    define.edit("wander", [](World& world, ActorId id, int radius) {
        return world.order(id, Wander{living(world, id).cell, radius});
    });
}

void bind_placeables(Definer& define) {
    using Text = const std::string&;
    define.edit("place",
                [](World& world, MapId map, const py::dict& options) { return place_with(world, {map}, options); });
    define.edit("place_blueprint", [](World& world, const Loan<Blueprint>& loan, const py::dict& options) {
        return place_with(world, loan.get().placeable, options);
    });
    define.read("blueprint", [](World&, const Loan<Blueprint>& loan) {
        return py::make_tuple(loan.get().placeable.map, to_python(loan.get().object));
    });
    define.read("things", [](World& world) { return world.placeables(); });
    define.read("find_thing", [](World& world, Text name, MapId map) { return world.find_placeable(name, map); });
    define.read("has_thing", [](World& world, PlaceableId id) { return world.placeable(id) != nullptr; });
    define.read("thing", describe_thing);
    define.read("thing_properties",
                [](World& world, PlaceableId id) { return to_python(living(world, id).object.properties); });
    define.edit("set_thing_property", [](World& world, PlaceableId id, Text name, py::handle value) {
        return world.set_property(id, name, to_property(value));
    });
    define.edit("set_thing_state", [](World& world, PlaceableId id, Text state) { return world.set_state(id, state); });
    define.edit("set_locked", [](World& world, PlaceableId id, bool locked) { return world.set_locked(id, locked); });
    define.edit("switch_warp", [](World& world, PlaceableId id, bool on) { return world.switch_warp(id, on); });
    define.edit("remove_thing", [](World& world, PlaceableId id) { return world.remove(id); });
}

}  // namespace

void bind_things(py::module_& module) {
    bind_class<Loan<Blueprint>>(module, "Blueprint");
    Definer define(module);
    bind_actors(define);
    bind_orders(define);
    bind_placeables(define);
}

}  // namespace tw::python
