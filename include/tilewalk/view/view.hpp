#pragma once

#include <cstddef>
#include <functional>
#include <memory>
#include <optional>
#include <variant>

#include <tilewalk/draw/canvas.hpp>
#include <tilewalk/view/camera.hpp>

namespace tw {

struct ViewOptions {
    Size size{1280, 720};  ///< In the pixels that are drawn, which on a dense display outnumber the window's.
    double zoom = 1;
};

/// What a program's own layer draws with.
struct Drawing {
    Canvas& canvas;
    const World& world;
    const Camera& camera;

    [[nodiscard]] const Level& level() const { return world.level(camera.map()); }
};

enum class LayerId : std::uint32_t {};

/// What lies under a pointer: nothing but ground, an actor or a placeable.
using Picked = std::variant<std::monostate, ActorId, PlaceableId>;

/// Turns a world into draw lists. It reads the world and never changes it. Show one world with each view.
class View {
public:
    /// An index for `add_layer` that is above every layer of any map.
    static constexpr std::size_t on_top = SIZE_MAX;

    explicit View(const ViewOptions& options = {});
    View(View&&) noexcept;
    View& operator=(View&&) noexcept;
    ~View();

    [[nodiscard]] Camera& camera();
    [[nodiscard]] const Camera& camera() const;

    /// What the camera sees now. The list lasts until the next call. Give every list to the same back end, in order.
    [[nodiscard]] const DrawList& frame(const World& world);
    /// Why the last frame is incomplete, if it is: a picture that could not be read. The frame shows this too.
    [[nodiscard]] const std::optional<Error>& error() const;
    /// Uploads every texture again: for a new back end, or one that lost its device.
    void forget_uploads();
    /// Drops all that was cached from the world, pictures included, and has the next list release their textures.
    /// Call it when the world is replaced or its files have changed. The camera and the program's layers stay.
    void forget();

    /// The cell under a point of the last frame. It may lie outside the map.
    [[nodiscard]] Place pick(ScreenPoint pointer) const;
    /// The topmost actor or picture under a point of the last frame or, failing that, the smallest trigger or marker.
    [[nodiscard]] Picked pick_thing(const World& world, ScreenPoint pointer, ActorId see_through = {}) const;

    /// Adds a layer that is drawn just before the map's layer of that index, and after those already added there.
    /// At `Level::layer_roles().actor_index` it lies right under the actors.
    LayerId add_layer(std::size_t index, std::function<void(const Drawing&)> draw);
    /// Each does nothing for a layer that has been removed. None may be called while a frame is being drawn.
    void show_layer(LayerId layer, bool shown);
    void remove_layer(LayerId layer);
    [[nodiscard]] bool layer_shown(LayerId layer) const;

private:
    struct State;
    std::unique_ptr<State> state_;
};

}  // namespace tw
