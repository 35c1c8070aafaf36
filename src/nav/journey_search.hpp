#pragma once

#include <array>
#include <deque>
#include <limits>
#include <queue>
#include <unordered_set>

#include <tilewalk/nav/navigator.hpp>

namespace tw {

/// Dijkstra's algorithm over the places where legs begin and end. The maps in between are read only when it gets to
/// them. Within a map it asks the grid for the nearest approach to a warp that is still worth taking. Where there are
/// too many ways out for that, as along the edges of a map that joins others, it goes cell by cell.
class JourneySearch {
public:
    /// The target's cells must lie within their map.
    JourneySearch(Navigator& navigator, const Target& target, const Mover& mover);

    [[nodiscard]] Journey run(Place from, bool nearest);

private:
    static constexpr double never = std::numeric_limits<double>::infinity();

    /// How a leg ends: the walk to `from`, then one step or push.
    struct Exit {
        Cell from;
        Approach approach;
    };
    /// The start of a leg, and the end of the one before it. Until its warp is taken, `place` is on the near side.
    struct Arrival {
        Place place;
        double cost = 0;
        std::uint32_t previous = 0;
        Exit exit;
    };
    enum class Task : std::uint8_t { take_warp, arrive, visit };
    struct Entry {
        double cost = 0;
        Cell cell;
        std::uint32_t arrival = 0;
        Task task = Task::visit;

        /// A total order, so that ties fall the same way everywhere.
        bool operator>(const Entry& other) const {
            if (cost != other.cost) return cost > other.cost;
            return std::tie(task, arrival, cell.y, cell.x) >
                   std::tie(other.task, other.arrival, other.cell.y, other.cell.x);
        }
    };
    struct Ending {
        double cost = never;
        std::uint32_t arrival = 0;
        std::optional<Route> route;
        std::optional<Exit> exit;  // Instead of a route, if the target is a warp.
    };
    struct Node {
        static constexpr float warp = std::numeric_limits<float>::infinity();

        double queued_at = never;
        float cost = 0;  // Of entering it, once that has been looked up. A float holds every cost exactly.
        bool settled = false;
    };
    struct Step {
        Cell offset;
        double length = 1;
    };
    struct MapState {
        const NavGrid* nav = nullptr;
        bool by_cells = false;
        std::int64_t questions_left = 0;
        std::vector<std::uint32_t> arrivals;
        CellTable<Node> nodes;
        CellRect inland;                         // Where no step can leave the map.
        std::array<std::vector<Step>, 4> steps;  // To the neighbours, by whether x and y are odd.
    };

    [[nodiscard]] MapState& state_of(MapId map);
    [[nodiscard]] MapId map_of(const Entry& entry) const { return arrivals_[entry.arrival].place.map; }
    [[nodiscard]] bool is_target(Place place) const { return place.map == target_.map && goals_.contains(place.cell); }

    void try_staying_inland(Place from);
    void take_warp(const Entry& entry);
    void arrive(const Entry& entry);
    void visit(const Entry& entry);
    void try_target(std::uint32_t arrival);
    void queue_arrival(const Arrival& arrival, Task task);
    void queue_nearest_approach(MapState& state, std::uint32_t arrival);
    void queue_neighbours(MapState& state, const Entry& entry);
    void queue_seams(const NavGrid& near_side, const Entry& entry);

    void finish_nearby();
    [[nodiscard]] Leg leg_to(const Arrival& start, const Exit& exit);
    [[nodiscard]] Journey assemble();

    Navigator& navigator_;
    const Target& target_;
    const Mover& mover_;
    std::unordered_set<Cell, CellHash> goals_;
    std::deque<MapState> maps_;
    std::vector<Arrival> arrivals_;
    std::priority_queue<Entry, std::vector<Entry>, std::greater<>> queue_;
    std::unordered_set<const Warp*> taken_;
    Ending best_;
    std::int64_t cells_searched_ = 0;
    std::optional<Error> broken_warp_;
};

}  // namespace tw
