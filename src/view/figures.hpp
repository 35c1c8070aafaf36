#pragma once

#include <memory>
#include <optional>
#include <unordered_map>

#include <tilewalk/draw/pictures.hpp>
#include <tilewalk/view/view.hpp>

namespace tw {

/// A picture at its place in the world.
struct Figure {
    Sprite sprite;
    Placement placement;
};

/// Finds the pictures of actors, and of placeables that have states.
class Figures {
public:
    explicit Figures(Pictures pictures) : pictures_(std::move(pictures)) {}

    [[nodiscard]] Result<Figure> of(const Drawing& drawing, const Actor& actor);
    [[nodiscard]] Result<Figure> of(const Drawing& drawing, const Placeable& placeable);

private:
    [[nodiscard]] Result<> load_hero();

    Pictures pictures_;
    Pictures hero_pictures_;
    std::shared_ptr<const Kind> hero_;
};

/// The time since a tick, as the view shows it: between the last two ticks.
[[nodiscard]] std::int64_t milliseconds_since(const World& world, std::int64_t tick);

}  // namespace tw
