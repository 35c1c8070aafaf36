#include <algorithm>

#include "simulation.hpp"

namespace tw {
namespace {

void move_feet_to(Simulation& sim, ActorId id, Walker& walker, const std::vector<PlaceableId>& near, Position feet) {
    const auto holds_feet = [&](PlaceableId trigger) {
        const Thing* thing = sim.things.find(trigger);
        return thing != nullptr && thing->placeable.area && thing->placeable.area->contains(feet);
    };
    std::erase_if(walker.inside, [&](PlaceableId trigger) {
        if (holds_feet(trigger)) return false;
        sim.report(EventType::left, id, trigger);
        return true;
    });
    for (const PlaceableId trigger : near) {
        if (!holds_feet(trigger) || std::ranges::contains(walker.inside, trigger)) continue;
        walker.inside.push_back(trigger);
        sim.report(EventType::entered, id, trigger);
    }
}

}  // namespace

void cross_triggers(Simulation& sim, ActorId id, Walker& walker, Position from) {
    const Stage& stage = *walker.fit->stage;
    const Position to = walker.actor.at.position;
    std::vector<PlaceableId>& near = sim.near_triggers;
    near.clear();
    stage.triggers.for_each(stage.cells().box(walker.actor.cell).grown(stage.half_cell + subpixels),
                            [&](std::uint32_t index) { near.push_back(sim.things.id_at(index)); });
    std::ranges::sort(near);
    walker.near_trigger = !near.empty();

    // Pixel by pixel, so that a fast actor does not jump a thin trigger.
    const std::int64_t samples = walker.near_trigger ? length(to - from) / subpixels + 1 : 1;
    for (std::int64_t i = 1; i <= samples; ++i) {
        move_feet_to(sim, id, walker, near,
                     from + scaled(to - from, static_cast<double>(i), static_cast<double>(samples)));
    }
}

void leave_triggers(Simulation& sim, ActorId id, Walker& walker) {
    for (const PlaceableId trigger : std::exchange(walker.inside, {})) sim.report(EventType::left, id, trigger);
}

void review_triggers(Simulation& sim, Stage& stage, const Box& area) {
    const std::int64_t cell = std::max(stage.cells().size().x, stage.cells().size().y);
    for (const ActorId id : actors_in(sim, stage, area.grown(2 * cell + subpixels))) {
        Walker& walker = sim.walkers[id.index];
        cross_triggers(sim, id, walker, walker.actor.at.position);
    }
}

}  // namespace tw
