#include <tilewalk/collide/mover.hpp>

#include "simulation.hpp"

namespace tw {
namespace {

/// A planned route goes round every warp but the one that ends its leg, so a sidestep must not set off another.
bool may_warp(const Walker& walker) {
    const Itinerary& route = walker.actor.route;
    if (route.empty()) return true;
    const Leg& leg = route.journey.legs[route.leg];
    const bool ends_here = route.next + 1 >= leg.cells.size() && leg.cells.back() == walker.actor.cell;
    return ends_here && (leg.exit != Position{} || route.leg + 1 == route.journey.legs.size());
}

/// A warp with no direction fires only on entering a cell, so that an actor who lands on one is not sent back.
void try_warp(Simulation& sim, ActorId id, Walker& walker, Position heading, bool just_entered) {
    const Level& level = walker.fit->stage->level;
    if (level.warps().empty() || walker.failed_warp == walker.actor.cell) return;
    const Warp* warp = level.warp_at(walker.actor.cell, walker.fit->build.mover, heading);
    if (warp == nullptr || (!warp->direction && !just_entered) || !may_warp(walker)) return;
    walker.warping = true;
    sim.crossings.push_back({id, warp});
}

/// Calls `move(piece)` with pieces of at most half a cell that add up to `offset`, until it returns false.
template <class Move>
void in_pieces(const Walker& walker, Position offset, Move move) {
    const std::int64_t longest = std::max(std::abs(offset.x), std::abs(offset.y));
    const std::int64_t half_cell = walker.fit->stage->half_cell;
    const std::int64_t count = longest <= half_cell ? 1 : longest / half_cell + 1;
    Position done;
    for (std::int64_t i = 1; i <= count && !walker.warping; ++i) {
        const Position reached =
            i == count ? offset : scaled(offset, static_cast<double>(i), static_cast<double>(count));
        if (!move(reached - std::exchange(done, reached))) return;
    }
}

void shift_feet(Simulation& sim, ActorId id, Walker& walker, Position offset) {
    const Position from = walker.actor.at.position;
    if (!shift_within_cell(sim, id.index, walker, offset)) after_shift(sim, id, walker, from);
}

void gather_obstacles(Simulation& sim, std::uint32_t index, const Walker& walker, const Box& reach) {
    const Stage& stage = *walker.fit->stage;
    sim.obstacles.clear();
    stage.landscape().gather(walker.fit->body, reach, sim.obstacles);
    if (!stage.crowd.has_blockers() || walker.actor.crowding == Crowding::ignore) return;
    stage.crowd.for_each(sim.presences, reach, [&](std::uint32_t other, const Presence& presence) {
        if (other != index && presence.crowding == Crowding::block) sim.obstacles.add(presence.box);
    });
}

/// Whether an actor has met the edge of a map that may have a neighbour, and is free to cross.
bool at_seam(const Simulation& sim, const Walker& walker, Position heading) {
    const Stage& stage = *walker.fit->stage;
    const Itinerary& route = walker.actor.route;
    const bool leaving = route.empty() || route.next >= route.journey.legs[route.leg].cells.size();
    if (!leaving || !sim.levels().has_seams(stage.id)) return false;
    // Whether a jagged edge lies ahead is left to the crossing itself.
    if (!stage.cells().boxes())
        return !stage.landscape().bounds().grown(-2).contains(walker.actor.cell) || stage.level.map().infinite;
    const Position half = scaled(walker.fit->body.size(), 0.5) + Position{2, 2};
    const Position beyond = walker.actor.at.position + Position{half.x * heading.x, half.y * heading.y};
    return !stage.landscape().holds(stage.cells().cell_at(beyond));
}

}  // namespace

void after_shift(Simulation& sim, ActorId id, Walker& walker, Position from) {
    Actor& actor = walker.actor;
    Stage& stage = *walker.fit->stage;
    const Cell cell = stage.cells().cell_at(actor.at.position);
    const bool same_cell = cell == actor.cell;
    if (!same_cell) {
        stage.crowd.move(sim.presences, id.index, std::exchange(actor.cell, cell), cell);
        if (!stage.level.warps().empty()) {
            walker.failed_warp.reset();
            try_warp(sim, id, walker, actor.at.position - from, true);
        }
    }
    if (walker.near_trigger || (!same_cell && !stage.triggers.empty())) cross_triggers(sim, id, walker, from);
}

void glide(Simulation& sim, ActorId id, Walker& walker, Position offset) {
    in_pieces(walker, offset, [&](Position piece) {
        shift_feet(sim, id, walker, piece);
        return true;
    });
}

void push(Simulation& sim, ActorId id, Walker& walker, Position wish, std::int64_t nudge) {
    try_warp(sim, id, walker, wish, false);
    in_pieces(walker, wish, [&](Position piece) {
        const Box body = sim.presences[id.index].box;
        gather_obstacles(sim, id.index, walker, reach_of(body, piece, nudge));
        const Move move = move_box(body, piece, sim.obstacles, nudge);
        shift_feet(sim, id, walker, move.offset);
        if (move.contact == Position{} || walker.warping) return true;
        try_warp(sim, id, walker, piece, false);
        const Position heading = walker.fit->stage->cells().boxes() ? signs(move.contact) * -1 : wish;
        if (!walker.warping && at_seam(sim, walker, heading)) {
            walker.warping = true;
            sim.crossings.push_back({.actor = id, .heading = heading});
        }
        return move.offset != Position{};
    });
}

}  // namespace tw
