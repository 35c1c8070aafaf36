#include "view.hpp"

#include <format>

#include <tilewalk/draw/label.hpp>

namespace tw::python {
namespace {

using Access = Host::Access;
using LentDrawing = const Loan<Drawing>&;

std::pair<ActorId, PlaceableId> ids_of(Picked picked) { return {picked.actor, picked.thing}; }

void draw_figure(LentDrawing loan, const Sighting& sighting, WorldPoint offset, bool upside_down, Color tint) {
    Figure figure = sighting.figure;
    if (!figure.sprite.image) return;
    auto& [corner, across, down] = figure.placement;
    if (upside_down) {
        corner.y = 2 * (sighting.feet.y - figure.brush.offset.y) - corner.y;
        across.y = -across.y;
        down.y = -down.y;
    }
    figure.brush.offset += offset;
    figure.brush.tint = figure.brush.tint * tint;
    loan.get().canvas.draw(figure);
}

void bind_drawing(py::module_& module) {
    bind_class<Sighting>(module, "Sighting").def("describe", [](const Sighting& sighting) {
        return std::tuple(ids_of(sighting.whose), sighting.feet,
                          sighting.figure.placement.box().moved(sighting.figure.brush.offset));
    });
    bind_class<LabelFont>(module, "Font").def(py::init<>());
    auto bound = bind_class<Loan<Drawing>>(module, "Drawing");
    bound.def("sightings",
              [](LentDrawing loan) { return std::vector(loan.get().sightings.begin(), loan.get().sightings.end()); });
    bound.def("milliseconds", [](LentDrawing loan) { return loan.get().milliseconds_since(); });
    bound.def("figure", draw_figure);
    bound.def("polygon", [](LentDrawing loan, const std::vector<ScreenPoint>& points, Color color) {
        loan.get().canvas.fill(points, color);
    });
    bound.def("rectangle", [](LentDrawing loan, ScreenRect area, Color color) { loan.get().canvas.fill(area, color); });
    bound.def("line", [](LentDrawing loan, ScreenPoint from, ScreenPoint to, Color color, double width) {
        loan.get().canvas.line(from, to, color, sane(width));
    });
    bound.def("text",
              [](LentDrawing loan, const LabelFont& font, const std::string& text, ScreenPoint corner, Color color,
                 std::uint8_t scale) { font.draw(loan.get().canvas, text, corner, color, scale); });
}

void bind_camera(py::class_<HostedView, std::shared_ptr<HostedView>>& bound) {
    bound.def("camera", [](HostedView& hosted) {
        return hosted.with(Access::read, [](View& view, World&) {
            const Camera& camera = view.camera();
            return py::dict("size"_a = camera.viewport().size, "zoom"_a = camera.viewport().zoom,
                            "visible"_a = camera.viewport().visible(), "level"_a = camera.map(),
                            "target"_a = camera.target());
        });
    });
    bound.def("to_screen", [](HostedView& hosted, WorldPoint point) {
        return hosted.with(Access::read, [&](View& view, World&) { return view.camera().viewport().to_screen(point); });
    });
    bound.def("to_world", [](HostedView& hosted, ScreenPoint point) {
        return hosted.with(Access::read, [&](View& view, World&) { return view.pick_point(point); });
    });
    bound.def("follow", [](HostedView& hosted, ActorId actor, double lag, WorldPoint dead_zone, double look_ahead) {
        hosted.change([&](View& view) { view.camera().follow(actor, {sane(lag), dead_zone, sane(look_ahead)}); });
    });
    bound.def("look_at", [](HostedView& hosted, MapId map, WorldPoint centre) {
        hosted.change([&](View& view) { view.camera().look_at(map, centre); });
    });
    bound.def("pan",
              [](HostedView& hosted, WorldPoint by) { hosted.change([&](View& view) { view.camera().pan(by); }); });
    bound.def("glide_to", [](HostedView& hosted, WorldPoint centre, double seconds) {
        hosted.change([&](View& view) { view.camera().glide_to(centre, seconds); });
    });
    bound.def("shake", [](HostedView& hosted, double distance, double seconds) {
        hosted.change([&](View& view) { view.camera().shake(sane(distance), seconds); });
    });
    bound.def("set_zoom", [](HostedView& hosted, std::optional<double> zoom) {
        hosted.change([&](View& view) { zoom ? view.camera().set_zoom(*zoom) : view.camera().zoom_to_fit(); });
    });
    bound.def("resize", [](HostedView& hosted, Size size) {
        hosted.change([&](View& view) { view.camera().resize(view_size(size)); });
    });
}

/// A hook that calls Python, which may then read the world and its views but not change them.
auto hook_for(Host& host, const py::function& function) {
    return [&host, callback = callback_of(function)](const Drawing& drawing, const auto&... sighting) {
        host.call(Access::read, callback, drawing, sighting...);
    };
}

void bind_layers(py::class_<HostedView, std::shared_ptr<HostedView>>& bound) {
    bound.def("add_hook",
              [](HostedView& hosted, const py::function& function, const std::optional<std::string>& after) {
                  const View::DrawLayer hook = hook_for(hosted.host(), function);
                  return hosted.with(Access::edit, [&](View& view, World&) {
                      return static_cast<std::uint32_t>(after ? view.hook_layer(*after, hook)
                                                              : view.add_layer(View::on_top, hook));
                  });
              });
    bound.def("remove_hook", [](HostedView& hosted, std::uint32_t id) {
        hosted.change([&](View& view) { view.remove_layer(static_cast<LayerId>(id)); });
    });
    bound.def("hook_kind",
              [](HostedView& hosted, const std::string& name, const std::optional<py::function>& function) {
                  hosted.change([&](View& view) {
                      view.hook_kind(name, function ? hook_for(hosted.host(), *function) : View::DrawThing());
                  });
              });
    bound.def("show_layer", [](HostedView& hosted, const std::string& name, bool shown, double opacity) {
        hosted.change([&](View& view) {
            view.show_layer(name, shown);
            view.fade_layer(name, opacity);
        });
    });
}

}  // namespace

Size view_size(Size size) {
    constexpr int longest_side = 16384;
    if (std::min(size.width, size.height) < 1 || std::max(size.width, size.height) > longest_side)
        throw py::value_error(std::format("the sides of a view must be from 1 to {} pixels", longest_side));
    return size;
}

void HostedView::change(const std::function<void(View&)>& work) {
    with(Access::edit, [&](View& view, World&) {
        work(view);
        return true;
    });
}

void HostedView::forget_back_end() {
    rasterizer_ = {};
    view_->forget_uploads();
}

py::array HostedView::render() {
    return with(Access::run, [&](View& view, World& world) {
        const DrawList& list = view.frame(world);
        // An earlier frame is drawn over only if no array looks into it.
        if (frame_.use_count() != 1 || frame_->size() != list.size) frame_ = std::make_shared<Image>(list.size);
        rasterizer_.draw_into(*frame_, {}, list);
        if (view.error()) raise(*view.error());
        return pixels_of(frame_, frame_->bounds());
    });
}

void bind_view(py::module_& module) {
    bind_drawing(module);
    auto bound = bind_class<HostedView>(module, "View");
    bound.def(py::init([](Host& host, Size size, double zoom) {
        return std::make_shared<HostedView>(host, std::make_shared<View>(ViewOptions{view_size(size), zoom}));
    }));
    bound.def("render", &HostedView::render);
    bound.def("pick", [](HostedView& hosted, ScreenPoint pointer) {
        const Place place = hosted.with(Access::read, [&](View& view, World&) { return view.pick(pointer); });
        return std::pair(place.map, place.cell);
    });
    bound.def("pick_thing", [](HostedView& hosted, ScreenPoint pointer) {
        return ids_of(
            hosted.with(Access::edit, [&](View& view, World& world) { return view.pick_thing(world, pointer); }));
    });
    bound.def("click", [](HostedView& hosted, ActorId actor, ScreenPoint pointer) {
        or_raise(hosted.with(Access::edit, [&](View& view, World& world) -> Result<> {
            return world.order(actor, view.pick_order(world, actor, pointer));
        }));
    });
    bind_camera(bound);
    bind_layers(bound);
}

}  // namespace tw::python
