#include "play_command.hpp"

#include <algorithm>

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include <tilewalk/base/text.hpp>
#include <tilewalk/nav/named_place.hpp>
#include <tilewalk/player/window.hpp>
#include <tilewalk/raster/rasterizer.hpp>
#include <tilewalk/save/state_hash.hpp>
#include <tilewalk/view/overlays.hpp>

#include "demo.hpp"
#include "play_world.hpp"

namespace tw::app {
namespace {

Result<> send_hero(Player& player, std::string_view place) {
    World& world = player.world();
    return find_place(world.navigator().levels(), place)
        .and_then([&](const NamedPlace& named) {
            return target_of(world.navigator(), named, *world.mover_of(player.hero()));
        })
        .and_then([&](const Target& target) { return player.walk_to(target); });
}

/// Runs for `ticks` or else until the hero stops, and returns the places that it went through.
std::vector<Place> run_off_screen(Player& player, std::optional<std::int64_t> ticks) {
    const World& world = player.world();
    std::vector<Place> trail{world.actor(player.hero())->place()};
    while (ticks ? world.tick() < *ticks : !world.actor(player.hero())->idle()) {
        player.advance(1.0 / world.ticks_per_second());
        const Actor& hero = *world.actor(player.hero());
        if (hero.place() != trail.back()) trail.push_back(hero.place());
    }
    return trail;
}

Result<> save_frame(View& view, const World& world, const std::filesystem::path& file) {
    view.forget_uploads();
    const DrawList& frame = view.frame(world);
    if (view.error()) return fail(*view.error());
    return save_png(Rasterizer().draw(frame), file);
}

/// The whole of the hero's map with its trail, in a file of the current folder that did not exist before.
Result<> save_walk(const World& world, const std::vector<Place>& trail) {
    constexpr double longest_side = 2048;
    const Level& level = world.level(trail.back().map);
    const WorldRect whole = level.map().projection.box(level.landscape().bounds());
    const double fitting = longest_side / std::max(whole.width, whole.height);
    const double zoom = fitting >= 1 ? std::min(3.0, std::floor(fitting)) : fitting;
    View view({{static_cast<int>(whole.width * zoom), static_cast<int>(whole.height * zoom)}, zoom});
    view.camera().look_at(trail.back().map, whole.centre());
    std::vector<Cell> cells;
    for (auto place = trail.rbegin(); place != trail.rend() && place->map == trail.back().map; ++place)
        cells.push_back(place->cell);
    std::ranges::reverse(cells);
    view.add_layer(level.layer_roles().actor_index, [&](const Drawing& drawing) {
        draw_route(drawing.canvas, level.map().projection, cells, {255, 64, 96});
    });

    std::filesystem::path file = "tilewalk-walk.png";
    for (int number = 2; std::filesystem::exists(file); ++number) file = fmt::format("tilewalk-walk-{}.png", number);
    return save_frame(view, world, file).map([&] {
        print_message("a picture of the walk is in " + to_utf8(identity_of(file)));
    });
}

Result<> play_without_display(Player& player, const PlayOptions& options, const Error& reason) {
    const bool to_exit = options.walk_to.empty() && player.world().level().find_object("exit") != nullptr;
    print_message(reason.cause +
                  (to_exit ? ", so the hero walks to the exit off screen" : ", so this runs off screen"));
    if (const Result<> sent = to_exit ? send_hero(player, "exit") : Result<>{}; !sent) return sent;
    const std::vector<Place> trail = run_off_screen(player, options.ticks);
    return options.screenshot.empty() ? save_walk(player.world(), trail) : Result<>{};
}

void print_outcome(const World& world, ActorId id, bool json) {
    const Actor& hero = *world.actor(id);
    const std::string map = to_utf8(world.level(hero.at.map).map().file);
    const MapPoint feet = to_map_point(hero.at.position);
    if (!json)
        return print_line(fmt::format("after {} the hero is at {},{} of {}", counted(world.tick(), "tick"), hero.cell.x,
                                      hero.cell.y, map));
    print_json({{"ticks", world.tick()},
                {"map", map},
                {"cell", {hero.cell.x, hero.cell.y}},
                {"feet", {feet.x, feet.y}},
                {"state_hash", fmt::format("{:016x}", state_hash(world))}});
}

/// Tells the terminal what becomes of the hero, and remembers whether it got where it was last sent.
class Commentary {
public:
    explicit Commentary(const World& world) : maps_seen_(world.levels().size()) {}

    void note(Player& player, const Event& event) {
        const World& world = player.world();
        print_warnings(world.levels(), std::exchange(maps_seen_, world.levels().size()));
        if (event.actor != player.hero()) return;
        const Actor& hero = *world.actor(event.actor);
        const std::string cell = fmt::format("{},{}", hero.cell.x, hero.cell.y);
        switch (event.type) {
            case EventType::arrived: return print_message("arrived at " + cell);
            case EventType::displaced:
                return print_message("the hero was inside something solid, and has been moved to " + cell);
            case EventType::warped: return print_message("now on " + to_utf8(world.level(hero.at.map).map().file));
            case EventType::arrived_near:
            case EventType::no_route:
            case EventType::blocked: fell_short_ = true; return;
            default: return;
        }
    }
    [[nodiscard]] bool fell_short() const { return fell_short_; }

private:
    std::size_t maps_seen_;
    bool fell_short_ = false;
};

}  // namespace

Result<Answer> run_play(const PlayOptions& options) {
    Result<PlayedWorld> played = load_played_world(options);
    if (!played) return fail(played.error());
    World& world = played->world;
    const bool demo = options.map.file.empty();
    const Size size{options.size.first, options.size.second};
    Result<Window> window =
        options.headless ? fail(Error{})
                         : Window::open("Tilewalk: " + printable(to_utf8(world.level().map().file.filename())), size);

    Commentary commentary(world);
    const auto on_event = [&](Player& player, const Event& event) {
        commentary.note(player, event);
        if (demo) react_in_demo(player, event);
    };
    Player player(world, played->hero, {size, options.zoom, window.has_value(), on_event, print_message});
    Result<> done = options.walk_to.empty() ? Result<>{} : send_hero(player, options.walk_to);
    done = done.and_then([&]() -> Result<> {
        if (window) return window->run(player, options.ticks);
        if (!options.headless) return play_without_display(player, options, window.error());
        run_off_screen(player, options.ticks);
        return {};
    });
    if (done && !options.screenshot.empty())
        done = save_frame(player.view(), world, path_from_utf8(options.screenshot));
    if (!done) return fail(done.error());
    print_outcome(world, played->hero, options.json);
    return !window && commentary.fell_short() ? Answer::no : Answer::yes;
}

}  // namespace tw::app
