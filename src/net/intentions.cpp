#include "intentions.hpp"

namespace tw::net {

void Intentions::on_command(const World& /*world*/, const Command& command) {
    if (const auto* given = std::get_if<command::GiveOrder>(&command)) ordered_ |= given->actor == hero_;
    if (const auto* turn = std::get_if<command::Face>(&command); turn && turn->actor == hero_) face_ = turn->direction;
}

Intention Intentions::blank() {
    const MapId map = world_.actor(hero_)->at.map;
    if (!tag_ || tag_->first != map) tag_ = {map, tag_of(world_.levels(), map)};
    return {static_cast<std::uint32_t>(world_.tick()), tag_->second, running_};
}

std::optional<Path> Intentions::next_path(const Itinerary& route) {
    const Leg& leg = route.journey.legs[route.leg];
    const bool running_out =
        first_sent_ + longest_path < leg.cells.size() && route.next >= first_sent_ + longest_path / 2;
    if (leg_ == leg && !running_out) return std::nullopt;
    leg_ = leg;
    first_sent_ = std::max<std::size_t>(route.next, 1) - 1;
    const std::size_t end = std::min(first_sent_ + longest_path, leg.cells.size());
    return Path{{leg.cells.begin() + first_sent_, leg.cells.begin() + end},
                end == leg.cells.size() ? leg.exit : Position{}};
}

std::optional<Intention> Intentions::for_next_tick() {
    const Actor& hero = *world_.actor(hero_);
    const bool changed_pace = std::exchange(running_, hero.running) != hero.running;
    Intention intention = blank();
    intention.face = std::exchange(face_, {});
    const bool ordered = std::exchange(ordered_, false);
    if (ordered) leg_.reset();

    if (const auto* step = std::get_if<Step>(&hero.order)) {
        if (ordered) intention.move = *step;
    } else if (const auto* steer = std::get_if<Steer>(&hero.order)) {
        if (ordered) intention.move = *steer;
    } else if (!hero.route.empty()) {
        if (std::optional<Path> path = next_path(hero.route)) intention.move = std::move(*path);
    } else {
        if (ordered || (leg_ && leg_->cells.back() != hero.cell)) intention.move = Idle{};
        leg_.reset();
    }
    return changed_pace || intention.face || intention.move ? std::optional(std::move(intention)) : std::nullopt;
}

std::optional<Intention> Intentions::for_event(const Event& event, const Scenery& scenery) {
    if (event.actor != hero_) return std::nullopt;
    if (event.type == EventType::warped) leg_.reset();
    if (event.type != EventType::used) return std::nullopt;
    Intention intention = blank();
    intention.use = scenery.name_of(event.thing);
    return intention.use ? std::optional(std::move(intention)) : std::nullopt;
}

}  // namespace tw::net
