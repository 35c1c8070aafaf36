#include "map_flags.hpp"

#include <tilewalk/base/text.hpp>

#include "output.hpp"

namespace tw::app {

Result<LevelSetOptions> level_options(const MapFlags& flags) {
    Result<Rules> rules = Rules{};
    if (!flags.rules.empty()) {
        rules = load_rules(path_from_utf8(flags.rules));
    } else if (!flags.file.empty()) {
        rules = find_rules(path_from_utf8(flags.file));
    }
    if (!rules) return fail(rules.error());
    if (flags.directions) rules->hero.mover.directions = *flags.directions;
    return LevelSetOptions{.rules = std::move(*rules), .cost_image = path_from_utf8(flags.cost_image)};
}

Result<LevelSet> open_levels(const MapFlags& flags) {
    return level_options(flags).and_then(
        [&](const LevelSetOptions& options) { return LevelSet::open(path_from_utf8(flags.file), options); });
}

void print_warnings(const LevelSet& levels, std::size_t first) {
    for (std::size_t map = first; map < levels.size(); ++map)
        print_warnings(levels[static_cast<MapId>(map)].warnings());
}

}  // namespace tw::app
