#include <tilewalk/save/save.hpp>
#include <tilewalk/save/state_hash.hpp>

#include "host.hpp"

namespace tw::python {
namespace {

using Path = std::filesystem::path;

void open_world(Host& host, const py::object& source, const std::map<std::string, py::function>& factory,
                const std::optional<Path>& rules, int ticks_per_second, std::uint64_t seed) {
    WorldOptions options{.ticks_per_second = ticks_per_second, .seed = seed};
    if (rules) options.maps.rules = or_raise(load_rules(*rules));
    for (const auto& [name, function] : factory) options.factory.add(name, host.maker_for(function));
    host.open([&] {
        return py::isinstance<OwnedMap>(source) ? World::from(source.cast<const OwnedMap&>().map, std::move(options))
                                                : World::load(source.cast<Path>(), std::move(options));
    });
}

/// With no time, it runs one tick.
py::list advance(Host& host, std::optional<double> seconds) {
    return host.run([&](World& world) {
        const Elapsed elapsed = seconds ? world.advance(*seconds) : world.step();
        if (elapsed.error) raise(*elapsed.error);
        py::list events;
        for (const Event& event : elapsed) events.append(to_python(event));
        return events;
    });
}

py::list misfits_of(Result<Restored> outcome) {
    const Restored restored = or_raise(std::move(outcome));
    py::list misfits;
    for (const Error& misfit : restored.misfits) misfits.append(to_python(misfit));
    return misfits;
}

void bind_saves(py::class_<Host, std::shared_ptr<Host>>& bound) {
    bound.def("save", [](Host& host, const Path& file) {
        return host.read([&](World& world) { return save_to_file(world, file); });
    });
    bound.def("to_bytes", [](Host& host) { return py::bytes(or_raise(host.read(save_to_bytes))); });
    bound.def("restore", [](Host& host, const Path& file) {
        return misfits_of(host.run([&](World& world) { return restore_from_file(world, file); }));
    });
    bound.def("restore_bytes", [](Host& host, const std::string& bytes) {
        return misfits_of(host.run([&](World& world) { return restore_from_bytes(world, bytes); }));
    });
    bound.def("reload", [](Host& host) { return misfits_of(host.run([](World& world) { return reload(world); })); });
    bound.def("state_hash", [](Host& host) { return host.run(state_hash); });
}

py::dict describe_cell(Host& host, MapId map, Cell cell) {
    return host.read([&](World& world) {
        const Things things = world.things_in(place_in(world, map, cell));
        const Landscape& land = world.level(map).landscape();
        const Ground ground = land.at(cell);
        return py::dict("solid"_a = ground.solid, "cost"_a = Cost::from_units(ground.cost).value(),
                        "terrain"_a = land.terrain_names()[ground.terrain], "actors"_a = things.actors,
                        "things"_a = things.placeables);
    });
}

void bind_levels(py::class_<Host, std::shared_ptr<Host>>& bound) {
    bound.def("load_level", [](Host& host, const Path& file) {
        return host.edit([&](World& world) { return world.load_map(file); });
    });
    bound.def("start_level",
              [](Host& host, MapId map) { return host.edit([&](World& world) { return world.start_map(map); }); });
    bound.def("level_file", [](Host& host, MapId map) {
        return host.read([&](World& world) { return level_of(world, map).map().file; });
    });
    bound.def("level_map", [](Host& host, MapId map) { return host.read([&](World&) { return host.copy_of(map); }); });
    bound.def("cell", describe_cell);
    bound.def("set_tile", [](Host& host, MapId map, Cell cell, const std::string& layer, std::uint32_t gid) {
        return host.edit([&](World& world) { return world.set_tile({map, cell}, layer, TileRef::from_stored(gid)); });
    });
    bound.def("set_cost", [](Host& host, MapId map, Cell cell, std::optional<double> cost) {
        return host.edit([&](World& world) { return world.set_cost({map, cell}, cost); });
    });
    bound.def("set_solid", [](Host& host, MapId map, Cell cell, std::optional<bool> solid) {
        return host.edit([&](World& world) { return world.set_solid({map, cell}, solid); });
    });
}

}  // namespace

void bind_world(py::module_& module) {
    auto bound = bind_class<Host>(module, "World");
    bound.def(py::init<>()).def("open", open_world).def("advance", advance);
    bound.def("call_back",
              [](Host& host, const py::function& function) { host.run([&](World&) { return function(); }); });
    bound.def("tick", [](Host& host) { return host.read(std::mem_fn(&World::tick)); });
    bound.def("properties",
              [](Host& host) { return host.read([](World& world) { return to_python(world.properties()); }); });
    bound.def("set_property", [](Host& host, const std::string& name, py::handle given) {
        const PropertyValue value = to_property(given);
        return host.edit([&](World& world) { return world.set_property(name, value); });
    });
    bind_saves(bound);
    bind_levels(bound);
}

}  // namespace tw::python
