#include <algorithm>
#include <cmath>

#include "simulation.hpp"

namespace tw {
namespace {

std::int64_t pace_of(const Simulation& sim, Walker& walker) {
    const auto [pace, remainder] = pace_and_remainder(sim, walker);
    walker.pace_remainder = remainder;
    return pace;
}

/// A direction as drawn, as a movement in map space.
Position movement_along(const CellGeometry& cells, WorldPoint direction, std::int64_t distance) {
    const double longer = std::max(std::abs(direction.x), std::abs(direction.y));
    const WorldPoint long_enough_to_round = WorldPoint{direction.x / longer, direction.y / longer} * 4096;
    return with_length(to_position(cells.from_drawn(long_enough_to_round)), distance);
}

void steer(Simulation& sim, ActorId id, Walker& walker, WorldPoint direction, std::int64_t pace) {
    walker.actor.facing = direction_of(direction);
    push(sim, id, walker, movement_along(walker.fit->stage->cells(), direction, pace), walker.fit->nudge);
}

/// The neighbour that lies most nearly in a direction as drawn. Of two that lie equally near, the more clockwise.
Cell neighbour_towards(const NavGrid& nav, Cell from, Direction direction) {
    const WorldPoint wanted = offset_of(direction);
    return std::ranges::max(nav.grid().topology().neighbours(from), {}, [&](Cell cell) {
        const WorldPoint way = nav.level().cells().as_drawn(nav.spot(cell) - nav.spot(from));
        const double agreement = (way.x * wanted.x + way.y * wanted.y) / std::sqrt(way.x * way.x + way.y * way.y);
        return std::pair(agreement, wanted.x * way.y - wanted.y * way.x);
    });
}

/// The leg for one step, which may set off a warp or leave the map; nothing if the way is shut.
std::optional<Leg> step_leg(Simulation& sim, const Walker& walker, Direction direction) {
    const Location at = walker.actor.at;
    const Result<const NavGrid*> found = sim.navigator.grid(at.map, walker.fit->build.mover);
    const std::optional<Cell> from = found ? (*found)->entry_cell(at.position) : std::nullopt;
    if (!from) return std::nullopt;
    const NavGrid& nav = **found;
    const Cell to = neighbour_towards(nav, *from, direction);
    const Position heading = nav.spot(to) - nav.spot(*from);

    const Warp* underfoot = nav.level().warp_at(*from, nav.mover(), heading);
    if (underfoot && underfoot->direction && !walker.failed_warp) return Leg{at.map, {*from}, heading};
    if (nav.grid().can_step(*from, to) || std::ranges::contains(nav.approaches(*from), to, &Approach::cell)) {
        return Leg{at.map, {*from, to}};
    }
    const bool off_the_map = !nav.open(to) && sim.levels().has_seams(at.map) &&
                             !nav.level().landscape().holds(*from + (to - *from) * nav.body().span());
    return off_the_map ? std::optional(Leg{at.map, {*from}, heading}) : std::nullopt;
}

/// Starts the next step of a `Step` order, and returns whether there is one.
bool begin_step(Simulation& sim, ActorId id, Walker& walker) {
    auto* step = std::get_if<Step>(&walker.actor.order);
    if (step == nullptr || !walker.actor.route.empty() || walker.warping) return false;
    const std::optional<Direction> direction = step->keep_going ? step->direction : std::exchange(step->direction, {});
    std::optional<Leg> leg = direction ? step_leg(sim, walker, *direction) : std::nullopt;
    if (direction) walker.actor.facing = *direction;
    if (!leg) {
        if (direction) sim.report(EventType::blocked, id);
        walker.actor.order = Idle{};
        return false;
    }
    set_route(sim, walker, {.status = RouteStatus::found, .legs = {std::move(*leg)}});
    return true;
}

void note_movement(Simulation& sim, std::uint32_t index, Walker& walker, Position from) {
    Actor& actor = walker.actor;
    const bool moved = actor.at.position != from;
    sim.presences[index].velocity = actor.at.position - from;
    if (moved) {
        actor.previous_feet = from;
        actor.moved_at = sim.tick;
    }
    // One tick without movement, as between two routes, is no reason to stand still in the picture.
    if (!moved && actor.moved_at + 1 == sim.tick && !actor.idle()) return;
    const Gait gait = !moved ? Gait::stand : actor.running ? Gait::run : Gait::walk;
    if (std::exchange(actor.gait, gait) != gait && !actor.own_state) actor.animation_began = sim.tick - 1;
    if (!moved && (actor.idle() || walker.waiting())) sim.busy.erase(index);
}

bool can_coast(const Walker& walker) {
    const Fit& fit = *walker.fit;
    const std::int64_t pace = walker.pace().whole;
    return !walker.actor.route.empty() && walker.stride.begun && !walker.warping && walker.retreat_ticks == 0 &&
           pace > 1 && pace < fit.stage->half_cell &&
           (walker.coasting || !std::holds_alternative<Follow>(walker.actor.order));
}

}  // namespace

void move_actor(Simulation& sim, std::uint32_t index) {
    Walker& walker = sim.walkers[index];
    const ActorId id = sim.walkers.id_at(index);
    if (!walker.coasting) think(sim, id, walker);

    const Position from = walker.actor.at.position;
    if (const auto* order = walker.coasting ? nullptr : std::get_if<Steer>(&walker.actor.order)) {
        steer(sim, id, walker, order->direction, pace_of(sim, walker));
    } else if (!walker.actor.route.empty() || begin_step(sim, id, walker)) {
        std::int64_t left = walk(sim, id, walker, pace_of(sim, walker));
        while (left > 0 && begin_step(sim, id, walker)) left = walk(sim, id, walker, left);
        if (walker.actor.route.empty() && !walker.warping) think(sim, id, walker);
    }
    note_movement(sim, index, walker, from);
    walker.coasting = walker.actor.moved_at == sim.tick && can_coast(walker);
}

}  // namespace tw
