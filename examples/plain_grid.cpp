#include <iostream>

#include <tilewalk/path/grid.hpp>

int main() {
    const tw::Cost road(1), swamp(5), wall = tw::Cost::blocked();
    const tw::Cost costs[] = {road, swamp, road, road, wall, road, road, road, road};
    auto grid = tw::Grid::create({.bounds = {0, 0, 3, 3}});
    if (!grid || !grid->set_costs(grid->bounds(), costs)) return 1;
    const auto route = grid->find_route({0, 0}, {2, 1});
    if (!route || !route->found()) return 1;
    for (const tw::Cell cell : route->cells) std::cout << cell.x << ',' << cell.y << '\n';
    std::cout << "cost " << route->cost << '\n';
}
