#include "doors.hpp"

#include <algorithm>

namespace tw::checking {
namespace {

/// A placeable's own state, then those that it can come to.
std::vector<std::size_t> states_ahead(const LevelObject& thing) {
    if (thing.role != ObjectRole::placeable) return {};
    std::vector<std::size_t> ahead{thing.state};
    for (std::size_t i = 0; i < ahead.size(); ++i) {
        const State& state = thing.kind->states()[ahead[i]];
        for (const std::optional<std::size_t> next : {state.on_use, state.next}) {
            if (next && !std::ranges::contains(ahead, *next)) ahead.push_back(*next);
        }
    }
    return ahead;
}

/// Thin walls count too.
double bulk_of(const std::vector<Shape>& shapes) {
    double bulk = 0;
    for (const Shape& shape : shapes) {
        const MapRect box = to_map_rect(shape.bounds()).grown(1);
        bulk += box.width * box.height;
    }
    return bulk;
}

}  // namespace

bool is_usable(const LevelObject& thing) {
    return std::ranges::any_of(states_ahead(thing),
                               [&](std::size_t state) { return thing.kind->states()[state].on_use.has_value(); });
}

void open_doors(Level& level) {
    for (const LevelObject& thing : level.objects()) {
        const std::vector<std::size_t> states = states_ahead(thing);
        if (states.size() < 2) continue;
        const Object placed = with_layer_offset(level.map(), thing);
        const auto footprint = [&](std::size_t state) {
            return thing.kind->footprint(level.map().projection, placed, state, level.rules());
        };
        const std::size_t smallest =
            std::ranges::min(states, {}, [&](std::size_t state) { return bulk_of(footprint(state)); });
        level.set_footprint(static_cast<std::int64_t>(level.index_of(thing)), footprint(smallest));
    }
}

}  // namespace tw::checking
