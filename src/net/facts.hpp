#pragma once

#include <set>

#include "zones.hpp"

namespace tw::net {

/// Files under their zones all the ways in which placeables and cells differ from what a client's own maps say.
class Facts {
public:
    Facts(const World& world, Regions& regions) : world_(world), regions_(regions) {}

    /// A command is about to run.
    void note(const Command& command);
    void note_change(PlaceableId thing) { changed_things_.insert(thing); }
    void look(Beat beat);

    /// What a client on a map means; false or stale if there is no such thing.
    [[nodiscard]] PlaceableId find(MapId map, const ThingName& name) const;
    /// The world's own public properties, and when they last changed.
    [[nodiscard]] const Zone::Stated& properties() const { return properties_; }

private:
    struct Known {
        PlaceableId id;
        MapId map{};
        const LevelObject* owned = nullptr;
        Position place;
    };

    void look_at_new_maps();
    void look_at_slots();
    void state_removal(const Known& gone);
    void state_thing(const Known& known, bool if_changed);
    void state_cell(MapId map, const Subject& subject);
    [[nodiscard]] Subject subject_of(const Known& known) const;
    void file(MapId map, Position place, const Subject& subject, const Fact& fact);

    const World& world_;
    Regions& regions_;
    Beat beat_ = 0;
    std::set<MapId> started_;
    std::vector<std::uint32_t> generations_;
    std::vector<Known> things_;  // By index.
    std::unordered_map<const LevelObject*, PlaceableId> owners_;
    std::set<PlaceableId> changed_things_;
    std::set<std::pair<MapId, Subject>> changed_cells_;
    bool properties_changed_ = true;
    Zone::Stated properties_;
};

}  // namespace tw::net
