#include <algorithm>
#include <cmath>

#include <tilewalk/player/player.hpp>

#include "hud.hpp"
#include "keeper.hpp"

namespace tw {
namespace {

constexpr Color route_color{255, 250, 225};
constexpr Color missed_color{255, 70, 70};
constexpr double pan_pixels_a_second = 700;
constexpr double missed_goal_seconds = 2;

double comfortable_zoom(const Projection& projection) {
    const double zoom = 48.0 / projection.tile_size.width;
    return zoom >= 0.5 ? std::max(1.0, std::round(zoom)) : 0.5;
}

bool is_exit(const Placeable* thing) {
    return thing != nullptr && thing->trigger &&
           (same_name(thing->object.class_name, "exit") || same_name(thing->object.name, "exit"));
}

}  // namespace

Player::Player(World& world, ActorId hero, PlayerOptions options)
    : world_(world),
      options_(std::move(options)),
      view_({options_.size, options_.zoom.value_or(comfortable_zoom(world.level().map().projection))}),
      hud_(std::make_unique<Hud>()),
      keeper_(std::make_shared<Keeper>(*this)) {
    world.add_observer(keeper_);
    set_hero(hero);
    view_.add_layer(View::on_top, [this](const Drawing& drawing) {
        draw_marks(drawing);
        overlays_.draw(drawing, hero_, pointer_ ? std::optional(view_.pick(*pointer_).cell) : std::nullopt);
        hud_->draw(drawing.canvas, asking_);
    });
    note_way_back();
}

Player::~Player() = default;

void Player::set_hero(ActorId hero) {
    hero_ = hero;
    if (const Actor* actor = world_.actor(hero)) hero_name_ = actor->name;
    view_.camera().follow(hero);
}

void Player::say(const std::string& message) {
    hud_->add_message(message);
    if (options_.on_message) options_.on_message(message);
}

Receipt<> Player::walk_to(const Target& target) {
    return world_.walk_to(hero_, target).transform([&] {
        goal_ = target.cells.size() == 1 ? std::optional(Place{target.map, target.cells.front()}) : std::nullopt;
        goal_seconds_ = 0;
        view_.camera().follow(hero_);
    });
}

void Player::advance(double seconds) {
    hud_->advance(seconds);
    keeper_->advance(seconds);
    overlays_.note_frame(seconds);
    if (asking_) return;
    Camera& camera = view_.camera();
    if (!camera.target() && held_.direction != WorldPoint{}) {
        camera.pan(held_.direction * (pan_pixels_a_second * (held_.run ? 2 : 1) * seconds / camera.viewport().zoom));
    }
    if (goal_seconds_ > 0 && goal_seconds_ <= seconds) goal_.reset();
    goal_seconds_ = std::max(0.0, goal_seconds_ - seconds);
    for (const Event& event : options_.advance ? options_.advance(seconds) : world_.advance(seconds)) {
        if (event.actor == hero_) react(event);
        if (options_.on_event) options_.on_event(*this, event);
    }
    note_way_back();
}

void Player::note_way_back() {
    const Actor* hero = world_.actor(hero_);
    if (hero == nullptr || asking_ || way_back_ == hero->place()) return;
    const Mover& mover = *world_.mover_of(hero_);
    const Things here = world_.things_at(world_.spot(hero->place(), mover));
    const bool in_exit =
        std::ranges::any_of(here.placeables, [&](PlaceableId id) { return is_exit(world_.placeable(id)); });
    if (!in_exit && world_.level(hero->at.map).warp_at(hero->cell, mover) == nullptr) way_back_ = hero->place();
}

void Player::react(const Event& event) {
    const Actor* hero = world_.actor(hero_);
    if (hero == nullptr) return;
    const auto missed = [&](const std::string& message) {
        goal_seconds_ = missed_goal_seconds;
        say(message);
    };
    switch (event.type) {
        case EventType::arrived: goal_.reset(); break;
        case EventType::arrived_near: missed("That is as near as you can get."); break;
        case EventType::no_route:
            missed("There is no way there." + (event.message.empty() ? "" : " " + event.message));
            break;
        case EventType::used: steer_as_held(); break;
        case EventType::blocked: missed("Something is in the way."); break;
        case EventType::warp_failed: say(event.message); break;
        case EventType::warped: view_.camera().follow(hero_); break;
        case EventType::entered:
            if (asking_ || !options_.ask_at_exit || !way_back_ || !is_exit(world_.placeable(event.thing))) break;
            asking_ = true;
            if (options_.on_message) options_.on_message(Hud::question);
            break;
        default: break;
    }
}

void Player::answer(bool leave) {
    asking_ = false;
    finished_ = leave;
    if (!leave) walk_to(*way_back_);
}

void Player::draw_marks(const Drawing& drawing) const {
    const Projection& projection = drawing.level().map().projection;
    const Actor* hero = world_.actor(hero_);
    if (hero != nullptr && !hero->route.empty()) {
        draw_route_ahead(drawing, hero_, route_color);
        const Leg& last = hero->route.journey.legs.back();
        if (last.map == drawing.camera.map()) outline_cell(drawing.canvas, projection, last.cells.back(), route_color);
    }
    const bool out_of_reach =
        goal_seconds_ > 0 || (hero != nullptr && hero->route.journey.status == RouteStatus::partial);
    if (goal_ && out_of_reach && goal_->map == drawing.camera.map())
        cross_out_cell(drawing.canvas, projection, goal_->cell, missed_color);
    if (!pointer_ || asking_) return;
    const Cell under = view_.pick(*pointer_).cell;
    if (drawing.level().landscape().holds(under)) outline_cell(drawing.canvas, projection, under, white);
}

}  // namespace tw
