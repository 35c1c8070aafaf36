#pragma once

#include <memory>
#include <optional>

#include <tilewalk/view/marks.hpp>
#include <tilewalk/view/view.hpp>

namespace tw {

/// Pictures of what the rules and the route finder know, to draw from a layer of your own. docs/checking.md describes
/// each.
enum class Overlay { grid, costs, reasons, shapes, bodies, routes, triggers, regions, frame_time };

/// Overlays count from 0 up to this.
inline constexpr int overlay_count = static_cast<int>(Overlay::frame_time) + 1;

/// The enumerator's name.
[[nodiscard]] const char* to_string(Overlay overlay);

/// A level designer's overlays, each hidden until it is shown.
class Overlays {
public:
    Overlays();
    Overlays(Overlays&&) noexcept;             ///< Leaves the other fit only to destroy or assign to.
    Overlays& operator=(Overlays&&) noexcept;  ///< The same.
    ~Overlays();

    /// @{ Which are drawn. Any number may be shown at once.
    void show(Overlay overlay, bool shown);
    void toggle(Overlay overlay) { show(overlay, !shown(overlay)); }
    [[nodiscard]] bool shown(Overlay overlay) const;
    /// @}
    /// Tells it how long the last frame took.
    void note_frame(double seconds);

    /// Regions and reasons are those for the hero's body. Reasons are given for `focus`, or else for the hero's cell.
    void draw(const Drawing& drawing, ActorId hero, std::optional<Cell> focus = {});

private:
    struct State;
    std::unique_ptr<State> state_;
};

/// Dots along what is left of an actor's route on this map.
void draw_route_ahead(const Drawing& drawing, ActorId actor, Color color);

}  // namespace tw
