#include "movement.hpp"

#include <hwy/cache_control.h>

#include "simulation.hpp"

namespace tw {
namespace {

constexpr std::uint32_t batch = 512;

// In a large crowd the time goes in waiting for memory, so each phase asks early for what a later one will need.
// These must be inlined: g++ drops a call that does nothing but prefetch.

HWY_INLINE void prefetch_for_coasting(const Simulation& sim, std::uint32_t index, std::uint64_t turns) {
    if (index >= sim.walkers.capacity()) return;
    const Walker& walker = sim.walkers[index];
    hwy::Prefetch(&walker);
    hwy::Prefetch(&walker.actor);
    hwy::Prefetch(&sim.presences[index]);
    if ((turns >> index % 64 & 1) != 0) hwy::Prefetch(&walker.waypoint);
}

HWY_INLINE void prefetch_for_new_cell(const Simulation& sim, std::uint32_t index, const Walker& walker) {
    for (const std::uint32_t* row : walker.fit->stage->crowd.rows_round(walker.actor.cell)) hwy::Prefetch(row);
    for (const std::uint32_t link : {sim.presences[index].next, sim.presences[index].previous})
        hwy::Prefetch(&sim.presences[std::max(link, 1U) - 1]);
}

HWY_INLINE void prefetch_for_new_stride(const Walker& walker) {
    constexpr std::size_t line = 64;
    hwy::Prefetch(&walker.actor.route.journey.legs);
    hwy::Prefetch(&walker.actor.route.leg);
    for (const char* at = reinterpret_cast<const char*>(&walker.waypoint);
         at < reinterpret_cast<const char*>(&walker.failed_warp); at += line)
        hwy::Prefetch(at);
}

}  // namespace

/// Most ticks of a walk only move an actor along a clear stride, which concerns no one else. Others are put off.
void Movement::coast(Simulation& sim, std::uint32_t index) {
    Walker& walker = sim.walkers[index];
    Stride& stride = walker.stride;
    const auto [pace, remainder] = pace_and_remainder(sim, walker);
    if (!walker.coasting || !stride.begun || stride.left <= pace || stride.clear_at != sim.edits ||
        walker.near_trigger || walker.fit->stage->crowd.has_blockers()) {
        prefetch_for_new_stride(walker);
        return eventful_.push_back(index);
    }

    Actor& actor = walker.actor;
    walker.pace_remainder = remainder;
    stride.left -= static_cast<std::int32_t>(pace);
    actor.previous_feet = actor.at.position;
    actor.moved_at = sim.tick;
    const Position offset = stride.position() - actor.at.position;
    sim.presences[index].velocity = offset;
    if (shift_within_cell(sim, index, walker, offset)) return;
    prefetch_for_new_cell(sim, index, walker);
    left_their_cells_.push_back(index);
}

void Movement::run(Simulation& sim) {
    constexpr std::uint64_t everyone = ~std::uint64_t{0};
    const std::uint64_t turns = Lookout::whose_turn(sim);
    for (std::uint32_t first = 0; first < sim.walkers.capacity(); first += batch) {
        lookout_.look_ahead(sim, first, first + batch, turns);
        sim.busy.for_each(first, first + batch, everyone, [&](std::uint32_t index) {
            prefetch_for_coasting(sim, index + batch, turns);
            coast(sim, index);
        });
        for (const std::uint32_t index : left_their_cells_) {
            Walker& walker = sim.walkers[index];
            after_shift(sim, sim.walkers.id_at(index), walker, walker.actor.previous_feet);
        }
        for (const std::uint32_t index : eventful_) move_actor(sim, index);
        left_their_cells_.clear();
        eventful_.clear();
    }
}

}  // namespace tw
