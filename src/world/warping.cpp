#include <tilewalk/nav/places.hpp>

#include "simulation.hpp"

namespace tw {
namespace {

/// Where a crossing leads. An edge with no neighbour is only a wall, and gives an error with no cause.
Result<Location> far_side_of(Simulation& sim, const Crossing& crossing) {
    const Walker& walker = sim.walkers[crossing.actor.index];
    const Mover& mover = walker.fit->build.mover;
    if (crossing.warp != nullptr) {
        return sim.navigator.landing(walker.actor.at.map, *crossing.warp, mover).transform([&](Place place) {
            return sim.owner->spot(place, mover);
        });
    }
    const std::optional<Location> beyond = step_over_seam(sim.levels(), walker.actor.at, crossing.heading, mover);
    return beyond ? Result<Location>(*beyond) : fail(Error{});
}

void stay(Simulation& sim, const Crossing& crossing, const Error& reason) {
    Walker& walker = sim.walkers[crossing.actor.index];
    if (crossing.warp != nullptr) {
        walker.failed_warp = walker.actor.cell;
        sim.fresh_events.push_back(
            {.type = EventType::warp_failed, .actor = crossing.actor, .message = reason.message()});
    }
    if (!walker.actor.route.empty()) end_route(sim, crossing.actor, walker, EventType::blocked);
}

void carry_on(Simulation& sim, ActorId id, Walker& walker) {
    Itinerary& route = walker.actor.route;
    if (route.empty()) return;
    if (route.leg + 1 == route.journey.legs.size()) return end_route(sim, id, walker, EventType::arrived);
    ++route.leg;
    if (route.journey.legs[route.leg].map == walker.actor.at.map) return begin_leg(sim, walker);
    route = {};
}

void cross(Simulation& sim, const Crossing& crossing) {
    const ActorId id = crossing.actor;
    const Result<Location> landing = far_side_of(sim, crossing);
    if (!landing) return stay(sim, crossing, landing.error());
    // Starting a map runs the program's factory, which may add or remove anything.
    perform(sim, command::StartMap{landing->map});
    Walker* walker = sim.walkers.find(id);
    if (walker == nullptr) return;
    const Result<Position> feet = standing_room(sim, *landing, walker->fit->build);
    if (!feet) return stay(sim, crossing, feet.error());
    sim.report(EventType::warped, id);
    put(sim, id, {landing->map, *feet});
    carry_on(sim, id, *walker);
}

}  // namespace

void finish_crossings(Simulation& sim) {
    for (const Crossing& crossing : std::exchange(sim.crossings, {})) {
        Walker* walker = sim.walkers.find(crossing.actor);
        if (walker != nullptr && std::exchange(walker->warping, false)) cross(sim, crossing);
    }
}

}  // namespace tw
