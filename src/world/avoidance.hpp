#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "walker.hpp"

namespace tw {

struct Simulation;

/// Chooses the lanes that take walkers round those ahead of them. In a large crowd the time goes in waiting for each
/// neighbour to come from memory, so many walkers look at once, and their waits overlap.
class Lookout {
public:
    /// A bit for each remainder by 64 of an index whose walker may look in this tick.
    [[nodiscard]] static std::uint64_t whose_turn(const Simulation& sim);
    /// For the walkers with indexes from `first` to `last`, both multiples of 64, whose turn it is. A change of lane
    /// ends a walker's stride.
    void look_ahead(Simulation& sim, std::uint32_t first, std::uint32_t last, std::uint64_t turns);

private:
    /// Another actor, as seen from the line of a walker's route. All lengths are in subpixels.
    struct Sighting {
        double ahead;
        std::uint32_t index;
        double to_the_right;
        double room_needed;  // Sideways, between their centres.
        bool oncoming;
    };
    struct Look {
        Box view;
        std::uint32_t index = 0;
        Box own;
        Position way;
        Position waypoint;
        double unit = 0;  // One over the length of `way`.
        double lane = 0;
        double pace = 0;
        bool held_off = false;  // Someone would be met on going back from the lane to the line.
        std::optional<Sighting> first;
    };
    /// The next actor of a bucket that a look has yet to see.
    struct Lead {
        std::uint32_t look;
        std::uint32_t link;
    };

    void begin_look(const Simulation& sim, std::uint32_t index);
    void follow_leads(const std::vector<Presence>& everyone);
    static void see(Look& look, std::uint32_t other, const Presence& presence);
    [[nodiscard]] static std::int64_t lane_round(Simulation& sim, const Walker& walker, const Sighting& other);

    std::vector<std::uint32_t> due_;
    std::vector<Look> looks_;
    std::vector<Lead> leads_;
    std::vector<Lead> in_view_;
};

}  // namespace tw
