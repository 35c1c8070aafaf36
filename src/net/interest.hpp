#pragma once

#include "chronicle.hpp"

namespace tw::net {

/// What one client has been told. The work of telling it more grows with the zones near it, and not with the actors.
class Interest {
public:
    /// Fills in all of an update but the hero's report, with the most pressing zones that fit in `room` bytes.
    /// Something goes in whatever its size, unless there is no room at all. Returns whether there is any news.
    bool compose(Chronicle& chronicle, Location hero, int sight, std::int64_t room, Update& update);

private:
    struct Watch {
        Zone* zone = nullptr;
        Beat lines_told = 0;
        Beat departures_told = 0;
        Beat facts_told = 0;
        std::optional<Beat> waiting_since;  // If it lacks news, the last beat at which it did not.
    };
    /// All that is read of a zone that has no news.
    struct Glance {
        const Beat* changed = nullptr;
        Beat told = 0;
    };

    void move_window(Region& region, const CellRect& window);
    /// Returns whether any zone has news.
    [[nodiscard]] bool add_zones(Chronicle& chronicle, Position hero, std::int64_t room, Update& update);
    /// Returns whether all of its news fitted.
    [[nodiscard]] bool add_zone(Chronicle& chronicle, Watch& watch, std::int64_t& room, Update& update);

    const Region* region_ = nullptr;
    CellRect window_;
    std::vector<Watch> watches_;                        // Row by row.
    std::vector<Glance> glances_;                       // One for each watch.
    std::unordered_map<const Zone*, Beat> facts_told_;  // A client remembers the facts of zones that it has left.
    std::vector<std::uint32_t> guises_told_;            // The serial of each.
    Beat properties_told_ = 0;
    bool behind_ = false;
    std::vector<std::pair<float, std::size_t>> queue_;
};

}  // namespace tw::net
