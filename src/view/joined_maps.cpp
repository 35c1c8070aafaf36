#include "joined_maps.hpp"

#include <algorithm>

namespace tw {

std::vector<JoinedMap> maps_joined_to(const LevelSet& levels, MapId map) {
    const std::optional<WorldPoint> origin = levels.origin_of(map);
    if (!origin) return {};
    const std::filesystem::path own_file = identity_of(levels[map].map().file);
    std::vector<JoinedMap> maps;
    for (const auto& [identity, placed] : levels.layout()) {
        const WorldPoint corner = placed.origin() - *origin;
        // A map whose size the file leaves out is taken to be like this one.
        const WorldRect area = placed.area.empty()
                                   ? extent_of(levels[map]).moved(corner)
                                   : WorldRect{corner.x, corner.y, 1.0 * placed.area.width, 1.0 * placed.area.height};
        if (identity != own_file) maps.push_back({placed.file, area});
    }

    auto unreached = maps.begin();
    const auto reach_from = [&](WorldRect area) {
        unreached = std::partition(unreached, maps.end(),
                                   [&](const JoinedMap& other) { return area.grown(1).overlaps(other.area); });
    };
    reach_from(extent_of(levels[map]));
    for (auto reached = maps.begin(); reached != unreached; ++reached) reach_from(reached->area);
    maps.erase(unreached, maps.end());
    std::ranges::sort(maps, {}, &JoinedMap::file);
    return maps;
}

}  // namespace tw
