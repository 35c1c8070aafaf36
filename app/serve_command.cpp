#include "serve_command.hpp"

#include <format>

#include <nlohmann/json.hpp>

#include <tilewalk/base/text.hpp>
#include <tilewalk/save/save.hpp>

#include "demo.hpp"
#include "interruption.hpp"
#include "open_world.hpp"
#include "play_outcome.hpp"

namespace tw::app {
namespace {

std::filesystem::path save_file_of(const ServeOptions& options, const World& world) {
    if (options.no_save) return {};
    if (!options.save.empty()) return path_from_utf8(options.save);
    return world.levels().opened_file().stem() += "-server.save";
}

Result<> resume_or_begin(World& world, const std::filesystem::path& save, int crowd) {
    std::error_code unreadable;
    if (!std::filesystem::exists(save, unreadable))
        return add_crowd(world, {{}, world.level().cells().cell_at(world.start().position)}, crowd);
    return load_save(world, save).transform([&] {
        print_message(std::format("resuming {} at tick {}", to_utf8(save), world.tick()));
    });
}

void announce(net::Server& server, const net::Notice& notice) {
    const std::string who = notice.name.empty() ? "a guest" : notice.name;
    if (notice.type == net::NoticeType::refused) print_message("a client was refused: " + notice.text);
    if (notice.type != net::NoticeType::joined && notice.type != net::NoticeType::left) return;
    const bool joined = notice.type == net::NoticeType::joined;
    print_message(joined ? who + " joined" : std::format("{} left: {}", who, notice.text));
    for (const ActorId hero : server.heroes()) {
        if (hero != notice.hero) server.send(hero, who + (joined ? " has joined." : " has left."));
    }
}

void play_demo(World& world, net::Server& server, const Event& event) {
    if (!event.thing || !std::ranges::contains(server.heroes(), event.actor)) return;
    if (const std::string line = react_in_demo(world, event); !line.empty()) server.send(event.actor, line);
}

void run_until_stopped(World& world, net::Server& server, const ServeOptions& options,
                       const std::filesystem::path& save) {
    const std::int64_t first_tick = world.tick();
    std::int64_t saved_at = first_tick;
    std::size_t maps_seen = world.levels().size();
    while (!DeferredInterruption::requested() && (!options.ticks || world.tick() - first_tick < *options.ticks)) {
        for (const Event& event : server.wait_and_advance()) {
            if (options.map.file.empty()) play_demo(world, server, event);
        }
        for (const net::Notice& notice : server.notices()) announce(server, notice);
        print_warnings(world.levels(), std::exchange(maps_seen, world.levels().size()));
        if (save.empty() ||
            static_cast<double>(world.tick() - saved_at) < options.save_every * world.ticks_per_second())
            continue;
        saved_at = world.tick();
        // A full disk is no reason to throw the players out.
        if (const Result<> saved = save_to_file(world, save); !saved) print_message(saved.error().message());
    }
}

}  // namespace

Result<Answer> run_serve(const ServeOptions& options) {
    Result<World> world = open_world_with_no_hero(options.map, options.hero);
    if (!world) return fail(world.error());
    const std::filesystem::path save = save_file_of(options, *world);
    if (const Result<> ready = resume_or_begin(*world, save, options.crowd); !ready) return fail(ready.error());
    print_warnings(world->levels());
    Result<net::Server> server = net::Server::open(*world, options.server);
    if (!server) return fail(server.error());

    const DeferredInterruption interruption(DeferredInterruption::Then::exit_normally);
    const auto write_save = [&] { return save.empty() ? Result<>{} : save_to_file(*world, save); };
    // A file that cannot be written is better found out now.
    if (const Result<> saved = write_save(); !saved) return fail(saved.error());
    print_message("listening on " + server->address());
    run_until_stopped(*world, *server, options, save);
    if (const Result<> saved = write_save(); !saved) return fail(saved.error());

    if (options.json) {
        nlohmann::ordered_json outcome{{"ticks", world->tick()},
                                       {"save", save.empty() ? nullptr : nlohmann::ordered_json(to_utf8(save))}};
        outcome.update(census_of(*world));
        print_json(outcome);
    } else {
        print_line(
            std::format("stopped at tick {}{}", world->tick(), save.empty() ? "" : ", and saved in " + to_utf8(save)));
    }
    return Answer::yes;
}

}  // namespace tw::app
