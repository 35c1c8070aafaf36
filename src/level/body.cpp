#include <tilewalk/level/body.hpp>
#include <tilewalk/level/names.hpp>

namespace tw {
namespace {

Position size_on(const Mover& mover, const CellGeometry& cells) {
    if (mover.body != MapPoint{}) return to_position(mover.body);
    const std::int64_t parts = cells.boxes() ? 4 : 8;
    return {cells.size().x * 3 / parts, cells.size().y * 2 / parts};
}

}  // namespace

Body::Body(const Mover& mover, const CellGeometry& cells, std::span<const std::string> terrain_names)
    : size_(size_on(mover, cells)),
      span_(static_cast<int>(std::max((size_.x - 1) / cells.size().x, (size_.y - 1) / cells.size().y)) + 1),
      spot_shift_(cells.boxes() && span_ % 2 == 0 ? scaled(cells.size(), 0.5) : Position{}),
      own_costs_(terrain_names.size(), as_for_anyone) {
    for (const auto& [name, cost] : mover.terrain) {
        const auto found = std::ranges::find(terrain_names, plain_name(name));
        if (found != terrain_names.end())
            own_costs_[found - terrain_names.begin()] = Cost::from(cost).transform(&Cost::units).value_or(0);
    }
}

}  // namespace tw
