#pragma once

#include <cstddef>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include <tilewalk/view/drawing.hpp>

namespace tw {

/// How a view begins. `View::place` and its camera change all but the cache.
struct ViewOptions {
    Size size{1280, 720};  ///< In the pixels that are drawn, which on a dense display outnumber the window's.
    double zoom = 1;       ///< Screen pixels for each world pixel.
    Pixel corner;          ///< Where the view lies in a window that it shares with others, in the same pixels.
    double density = 1;    ///< Drawn pixels for each unit of the pointer's coordinates.
    /// The most bytes of pictures kept of the map's layers; a back end holds as many again. A 1920x1080 view needs up
    /// to 19 million. With too few, each tile is drawn by itself, which gives the same picture more slowly.
    std::size_t cache_bytes = std::size_t{128} << 20;
};

/// Names a layer that a program has added to one view.
enum class LayerId : std::uint32_t {};

/// Turns a world into draw lists. It reads the world and never changes it. A world may have any number of views.
/// Its layers and hooks must not be changed while a frame is being drawn.
class View {
public:
    /// Draws a program's own layer, once in each frame that shows it.
    using DrawLayer = std::function<void(const Drawing&)>;
    /// Draws one actor or placeable.
    using DrawThing = std::function<void(const Drawing&, const Sighting&)>;

    /// An index for `add_layer` that is above every layer of any map.
    static constexpr std::size_t on_top = SIZE_MAX;

    /// Its camera is free, and on the first map. Pictures are read when a frame first needs them.
    explicit View(const ViewOptions& options = {});
    View(View&&) noexcept;             ///< Leaves the other fit only to destroy or assign to.
    View& operator=(View&&) noexcept;  ///< The same.
    ~View();

    /// @{ Its own, which each frame updates.
    [[nodiscard]] Camera& camera();
    [[nodiscard]] const Camera& camera() const;
    /// @}
    /// Changes the view's corner, size and density, as when the window is resized.
    void place(PixelRect area, double density = 1);

    /// What the camera sees now. The list lasts until the next call. Give every list to the same back end, in order.
    [[nodiscard]] const DrawList& frame(const World& world);
    /// Why the last frame is incomplete, if it is: a picture that could not be read. The frame shows this too.
    [[nodiscard]] const std::optional<Error>& error() const;
    /// Uploads every texture again: for a new back end, or one that lost its device.
    void forget_uploads();
    /// Drops all that was cached from the world, pictures included, and has the next list release their textures.
    /// The camera and the program's layers stay. A frame of a restored or another world does this by itself.
    void forget();
    /// How much of `ViewOptions::cache_bytes` is in use.
    [[nodiscard]] std::size_t cached_bytes() const;

    /// Turns a pointer, in the window's coordinates, into the view's own pixels.
    [[nodiscard]] ScreenPoint to_view(ScreenPoint pointer) const;
    /// Whether a pointer, in the window's coordinates, is over this view.
    [[nodiscard]] bool contains(ScreenPoint pointer) const;
    /// The point of the camera's map under a pointer.
    [[nodiscard]] WorldPoint pick_point(ScreenPoint pointer) const;
    /// The cell under a pointer: of a joined map that the world has read, or else of the camera's, perhaps outside it.
    [[nodiscard]] Place pick(ScreenPoint pointer) const;
    /// The topmost actor or picture under a point of the last frame or, failing that, the smallest trigger or marker.
    [[nodiscard]] Picked pick_thing(const World& world, ScreenPoint pointer, ActorId see_through = {}) const;
    /// What a click there tells an actor to do: use the thing under it, go through the open door or the warp under it,
    /// or else walk to the map's nearest cell. Give it to `World::order`.
    [[nodiscard]] Order pick_order(const World& world, ActorId actor, ScreenPoint pointer) const;

    /// Adds a layer that is drawn just before the map's layer of that index, and after those already added there.
    /// At `Level::layer_roles().actor_index` it lies right under the actors.
    LayerId add_layer(std::size_t index, DrawLayer draw);
    /// Adds one that is drawn just after the first layer of that name, whenever the camera's map shows such a layer.
    LayerId hook_layer(std::string name, DrawLayer draw);
    /// @{ For a layer that the program added, whose opacity runs from 0 to 1. One that has been removed is not shown,
    /// and nothing changes it.
    void show_layer(LayerId layer, bool shown);
    void fade_layer(LayerId layer, double opacity);
    void remove_layer(LayerId layer);
    [[nodiscard]] bool layer_shown(LayerId layer) const;
    /// @}

    /// Shows or hides the layers of that name on every map, whatever the map says. A group stands for its members.
    void show_layer(std::string_view name, bool shown);
    /// Multiplies their opacity by a number from 0 to 1.
    void fade_layer(std::string_view name, double opacity);

    /// Has `draw` draw each actor and placeable of a kind or class, at its depth, in place of the view. To keep the
    /// usual picture, it calls `canvas.draw(sighting.figure)`. An empty function takes the hook away.
    void hook_kind(std::string_view name, DrawThing draw);

private:
    struct State;
    std::unique_ptr<State> state_;
};

}  // namespace tw
