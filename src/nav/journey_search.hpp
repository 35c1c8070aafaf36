#pragma once

#include <limits>
#include <map>
#include <queue>
#include <unordered_set>

#include <tilewalk/nav/navigator.hpp>

namespace tw {

/// Dijkstra's algorithm over the places where legs begin and end. Within a map it asks the grid for the nearest
/// approach to a warp that is still worth taking. A map that joins others along whole edges has too many ways out for
/// that, and is searched cell by cell. The maps in between are read only when the search gets to them.
class JourneySearch {
public:
    /// The target's cells must lie within their map.
    JourneySearch(Navigator& navigator, const Target& target, const Mover& mover);

    [[nodiscard]] Journey run(Place from, bool nearest);

private:
    static constexpr double never = std::numeric_limits<double>::infinity();

    enum class Step { take_exit, arrive, visit };
    /// How a leg ends: the walk to `from`, then one step or push.
    struct Exit {
        Cell from;
        Approach approach;
    };
    /// The start of a leg, and the end of the one before it.
    struct Arrival {
        Place place;
        double cost = 0;
        std::size_t previous = 0;
        Exit exit;
    };
    struct Entry {
        double cost = 0;
        std::size_t order = 0;  // Breaks ties, the same way everywhere.
        Place place;
        Step step = Step::visit;
        std::size_t arrival = 0;
        const Approach* approach = nullptr;

        bool operator>(const Entry& other) const { return std::tie(cost, order) > std::tie(other.cost, other.order); }
    };
    struct Ending {
        double cost = never;
        std::size_t arrival = 0;
        std::optional<Route> route;
        std::optional<Exit> exit;  // Instead of a route, if the target is a warp.
    };
    struct MapState {
        const NavGrid* nav = nullptr;
        CellTable<char> settled;
        CellTable<double> queued;  // The lowest cost at which a step to the cell has been queued; 0 if none has.
    };

    [[nodiscard]] MapState& state_of(MapId map);
    [[nodiscard]] bool by_cells(MapId map) const { return navigator_.levels().has_seams(map); }
    [[nodiscard]] bool is_target(Place place) const { return place.map == target_.map && goals_.contains(place.cell); }
    [[nodiscard]] bool settle(Place place) { return std::exchange(state_of(place.map).settled[place.cell], 1) == 0; }
    void push(Entry entry);

    void arrive(const Entry& entry);
    void visit(const Entry& entry);
    void take_exit(const Entry& entry);
    void leave(const Entry& entry);
    void try_target(std::size_t arrival);
    void queue_arrival(const Arrival& arrival);
    void queue_nearest_approach(std::size_t arrival);
    void queue_neighbours(const Entry& entry);
    void queue_seams(const Entry& entry);

    void finish_nearby();
    [[nodiscard]] Leg leg_to(const Arrival& start, const Exit& exit);
    [[nodiscard]] Journey assemble();

    Navigator& navigator_;
    const Target& target_;
    const Mover& mover_;
    std::unordered_set<Cell, CellHash> goals_;
    std::map<MapId, MapState> maps_;
    std::vector<Arrival> arrivals_;
    std::vector<std::size_t> on_target_map_;
    std::priority_queue<Entry, std::vector<Entry>, std::greater<>> queue_;
    std::size_t pushed_ = 0;
    std::unordered_set<const Warp*> taken_;
    Ending best_;
};

}  // namespace tw
