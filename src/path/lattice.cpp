#include "lattice.hpp"

#include <utility>

namespace tw::routing {
namespace {

bool shifts_columns(Shifted shifted) { return shifted == Shifted::odd_columns || shifted == Shifted::even_columns; }

/// How many half cells row `y` lies to the right of row 0.
int row_shift(Shifted shifted, int y) {
    return shifted == Shifted::odd_rows || shifted == Shifted::odd_columns ? y & 1 : -(y & 1);
}

unsigned directions_of(Topology topology) {
    if (topology.shape == CellShape::hexagon) return 0xaf;
    return topology.diagonals ? 0xff : 0x0f;
}

}  // namespace

Site unstagger(Topology topology, Cell cell) {
    if (shifts_columns(topology.shifted)) std::swap(cell.x, cell.y);
    const int halves = 2 * cell.x + row_shift(topology.shifted, cell.y);
    if (topology.shape == CellShape::hexagon) return {(halves - cell.y) / 2, cell.y};
    return {(cell.y + halves) / 2, (cell.y - halves) / 2};
}

Cell stagger(Topology topology, Site site) {
    const bool hexagon = topology.shape == CellShape::hexagon;
    const int y = hexagon ? site.y : site.x + site.y;
    const int halves = hexagon ? 2 * site.x + site.y : site.x - site.y;
    const int x = (halves - row_shift(topology.shifted, y)) / 2;
    return shifts_columns(topology.shifted) ? Cell{y, x} : Cell{x, y};
}

Lattice::Lattice(Topology topology, CellRect bounds) : topology_(topology), directions_(directions_of(topology)) {
    if (topology.shape == CellShape::hexagon) {
        sidestep_ = {0, 1};
    } else if (topology.diagonals) {
        straight_ = 70;
        diagonal_ = 99;
        sidestep_ = {diagonal_ - straight_, diagonal_ - straight_};
    }
    Site least = site(bounds.corner());
    for (const int x : {bounds.x, bounds.right() - 1}) {
        for (const int y : {bounds.y, bounds.bottom() - 1}) {
            const Site corner = site({x, y});
            least = {std::min(least.x, corner.x), std::min(least.y, corner.y)};
        }
    }
    corner_ = least;
}

std::optional<int> Lattice::direction(Site step) const {
    for (const int direction : Bits{directions_}) {
        if (offsets[direction] == step) return direction;
    }
    return std::nullopt;
}

std::int64_t Lattice::crow_distance(Site offset) const {
    const std::int64_t x = offset.x;
    const std::int64_t y = offset.y;
    return x * x + y * y + (topology_.shape == CellShape::hexagon ? x * y : 0);
}

}  // namespace tw::routing

tw::Neighbours tw::Topology::neighbours(Cell cell) const {
    using namespace routing;
    const Site site = to_site(*this, cell);
    Neighbours found;
    for (const int direction : Bits{directions_of(*this)}) {
        found.cells_[found.size_++] = to_cell(*this, site + offsets[direction]);
    }
    return found;
}
