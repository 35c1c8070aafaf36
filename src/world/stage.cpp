#include "stage.hpp"

namespace tw {

Stage::Stage(MapId map, Level& its_level, int its_ticks_per_second)
    : id(map),
      level(its_level),
      ticks_per_second(its_ticks_per_second),
      half_cell(std::min(cells().size().x, cells().size().y) / 2),
      crowd(landscape(), level.map().infinite),
      placeables(16 * half_cell),
      triggers(16 * half_cell),
      next_footprint_key(std::ssize(level.objects())),
      claimed(level.objects().size()) {}

const Fit& Stage::fit_for(const Build& build) {
    for (auto [known, end] = fits.equal_range(build.speed); known != end; ++known) {
        if (known->second.build == build) return known->second;
    }
    const double speed = build.speed.value_or(default_cells_a_second * to_map_point(cells().size()).x);
    const auto pace = [&](double pixels_a_second) {
        return Pace{to_subpixels(pixels_a_second) / ticks_per_second,
                    static_cast<int>(to_subpixels(pixels_a_second) % ticks_per_second)};
    };
    const std::int64_t nudge = build.nudge ? to_subpixels(*build.nudge) : half_cell / 2;
    return fits
        .emplace(build.speed,
                 Fit{this, pace(speed), pace(speed * build.run_factor), landscape().body_of(build.mover), nudge, build})
        ->second;
}

}  // namespace tw
