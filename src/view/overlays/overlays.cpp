#include <array>
#include <bitset>

#include <tilewalk/view/overlays.hpp>

#include "frame_times.hpp"
#include "ground.hpp"
#include "region_tint.hpp"
#include "things.hpp"

namespace tw {

const char* to_string(Overlay overlay) {
    constexpr std::array<const char*, overlay_count> names{"grid",   "costs",    "reasons", "shapes",    "bodies",
                                                           "routes", "triggers", "regions", "frame_time"};
    return names[static_cast<std::size_t>(overlay)];
}

struct Overlays::State {
    std::bitset<overlay_count> shown;
    LabelFont font;
    RegionTint regions;
    FrameTimes frame_times;
};

Overlays::Overlays() : state_(std::make_unique<State>()) {}
Overlays::Overlays(Overlays&&) noexcept = default;
Overlays& Overlays::operator=(Overlays&&) noexcept = default;
Overlays::~Overlays() = default;

void Overlays::show(Overlay overlay, bool shown) {
    state_->shown[static_cast<std::size_t>(overlay)] = shown;
    if (overlay == Overlay::regions) state_->regions = {};
}

bool Overlays::shown(Overlay overlay) const { return state_->shown[static_cast<std::size_t>(overlay)]; }

void Overlays::note_frame(double seconds) { state_->frame_times.add(seconds); }

void Overlays::draw(const Drawing& drawing, ActorId hero, std::optional<Cell> focus) {
    if (state_->shown.none()) return;
    const LabelFont& font = state_->font;
    const int scale = text_scale(drawing.canvas.viewport().size);
    const Actor* actor = drawing.world.actor(hero);
    const Mover& mover = actor != nullptr ? *drawing.world.mover_of(hero) : drawing.level().rules().hero.mover;
    const bool on_this_map = actor != nullptr && actor->at.map == drawing.camera.map();
    const std::optional<Cell> hero_cell = on_this_map ? std::optional(actor->cell) : std::nullopt;
    if (!focus) focus = hero_cell;

    if (shown(Overlay::regions)) state_->regions.draw(drawing, mover, hero_cell);
    if (shown(Overlay::costs)) draw_costs(drawing, font);
    if (shown(Overlay::costs) || shown(Overlay::shapes)) draw_solids(drawing);
    if (shown(Overlay::grid)) draw_grid(drawing);
    if (shown(Overlay::triggers)) draw_triggers(drawing, font, scale);
    if (shown(Overlay::routes)) draw_routes(drawing);
    if (shown(Overlay::bodies)) draw_bodies(drawing);
    if (shown(Overlay::reasons) && focus) draw_reasons(drawing, mover, *focus, font, scale);
    if (shown(Overlay::frame_time)) state_->frame_times.draw(drawing.canvas, font, scale);
}

}  // namespace tw
