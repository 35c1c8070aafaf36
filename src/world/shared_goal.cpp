#include "shared_goal.hpp"

namespace tw {

std::optional<Journey> SharedGoal::journey_from(Position feet) const {
    std::optional<Cell> cell = nav->entry_cell(feet);
    const std::optional<double> cost = cell ? field.cost(*cell) : std::nullopt;
    if (!cost) return std::nullopt;
    Journey journey{RouteStatus::found, {{.map = errand.target.map}}, *cost};
    for (; cell; cell = field.next(*cell)) journey.legs.front().cells.push_back(*cell);
    return journey;
}

std::size_t worth_a_field(const NavGrid& nav) {
    // A field costs the map's area, and a route about its side.
    const CellRect bounds = nav.grid().bounds();
    return static_cast<std::size_t>(std::max(16, (bounds.width + bounds.height) / 4));
}

}  // namespace tw
