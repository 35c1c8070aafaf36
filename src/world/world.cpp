#include <array>
#include <cmath>
#include <format>

#include <tilewalk/nav/places.hpp>

#include "simulation.hpp"

namespace tw {
namespace {

constexpr double longest_catch_up_seconds = 0.25;
/// The share of a tick's time that may go into preparing the route finder.
constexpr double preparing_share = 0.1;

Result<Location> find_start(Navigator& navigator, const Mover& mover) {
    const Level& level = navigator.levels()[MapId{}];
    if (const auto marked = level.marked_start()) return Location{{}, *marked};
    return navigator.grid({}, mover).transform([&](const NavGrid* nav) {
        return Location{{}, nav->spot(choose_start(*nav).value_or(level.landscape().bounds().centre()))};
    });
}

Result<ActorDef> define_hero(World& world) {
    const Rules::Hero& rules = world.levels().rules().hero;
    const Result<Location> start = find_start(world.navigator(), rules.mover);
    if (!start) return fail(start.error());
    ActorDef hero{.at = *start, .name = "hero", .mover = rules.mover, .speed = rules.speed};
    if (rules.tileset.empty()) {
        const auto& objects = world.level().objects();
        const auto marker = std::ranges::find(objects, ObjectRole::start, &LevelObject::role);
        if (marker != objects.end() && marker->kind && marker->kind->is_character()) hero.look = marker->kind;
        return hero;
    }
    Result<std::shared_ptr<const Kind>> look = world.load_kind(rules.tileset);
    if (!look) return fail(look.error());
    if (!(*look)->is_character()) return fail("a hero needs states such as stand_south or walk_west", rules.tileset);
    hero.look = std::move(*look);
    return hero;
}

}  // namespace

const char* to_string(EventType type) {
    constexpr std::array names{"arrived", "arrived_near", "no_route", "blocked",       "entered",  "left",
                               "warped",  "warp_failed",  "used",     "state_changed", "displaced"};
    return names[static_cast<std::size_t>(type)];
}

int Simulation::random_below(int count) {
    // A linear congruential generator with Knuth's constants, whose high bits are good enough for strolling.
    random_state = random_state * 6364136223846793005U + 1442695040888963407U;
    return static_cast<int>(((random_state >> 32) * static_cast<std::uint64_t>(count)) >> 32);
}

World::World(std::unique_ptr<Simulation> simulation)
    : sim_(std::move(simulation)), identity_(std::make_shared<char>()) {
    sim_->owner = this;
}
World::World(World&& other) noexcept { *this = std::move(other); }

World& World::operator=(World&& other) noexcept {
    identity_ = std::move(other.identity_);
    sim_ = std::move(other.sim_);
    if (sim_) sim_->owner = this;
    return *this;
}

World::~World() = default;

Result<World> World::load(const std::filesystem::path& file, WorldOptions options) {
    Result<LevelSet> levels = LevelSet::open(file, options.maps);
    return begin(std::move(levels), std::move(options));
}

Result<World> World::from(Map map, WorldOptions options) {
    Result<LevelSet> levels = LevelSet::from(std::move(map), options.maps);
    return begin(std::move(levels), std::move(options));
}

Result<> check_options(const WorldOptions& options) {
    if (options.ticks_per_second < 1 || options.ticks_per_second > 1000)
        return fail("ticks_per_second must be from 1 to 1000");
    if (options.route_cells_per_tick < 1) return fail("route_cells_per_tick must be 1 or more");
    return {};
}

Result<World> Simulation::unstarted_world(LevelSet levels, WorldOptions options) {
    if (const Result<> sound = check_options(options); !sound) return fail(sound.error());
    World world(std::make_unique<Simulation>(std::move(levels), std::move(options)));
    Result<ActorDef> hero = define_hero(world);
    if (!hero) return fail(hero.error());
    world.sim_->hero = std::move(*hero);
    return world;
}

Result<World> World::begin(Result<LevelSet> levels, WorldOptions options) {
    if (!levels) return fail(levels.error());
    Result<World> world = Simulation::unstarted_world(std::move(*levels), std::move(options));
    if (world) world->start_map({});
    return world;
}

void World::run_tick() {
    sim_->tell([&](Observer& observer) { observer.before_tick(*this); });
    // Files are read only in the first and the last of these, when no actor is part of the way through a move.
    plan_routes(*sim_);
    ++sim_->tick;
    run_state_timers(*sim_);
    sim_->movement.run(*sim_);
    finish_crossings(*sim_);
    sim_->tell([&](Observer& observer) { observer.after_tick(*this); });
}

Elapsed World::run_ticks(int ticks) {
    for (int i = 0; i < ticks; ++i) run_tick();
    if (ticks > 0) sim_->navigator.prepare(static_cast<std::int64_t>(preparing_share * 1e6 / ticks_per_second()));
    sim_->delivered_events.clear();
    std::swap(sim_->delivered_events, sim_->fresh_events);
    return {sim_->delivered_events, ticks};
}

Result<int> take_due_ticks(Simulation& sim, double seconds) {
    if (std::isnan(seconds) || seconds < 0) return fail(std::format("cannot advance by {} seconds", seconds));
    const int rate = sim.options.ticks_per_second;
    const double most_ticks = std::max(1.0, longest_catch_up_seconds * rate);
    // Without the allowance, sixty calls with a sixtieth of a second could come to 59 ticks.
    constexpr double allowance = 1e-6;
    const double ticks = sim.spare_ticks + std::min(seconds * rate, most_ticks);
    const double whole = std::floor(ticks + allowance);
    sim.spare_ticks = ticks - whole;
    return static_cast<int>(whole);
}

Elapsed World::advance(double seconds) {
    const Result<int> ticks = take_due_ticks(*sim_, seconds);
    return ticks ? run_ticks(*ticks) : Elapsed{.error = ticks.error()};
}

Elapsed World::step() { return run_ticks(1); }

std::int64_t World::tick() const { return sim_->tick; }
int World::ticks_per_second() const { return sim_->options.ticks_per_second; }
double World::tick_fraction() const { return std::max(0.0, sim_->spare_ticks); }
const Properties& World::properties() const { return sim_->properties; }
const LevelSet& World::levels() const { return sim_->navigator.levels(); }
Navigator& World::navigator() { return sim_->navigator; }
Location World::start() const { return sim_->hero.at; }
const ActorDef& World::hero_def() const { return sim_->hero; }

}  // namespace tw
