#include "reins.hpp"

#include <cmath>

#include <tilewalk/nav/places.hpp>

namespace tw::net {
namespace {

/// An intention that begins a movement is held for this long, in case the next one comes a little later.
constexpr std::int64_t spare_ticks = 1;
constexpr int most_intentions_a_tick = 4;

bool makes_sense(const Intention& intention) {
    if (!intention.move) return true;
    if (const auto* steer = std::get_if<Steer>(&*intention.move))
        return std::isfinite(steer->direction.x) && std::isfinite(steer->direction.y);
    const auto* path = std::get_if<Path>(&*intention.move);
    return path == nullptr || (!path->cells.empty() && path->cells.size() <= longest_path);
}

bool can_reach(const World& world, ActorId hero, PlaceableId id) {
    const Location at = world.actor(hero)->at;
    const Landscape& landscape = world.level(at.map).landscape();
    const Placeable* thing = world.placeable(id);
    return thing != nullptr && thing->map == at.map &&
           within_reach(landscape, landscape.body_of(*world.mover_of(hero)), at.position, thing->base);
}

/// The way out of a nook between shapes takes a small search, so clients take turns at it.
bool must_feel_way(World& world, ActorId hero, const Intention& intention) {
    if (!intention.move || !std::holds_alternative<Path>(*intention.move)) return false;
    const Location at = world.actor(hero)->at;
    const Result<const NavGrid*> nav = world.navigator().grid(at.map, *world.mover_of(hero));
    return nav && !(*nav)->entry_cell(at.position);
}

}  // namespace

bool Reins::add(Intention intention, const World& world, ActorId hero) {
    if (!makes_sense(intention)) return false;
    const std::int64_t least_lag = world.tick() - intention.tick;
    const int second = world.ticks_per_second();
    if (waiting_.empty() && world.actor(hero)->idle()) lag_ = least_lag + spare_ticks;
    // What a hiccup added is given back a tick at a time.
    if (lag_ > least_lag + second / 10) --lag_;
    lag_ = std::min(lag_, least_lag + second / 2);
    waiting_.push_back(std::move(intention));
    return true;
}

bool Reins::carry_out(World& world, ActorId hero, Chronicle& chronicle, const Intention& intention) {
    const MapId map = world.actor(hero)->at.map;
    const bool same_map = chronicle.regions[map].tag == intention.map;
    if (intention.use) {
        const PlaceableId thing = chronicle.facts.find(map, *intention.use);
        return using_ = same_map && can_reach(world, hero, thing) && world.use(hero, thing);
    }
    if (world.actor(hero)->running != intention.running) world.set_running(hero, intention.running);
    if (intention.face) world.face(hero, *intention.face);
    if (!intention.move) return true;
    if (!same_map && !world.actor(hero)->route.empty() && ticks_held_ < world.ticks_per_second()) return false;
    const auto move = [&]<class Move>(const Move& it) {
        if constexpr (std::same_as<Move, Path>) {
            return on_path_ = same_map && world.apply(command::TakeRoute{hero, {map, it.cells, it.exit}});
        } else {
            // A step would let the rest of a path be walked first.
            if (std::exchange(on_path_, false) && std::same_as<Move, Step>) world.stop(hero);
            return world.order(hero, it).has_value();
        }
    };
    return std::visit(move, *intention.move);
}

void Reins::pull(World& world, ActorId hero, Chronicle& chronicle, bool& way_felt) {
    // A thing that slipped out of reach during the last tick must not be walked up to.
    if (std::exchange(using_, false) && std::holds_alternative<Use>(world.actor(hero)->order)) world.stop(hero);
    const std::int64_t now = world.tick();
    const int second = world.ticks_per_second();
    for (int count = 0; count < most_intentions_a_tick && !using_; ++count) {
        if (waiting_.empty() || waiting_.front().tick + lag_ > now) return;
        if (must_feel_way(world, hero, waiting_.front())) {
            if (now < may_feel_at_ || std::exchange(way_felt, true)) return;
            may_feel_at_ = now + second / 4;
        }
        // A hero that has had to go round someone gets to its warp or its door a little after the client's.
        const bool done = carry_out(world, hero, chronicle, waiting_.front());
        if (!done && !world.actor(hero)->route.empty() && ticks_held_++ < second) return;
        ticks_held_ = 0;
        last_lag_ = now - waiting_.front().tick;
        lag_ = std::min(last_lag_, now - waiting_.back().tick + second / 2);
        waiting_.pop_front();
        ++done_;
    }
}

Report Reins::report(const World& world, ActorId hero) const {
    const Actor& actor = *world.actor(hero);
    return {done_, static_cast<std::uint32_t>(world.tick() - last_lag_), actor.at.position, actor.facing, actor.idle()};
}

}  // namespace tw::net
