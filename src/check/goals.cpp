#include "goals.hpp"

#include <algorithm>

#include <tilewalk/nav/places.hpp>

#include "doors.hpp"

namespace tw::checking {
namespace {

bool is_exit(const LevelObject& entry) {
    const bool plain = entry.role == ObjectRole::trigger || entry.role == ObjectRole::scenery;
    return plain && (same_name(entry.object->class_name, "exit") || same_name(entry.object->name, "exit"));
}

/// A trigger is got to from any cell that it reaches into, and a point or a picture from beside it too.
std::vector<Cell> cells_at(const NavGrid& nav, const LevelObject& entry) {
    if (entry.role != ObjectRole::trigger) return cells_within_reach(nav, entry.base);
    const Landscape& landscape = nav.level().landscape();
    std::vector<Cell> cells;
    for (const CellRect& part : landscape.parts_of(landscape.cells().cells_over(entry.area->bounds()))) {
        for_each_cell(part, [&](Cell cell) {
            if (nav.standable(cell) && entry.area->overlaps(landscape.cells().box(cell))) cells.push_back(cell);
        });
    }
    return cells;
}

void add_region(std::vector<Regions::Id>& regions, Regions::Id region) {
    if (regions.empty() || regions.back() != region) regions.push_back(region);
}

/// The other maps of its world that may touch a map, in its own pixels. One with no size may lie anywhere.
std::vector<WorldRect> neighbours_of(const MapRecord& map, const WorldRect& near) {
    std::vector<WorldRect> neighbours;
    for (const PlacedMap& other : map.world->maps) {
        if (&other == map.placed) continue;
        if (other.area.empty()) return {near};
        const WorldPoint corner = other.origin() - map.placed->origin();
        const WorldRect area{corner.x, corner.y, static_cast<double>(other.area.width),
                             static_cast<double>(other.area.height)};
        if (area.overlaps(near)) neighbours.push_back(area);
    }
    return neighbours;
}

}  // namespace

bool Goal::is_among(const std::vector<bool>& flags) const {
    return std::ranges::any_of(regions, [&](Regions::Id region) { return flags[region]; });
}

bool has_goals(const Level& level) {
    return !level.warps().empty() || std::ranges::any_of(level.objects(), [](const LevelObject& each) {
        return is_exit(each) || is_usable(each);
    });
}

std::vector<Goal> find_goals(const MapRecord& map, const NavGrid& nav, const Regions& regions) {
    const Level& level = nav.level();
    std::vector<Goal> goals;
    for (const Warp& warp : level.warps()) {
        const auto record = map.warps.find(warp.object);  // The file may have been saved again meanwhile.
        goals.push_back(
            {&level.objects()[warp.object], true, {}, record == map.warps.end() ? nullptr : &record->second});
    }
    for (const Cell cell : nav.approach_cells()) {
        for (const Approach& way : nav.approaches(cell)) {
            add_region(goals[way.warp - level.warps().data()].regions, regions.at(cell));
        }
    }
    for (const LevelObject& entry : level.objects()) {
        if (!is_exit(entry) && !is_usable(entry)) continue;
        Goal& goal = goals.emplace_back(Goal{&entry, is_exit(entry)});
        for (const Cell cell : cells_at(nav, entry)) add_region(goal.regions, regions.at(cell));
    }
    return goals;
}

std::vector<Regions::Id> regions_at_seams(const MapRecord& map, const NavGrid& nav, const Regions& regions) {
    const Landscape& landscape = nav.level().landscape();
    if (map.world == nullptr || !landscape.cells().boxes()) return {};
    const Projection& projection = landscape.cells().projection();
    const int span = nav.body().span();
    const std::vector<WorldRect> neighbours = neighbours_of(map, projection.box(landscape.bounds().grown(span)));
    const auto on_neighbour = [&](Cell cell) {
        if (!landscape.at(cell).solid) return false;
        const WorldPoint point = projection.to_world(projection.centre(cell));
        return std::ranges::any_of(neighbours, [&](const WorldRect& area) { return area.contains(point); }) &&
               !landscape.holds(cell);
    };
    std::vector<Regions::Id> found;
    for (const CellRect& part : landscape.parts_of(landscape.bounds())) {
        for_each_cell(part, [&](Cell cell) {
            if (regions.at(cell) == Regions::none) return;
            for (const Cell way : {Cell{span, 0}, {-span, 0}, {0, span}, {0, -span}}) {
                if (on_neighbour(cell + way)) add_region(found, regions.at(cell));
            }
        });
    }
    return found;
}

}  // namespace tw::checking
