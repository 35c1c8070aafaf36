#include <algorithm>
#include <ranges>

#include <tilewalk/level/level_set.hpp>

namespace tw {
namespace {

WorldRect world_area_of(const PlacedMap& placed) {
    return WorldRect{0, 0, static_cast<double>(placed.area.width), static_cast<double>(placed.area.height)}.moved(
        placed.origin());
}

Box index_box_of(const WorldRect& area) {
    return {to_subpixels(area.x), to_subpixels(area.y), to_subpixels(area.width), to_subpixels(area.height)};
}

/// A map whose size is not given may reach anywhere.
WorldRect possible_area_of(const PlacedMap& placed) {
    return placed.area.empty() ? WorldRect{}.grown(0x1p38) : world_area_of(placed);
}

}  // namespace

void LevelSet::use_world_file(const std::filesystem::path& file, const WorldFile& world) {
    world_file_ = file;
    layout_.clear();
    std::int64_t widest = 1;
    for (const PlacedMap& placed : world.maps) {
        layout_.try_emplace(identity_of(placed.file), placed);
        widest = std::max<std::int64_t>({widest, placed.area.width, placed.area.height});
    }
    placings_.clear();
    placings_by_area_ = BoxIndex(widest * subpixels);
    for (const Placing& placing : layout_) {
        placings_by_area_.add(static_cast<std::uint32_t>(placings_.size()),
                              index_box_of(possible_area_of(placing.second)));
        placings_.push_back(&placing);
    }
}

void LevelSet::find_world_file(const std::filesystem::path& map_file) {
    for (const std::filesystem::path& folder : folders_above(map_file)) {
        for (const std::filesystem::path& file : options_.files->list_ending_in(folder, ".world")) {
            // One that does not load may be another program's, and is no reason to refuse the map.
            if (const Result<WorldFile> world = loader_.load_world(file)) use_world_file(file, *world);
            if (layout_.contains(identity_of(map_file))) return;
        }
    }
    use_world_file({}, {});
}

std::vector<const LevelSet::Placing*> LevelSet::placed_near(const WorldRect& area) const {
    std::vector<std::uint32_t> numbers;
    placings_by_area_.for_each(index_box_of(area).grown(1), [&](std::uint32_t number) { numbers.push_back(number); });
    std::ranges::sort(numbers);
    return numbers | std::views::transform([&](std::uint32_t number) { return placings_[number]; }) |
           std::ranges::to<std::vector>();
}

bool LevelSet::may_have_neighbour(const PlacedMap& placed) const {
    return std::ranges::any_of(placed_near(possible_area_of(placed)),
                               [&](const Placing* other) { return &other->second != &placed; });
}

bool LevelSet::has_seams(MapId map) const { return origins_[static_cast<std::size_t>(map)].has_value(); }

std::optional<Location> LevelSet::across_seam(Location outside) {
    const std::optional<WorldPoint> origin = origin_of(outside.map);
    if (!origin) return std::nullopt;
    const WorldPoint point = (*this)[outside.map].map().projection.to_world(to_map_point(outside.position)) + *origin;
    for (const Placing* placing : placed_near({point.x, point.y, 0, 0})) {
        const auto& [identity, placed] = *placing;
        if (!possible_area_of(placed).contains(point)) continue;
        const auto known = by_file_.find(identity);
        const Result<MapId> id = known != by_file_.end() ? known->second : load(placed.file);
        if (!id || *id == outside.map || !has_seams(*id)) continue;
        const Level& level = (*this)[*id];
        const Position position = to_position(level.map().projection.to_map(point - placed.origin()));
        if (level.landscape().holds(level.cells().cell_at(position))) return Location{*id, position};
    }
    return std::nullopt;
}

}  // namespace tw
