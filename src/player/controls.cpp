#include <algorithm>
#include <array>

#include <tilewalk/player/player.hpp>

#include "hud.hpp"
#include "keeper.hpp"

namespace tw {
namespace {

/// A trigger that covers more cells than this is a region of the map, and a click on it is a click on the ground.
constexpr double largest_clickable_cells = 64;

/// Whole numbers from 1 up, so that pixel art stays even.
constexpr std::array zoom_steps{1.0 / 16, 1.0 / 8, 0.25, 0.375, 0.5, 0.75, 1.0, 2.0,
                                3.0,      4.0,     5.0,  6.0,   8.0, 12.0, 16.0};

std::string with_description(const std::string& name, const Properties& properties) {
    const std::string description = properties.get("description", "");
    return description.empty() ? name : name + ": " + description;
}

bool is_ground(const Level& level, const Placeable& thing) {
    if (thing.source != nullptr && thing.source->role == ObjectRole::warp) return true;
    const MapRect bounds = to_map_rect(thing.bounds());
    return bounds.width * bounds.height >
           largest_clickable_cells * static_cast<double>(level.map().projection.cell_size().area());
}

}  // namespace

void Player::hold(const Held& held) {
    const Held before = std::exchange(held_, held);
    if (held.run != before.run && !options_.watch_only) world_.set_running(hero_, held.run);
    if (held.direction != before.direction) steer_as_held();
}

void Player::steer_as_held() {
    const Actor* hero = world_.actor(hero_);
    if (hero == nullptr || options_.watch_only) return;
    if (view_.camera().target() && !asking_ && held_.direction != WorldPoint{}) {
        world_.steer(hero_, held_.direction);
        goal_.reset();
    } else if (std::holds_alternative<Steer>(hero->order)) {
        world_.stop(hero_);
    }
}

void Player::take_over() {
    const Actor* hero = world_.actor(hero_);
    if (hero != nullptr && hero->running != held_.run && !options_.watch_only) world_.set_running(hero_, held_.run);
    steer_as_held();
}

void Player::click(Action action) {
    if (!pointer_ || options_.watch_only) return;
    const Picked picked = view_.pick_thing(world_, *pointer_, hero_);
    const Actor* seen = world_.actor(picked.actor);
    const Placeable* thing = world_.placeable(picked.thing);
    const Place place = view_.pick(*pointer_);
    const Level& level = world_.level(place.map);
    if (action == Action::inspect && seen != nullptr)
        return say(with_description(seen->name.empty() ? "Someone" : seen->name, seen->properties));
    if (action == Action::inspect && thing != nullptr && !thing->usable() && !is_ground(level, *thing) &&
        level.warp_at(place.cell, Mover{}) == nullptr)
        return say(with_description(describe(thing->object), thing->object.properties));

    const Order order = view_.pick_order(world_, hero_, *pointer_);
    if (const auto* walk = std::get_if<WalkTo>(&order)) {
        walk_to(walk->target);
    } else {
        world_.order(hero_, order);
        view_.camera().follow(hero_);
    }
}

void Player::zoom(int steps) {
    Camera& camera = view_.camera();
    const Viewport& viewport = camera.viewport();
    const Level& level = world_.level(camera.map());
    const WorldRect whole = level.map().projection.box(level.landscape().bounds());
    const bool all_in_view = whole.width <= viewport.visible().width && whole.height <= viewport.visible().height;
    const auto larger = std::ranges::upper_bound(zoom_steps, viewport.zoom);
    const auto not_smaller = std::ranges::lower_bound(zoom_steps, viewport.zoom);
    if (steps > 0 ? larger == zoom_steps.end() : not_smaller == zoom_steps.begin() || all_in_view) return;
    const double zoom = steps > 0 ? *larger : *(not_smaller - 1);
    if (steps < 0 && level.map().projection.tile_size.width * zoom < 4) return;
    camera.zoom_about(pointer_.value_or(ScreenPoint{viewport.size.width / 2.0, viewport.size.height / 2.0}), zoom);
}

void Player::act_while_asking(Action action) {
    if (action == Action::yes || action == Action::use) return answer(true);
    if (action == Action::no || action == Action::escape) return answer(false);
    if (action != Action::inspect || !pointer_) return;
    if (const auto button = Hud::answer_at(view_.camera().viewport().size, *pointer_)) answer(*button);
}

void Player::switch_camera() {
    Camera& camera = view_.camera();
    const bool following = static_cast<bool>(camera.target());
    camera.follow(following ? ActorId{} : hero_);
    steer_as_held();
    say(following ? "Free camera: the arrows pan." : "The camera follows the hero.");
}

void Player::act(Action action) {
    if (action == Action::quit) finished_ = true;
    if (asking_) return act_while_asking(action);
    Camera& camera = view_.camera();
    switch (action) {
        case Action::walk_there:
        case Action::inspect: return click(action);
        case Action::use:
            if (const PlaceableId thing = world_.usable_near(hero_); thing && !options_.watch_only)
                world_.use(hero_, thing);
            return;
        case Action::switch_camera: return switch_camera();
        case Action::switch_scroll:
            camera.set_whole_pixels(!camera.whole_pixels());
            return say(camera.whole_pixels() ? "Scrolling by whole pixels." : "Scrolling smoothly.");
        case Action::show_help: return hud_->switch_help();
        case Action::save: return keeper_->save();
        case Action::load: return keeper_->load();
        case Action::zoom_in: return zoom(1);
        case Action::zoom_out: return zoom(-1);
        case Action::escape: finished_ = true; return;
        case Action::yes:
        case Action::no:
        case Action::quit: return;
    }
}

}  // namespace tw
