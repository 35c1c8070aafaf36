#pragma once

#include <map>
#include <tuple>
#include <unordered_map>

#include "scale.hpp"

/// The server looks at its world once a beat, which is a few ticks, and files what has changed under the zone that it
/// is in. A zone's news is encoded once and in order of time, so what any client lacks is the end of the same bytes.
namespace tw::net {

/// Beats count from 1.
using Beat = std::int64_t;

/// Bytes in order of the beats that they belong to.
class Tail {
public:
    void add(Beat beat, std::string_view bytes);
    /// Those of later beats.
    [[nodiscard]] std::string_view since(Beat beat) const;
    /// The last beat whose bytes, with those between it and `beat`, come to no more than `room`; `beat` if there is
    /// none, and nothing if all fit.
    [[nodiscard]] std::optional<Beat> last_to_fit(Beat beat, std::int64_t room, bool one_at_least) const;
    /// Returns the last beat that had any; 0 if there was none.
    Beat forget_until(Beat beat);
    void clear();
    void prefetch() const;

private:
    struct Start {
        Beat beat;
        std::size_t offset;
    };
    [[nodiscard]] std::vector<Start>::const_iterator first_after(Beat beat) const;

    std::string bytes_;
    std::vector<Start> starts_;
};

/// What a fact is about. A new fact replaces the old one of the same subject.
struct Subject {
    enum class Type : std::uint8_t { object, thing, tile, cost, solid };

    Type type{};
    std::size_t index = 0;  ///< Of the object, the thing or the tile's layer.
    int x = 0;
    int y = 0;
    friend auto operator<=>(const Subject&, const Subject&) = default;
};

/// How many grains more than usual a zone's actors may stray from their lines. It grows while clients have no room for
/// the zone's news, and fades when they have: a rough picture of now is better than an exact one of seconds ago.
class Slack {
public:
    [[nodiscard]] int at(Beat beat) const {
        return static_cast<int>(std::max<Beat>(0, grains_ - (beat - strained_) / beats_to_fade));
    }
    void strain(Beat beat) {
        if (beat != strained_) grains_ = std::min(at(beat) + 1, most_grains);
        strained_ = beat;
    }

private:
    static constexpr int most_grains = 24;
    static constexpr Beat beats_to_fade = 4;

    int grains_ = 0;
    Beat strained_ = 0;
};

struct Zone {
    struct Entry {
        Beat beat;
        std::uint32_t actor;
    };
    struct Stated {
        Beat beat = 0;
        std::string bytes;
    };

    /// Between two updates of a zone, a tick has pushed it out of the cache. These ask early for it, and then for
    /// what it points to.
    void prefetch() const;
    void prefetch_news() const;
    void note_actors(Beat beat) { *changed = actors_changed = beat; }
    void note_facts(Beat beat) { *changed = facts_changed = beat; }

    Beat* changed = nullptr;  ///< The later of the next two, kept beside that of its neighbours.
    Beat actors_changed = 0;
    Beat facts_changed = 0;
    Cell at;
    Box box;
    Slack slack;

    std::size_t population = 0;
    std::vector<Entry> entries;  ///< One for each line drawn here, until it is found to be out of date.
    Beat written = 0;            ///< The value of `actors_changed` that `lines` and `guises` are of.
    Tail lines;
    std::vector<std::uint32_t> guises;
    Tail departures;
    Beat forgotten = 0;  ///< The last beat whose departures are no longer kept.

    std::map<Subject, Stated> facts;
};

/// The zones of one map. Each is made when it is first asked for, and stays where it is.
struct Region {
    Region(const LevelSet& levels, MapId its_map);
    [[nodiscard]] Zone& zone(Cell at);

    MapId map;
    const Level& level;
    Scale scale;
    MapName name;
    std::uint32_t tag;
    std::unordered_map<Cell, Zone, CellHash> zones;
    /// `Zone::changed`, for blocks of 8x8 zones. Looking over a client's zones would otherwise wait on memory for each.
    std::unordered_map<Cell, std::array<Beat, 64>, CellHash> changes;
};

class Regions {
public:
    explicit Regions(const World& world) : world_(world) {}
    [[nodiscard]] Region& operator[](MapId map);

private:
    const World& world_;
    std::vector<std::unique_ptr<Region>> regions_;
};

}  // namespace tw::net
