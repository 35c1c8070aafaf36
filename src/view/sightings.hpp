#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include <tilewalk/view/view.hpp>

#include "figures.hpp"
#include "still_layers.hpp"

namespace tw {

/// The actors and placeables of one frame.
class Sightings {
public:
    void gather(const Drawing& drawing, Scenery& scenery, const PaintOptions& paint);
    void draw(const Drawing& drawing, Pile& pile, PaintOptions paint) const;
    void hook(std::string_view kind, View::DrawThing draw);
    void forget();

    [[nodiscard]] std::span<const Sighting> all() const { return all_; }
    /// The rank of one of those.
    [[nodiscard]] const Rank& rank_of(const Sighting& sighting) const { return notes_[&sighting - all_.data()].rank; }
    [[nodiscard]] std::span<const Footing> footings() const { return footings_; }
    /// Why one was left out.
    [[nodiscard]] const std::optional<Error>& error() const { return error_; }

private:
    struct Note {
        Rank rank;
        ShownMap* map = nullptr;
        const View::DrawThing* hook = nullptr;
    };

    void add_actor(const Drawing& drawing, ShownMap& map, ActorId id);
    void add_placeable(const Drawing& drawing, ShownMap& map, PlaceableId id, PaintOptions paint);
    [[nodiscard]] const View::DrawThing* hook_for(std::string_view kind) const;

    std::map<std::string, View::DrawThing, std::less<>> hooks_;
    std::optional<Figures> figures_;
    Things things_;
    std::vector<Sighting> all_;
    std::vector<Note> notes_;  // One for each of `all_`.
    std::vector<Footing> footings_;
    std::optional<Error> error_;
};

}  // namespace tw
