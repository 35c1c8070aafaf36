// An outside program that uses the pathfinder alone.
#include <print>

#include <tilewalk/path/grid.hpp>

int main() {
    const tw::Cost road(1), wall = tw::Cost::blocked();
    const tw::Cost costs[] = {road, wall, road, road, wall, road, road, road, road};
    auto grid = tw::Grid::create({.bounds = {0, 0, 3, 3}});
    if (!grid || !grid->set_costs(grid->bounds(), costs)) return 1;
    const auto route = grid->find_route({0, 0}, {2, 0});
    if (!route) return 1;
    std::println("{} cells", route->cells.size());
}
