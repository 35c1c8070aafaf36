#pragma once

#include "walker.hpp"
#include "zones.hpp"

namespace tw::net {

/// The bytes of an actor's `Guise`.
[[nodiscard]] std::string guise_of(const World& world, ActorId id);

/// Numbers the guises that are being worn. A number is used again when nobody wears it.
class Wardrobe {
public:
    struct Entry {
        const std::string* bytes = nullptr;
        std::uint32_t serial = 0;  ///< From 1, and new each time that the number gets a meaning.
        std::size_t wearers = 0;
    };

    [[nodiscard]] std::uint32_t put_on(std::string bytes);
    void take_off(std::uint32_t number);
    [[nodiscard]] const Entry& operator[](std::uint32_t number) const { return entries_[number]; }
    [[nodiscard]] std::size_t size() const { return entries_.size(); }

private:
    std::unordered_map<std::string, std::uint32_t> numbers_;
    std::vector<Entry> entries_;
    std::vector<std::uint32_t> free_;
};

/// Keeps a line for each actor, and draws a new one when the actor has strayed from it.
class Tracks {
public:
    Tracks(const World& world, Regions& regions, int ticks_per_beat);

    /// Its guise may be about to change.
    void note_change(ActorId actor) { changed_.push_back(actor); }
    void look(Beat beat);
    /// Brings a zone's `lines` and `guises` up to date. Zones that no client hears of are never encoded.
    void write(Zone& zone);
    [[nodiscard]] const Wardrobe& wardrobe() const { return wardrobe_; }

private:
    struct Track {
        Zone* zone = nullptr;  // Null if the slot has no actor.
        const Region* region = nullptr;
        Beat beat = 0;
        Course course;
        Line line;
        std::string bytes;  // Of the line; empty until they are needed.
    };

    [[nodiscard]] bool strayed(const Track& track, const Actor& actor) const;
    void draw_line(Track& track, const Walker& walker);
    void aim(Track& track, const Walker& walker) const;
    void leave_zone(Track& track);
    void drop_old_entries(Zone& zone) const;

    const World& world_;
    Regions& regions_;
    int ticks_per_beat_;
    int ticks_per_second_;
    Beat beats_a_line_;
    Beat beat_ = 0;
    std::vector<Track> tracks_;  // By the index of an actor.
    std::vector<ActorId> changed_;
    std::vector<std::uint32_t> to_draw_;
    Wardrobe wardrobe_;
    wire::Writer writer_;
};

}  // namespace tw::net
