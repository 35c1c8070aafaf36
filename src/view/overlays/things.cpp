#include "things.hpp"

#include <cmath>

#include <tilewalk/base/text.hpp>

#include "on_screen.hpp"

namespace tw {
namespace {

constexpr Color body_color{40, 220, 255, 90};
constexpr Color trigger_color{255, 220, 40, 50};
constexpr Color warp_color{240, 130, 255, 130};

Things things_in_view(const Drawing& drawing) {
    return drawing.world.things_in(drawing.camera.map(),
                                   visible_area(drawing.canvas, drawing.level().map().projection));
}

/// Calls `visit(cells)` with what is left of each leg of a route on the map in view, from `skip` cells past the next.
template <class Visit>
void for_each_leg_ahead(const Drawing& drawing, const Itinerary& route, std::size_t skip, Visit visit) {
    for (std::size_t leg = route.leg; leg < route.journey.legs.size(); ++leg) {
        const std::span<const Cell> cells = route.journey.legs[leg].cells;
        if (route.journey.legs[leg].map != drawing.camera.map()) continue;
        visit(cells.subspan(leg == route.leg ? std::min(route.next + skip, cells.size()) : 0));
    }
}

std::string label_of(const Warp& warp) {
    const Destination& to = warp.destination;
    const std::string place = to.object ? to.object->as<std::string>().value_or("an object")
                                        : std::to_string(to.cell.x) + "," + std::to_string(to.cell.y);
    return "to " + (to.map.empty() ? "" : to_utf8(to.map.filename()) + ":") + place;
}

}  // namespace

void draw_bodies(const Drawing& drawing) {
    const Projection& projection = drawing.level().map().projection;
    for (const ActorId id : things_in_view(drawing).actors) {
        const Box body = drawing.world.body_of(id);
        draw_shape(drawing.canvas, projection, Shape::box(body), body_color);
        draw_dot(drawing.canvas, on_screen(drawing.canvas, projection, to_map_point(body.centre())), 2, white);
    }
}

void draw_routes(const Drawing& drawing) {
    const Projection& projection = drawing.level().map().projection;
    for (const ActorId id : things_in_view(drawing).actors) {
        for_each_leg_ahead(drawing, drawing.world.actor(id)->route, 0, [&](std::span<const Cell> cells) {
            draw_route(drawing.canvas, projection, cells, distinct_color(id.index));
        });
    }
}

void draw_route_ahead(const Drawing& drawing, ActorId actor, Color color) {
    const Actor* walker = drawing.world.actor(actor);
    if (walker == nullptr) return;
    const Projection& projection = drawing.level().map().projection;
    const double side = std::max(2.0, std::round(cell_pixels(drawing.canvas, projection) / 8));
    // The nearest dot would lie on the walker's own picture.
    for_each_leg_ahead(drawing, walker->route, 1, [&](std::span<const Cell> cells) {
        for (const Cell cell : cells)
            draw_dot(drawing.canvas, on_screen(drawing.canvas, projection, projection.centre(cell)), side, color);
    });
}

void draw_triggers(const Drawing& drawing, const LabelFont& font, int scale) {
    const Level& level = drawing.level();
    const Projection& projection = level.map().projection;
    Tags tags(drawing.canvas, font, whole_screen(drawing.canvas), std::max(1, scale - 1));
    const auto name = [&](const std::string& text, Position corner, Color color) {
        if (cell_pixels(drawing.canvas, projection) < 12 || text.empty()) return;
        const ScreenPoint at = on_screen(drawing.canvas, projection, to_map_point(corner));
        tags.add(text, at - ScreenPoint{0, tags.height_of(text)}, color.with_alpha(255));
    };
    const CellRect visible = projection.cells_over(drawing.canvas.viewport().visible());
    for (const Warp& warp : level.warps()) {
        const bool off = warp.users && warp.users->empty();
        if (off || std::ranges::none_of(warp.cells, [&](Cell cell) { return visible.contains(cell); })) continue;
        for (const Cell cell : warp.cells)
            draw_shape(drawing.canvas, projection, level.cells().shape(cell), warp_color);
        name(label_of(warp), level.cells().box(warp.cells.front()).corner(), warp_color);
    }
    for (const PlaceableId id : things_in_view(drawing).placeables) {
        const Placeable& thing = *drawing.world.placeable(id);
        if (!thing.trigger || !thing.area) continue;
        draw_shape(drawing.canvas, projection, *thing.area, trigger_color);
        name(thing.object.name.empty() ? thing.object.class_name : thing.object.name, thing.area->points().front(),
             trigger_color);
    }
}

}  // namespace tw
