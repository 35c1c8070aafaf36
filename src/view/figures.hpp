#pragma once

#include <memory>
#include <unordered_map>
#include <vector>

#include <tilewalk/draw/pictures.hpp>
#include <tilewalk/view/drawing.hpp>

namespace tw {

/// Finds the pictures of actors, and of placeables that have states. One that a tileset lacks has no image.
class Figures {
public:
    explicit Figures(Pictures pictures) : pictures_(std::move(pictures)) {}

    [[nodiscard]] Result<Figure> of(const Drawing& drawing, const Projection& projection, const Actor& actor,
                                    WorldPoint feet);
    /// In the coordinates of its own map.
    [[nodiscard]] Result<Figure> of(const Drawing& drawing, const Projection& projection, const Placeable& placeable);

private:
    /// The pictures of a kind, by their tiles' ids.
    struct Sheet {
        std::weak_ptr<const Kind> kind;
        std::unordered_map<int, Sprite> tiles;
    };

    [[nodiscard]] Result<> load_hero();
    [[nodiscard]] Result<Sheet> cut_sheet(const std::shared_ptr<const Kind>& kind);
    [[nodiscard]] Result<const Sprite*> sprite_of(const std::shared_ptr<const Kind>& kind, int tile);

    Pictures pictures_;
    Pictures hero_pictures_;
    std::shared_ptr<const Kind> hero_;
    std::unordered_map<const Kind*, Sheet> sheets_;
};

/// Where an actor's feet are, between its last two ticks.
[[nodiscard]] MapPoint feet_between_ticks(const World& world, const Actor& actor);

}  // namespace tw
