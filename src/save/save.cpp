#include <tilewalk/save/save.hpp>

#include "envelope.hpp"
#include "simulation.hpp"
#include "snapshot.hpp"

namespace tw {
namespace {

Result<std::string> sealed_save(const World& world, const std::filesystem::path& file) {
    return wire::take_snapshot(world).and_then(
        [&](const std::string& snapshot) { return wire::seal(wire::FileKind::save, snapshot, world.levels(), file); });
}

}  // namespace

Result<std::string> save_to_bytes(const World& world) { return sealed_save(world, {}); }

Result<> save_to_file(const World& world, const std::filesystem::path& file) {
    return sealed_save(world, file).and_then([&](const std::string& bytes) { return wire::write_whole(file, bytes); });
}

Result<Restored> restore_from_bytes(World& world, std::string_view bytes) {
    return wire::unseal(wire::FileKind::save, bytes).and_then([&](const wire::Unsealed& save) {
        return wire::restore_snapshot(world, save.contents, Simulation::of(world).options, wire::Purpose::load);
    });
}

Result<Restored> restore_from_file(World& world, const std::filesystem::path& file) {
    return wire::with_bytes_of(file, [&](std::string_view bytes) { return restore_from_bytes(world, bytes); });
}

Result<Restored> reload(World& world, std::optional<LevelSetOptions> maps) {
    WorldOptions options = Simulation::of(world).options;
    if (maps) options.maps = std::move(*maps);
    return wire::take_snapshot(world).and_then([&](const std::string& snapshot) {
        return wire::restore_snapshot(world, snapshot, std::move(options), wire::Purpose::reload);
    });
}

}  // namespace tw
