#include "simulation.hpp"

namespace tw {
namespace {

/// Whether a body can follow a line with no check on the way. Each tick's place on a slanted line is rounded, so
/// there it needs a subpixel to spare.
bool can_glide(const Obstacles& obstacles, const Box& body, Position span) {
    const bool exact = span.x == 0 || span.y == 0 || std::abs(span.x) == std::abs(span.y);
    return exact ? !obstacles.sweep(body, span)
                 : !obstacles.overlap(body.grown(1)) && !obstacles.sweep(body.grown(1), span);
}

/// A point beside `spot` in the walker's lane, or as far towards it as there is room for; else `spot` itself.
Position aim_in_lane(const Obstacles& obstacles, const Walker& walker, Position spot, Position aside) {
    const Body& body = walker.fit->body;
    const Position feet = walker.actor.at.position;
    const std::optional<Hit> wall = obstacles.sweep(body.box_at(spot), aside);
    const Position beside = spot + (wall ? scaled(aside, wall->time) : aside);
    const bool usable = !obstacles.overlap(body.box_at(beside)) && !obstacles.sweep(body.box_at(feet), beside - feet);
    return usable ? beside : spot;
}

}  // namespace

void begin_stride(Simulation& sim, Walker& walker) {
    const Stage& stage = *walker.fit->stage;
    const Body& body = walker.fit->body;
    const Itinerary& route = walker.actor.route;
    const auto spot = [&](std::size_t index) { return body.spot(stage.cells(), walker.window.at(route, index)); };
    const Position feet = walker.actor.at.position;
    const bool on_route = route.next > 0;

    walker.waypoint = !on_route && !walker.bends.empty() ? walker.bends.front() : spot(route.next);
    const Position previous = on_route ? spot(route.next - 1) : feet;
    const Position way = walker.waypoint - previous;
    if (std::exchange(walker.way, way) != way && way != Position{})
        walker.actor.facing = direction_of(stage.cells().as_drawn(way));
    walker.may_dodge = on_route && route.next + 1 < walker.window.size() && walker.actor.crowding != Crowding::ignore;
    if (!walker.may_dodge) walker.lane = 0;

    // The route finder has already swept the body from each spot to the next.
    const bool square = stage.cells().boxes() && stage.cells().size().x == stage.cells().size().y;
    bool clear = on_route && square && feet == previous && walker.lane == 0 && walker.planned_at == sim.edits;
    Position to = walker.waypoint;
    if (!clear) {
        const Position aside = with_length(turned_right(way), walker.lane);
        sim.obstacles.clear();
        stage.landscape().gather(
            body, body.box_at(feet).united(body.box_at(to)).united(body.box_at(to + aside)).grown(1), sim.obstacles);
        to = sim.obstacles.empty() ? to + aside : aim_in_lane(sim.obstacles, walker, to, aside);
        clear = sim.obstacles.empty() || can_glide(sim.obstacles, body.box_at(feet), to - feet);
    }
    const auto distance = static_cast<std::int32_t>(length(to - feet));
    const Stride::Span span{static_cast<std::int32_t>(to.x - feet.x), static_cast<std::int32_t>(to.y - feet.y)};
    walker.stride = {to, span, distance, distance, clear ? sim.edits : 0, true};
}

void set_route(Simulation& sim, Walker& walker, Journey journey, std::vector<Position> bends) {
    walker.actor.route = {std::move(journey)};
    walker.planned_at = sim.edits;
    begin_leg(sim, walker);
    walker.bends = std::move(bends);
}

void begin_leg(Simulation& sim, Walker& walker) {
    Itinerary& route = walker.actor.route;
    const std::vector<Cell>& cells = route.journey.legs[route.leg].cells;
    route.next = 0;
    walker.stride = {};
    walker.window = LegWindow(route);
    walker.way = walker.waypoint = walker.retreat = {};
    walker.lane = walker.lane_changes = walker.stalled_ticks = walker.retreat_ticks = 0;
    walker.coasting = walker.may_dodge = false;
    walker.bends.clear();
    if (cells.size() < 2) return;

    // An actor that is already past the middle of its first cell does not turn back to it.
    const Landscape& landscape = walker.fit->stage->landscape();
    const Position feet = walker.actor.at.position;
    const Position first = walker.fit->body.spot(landscape.cells(), cells[0]);
    const Position second = walker.fit->body.spot(landscape.cells(), cells[1]);
    const bool past = dot(feet - first, second - first) >= 0;
    if (past && landscape.clear_way(walker.fit->body, feet, second, sim.obstacles)) route.next = 1;
}

}  // namespace tw
