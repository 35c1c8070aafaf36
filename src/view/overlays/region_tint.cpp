#include "region_tint.hpp"

#include "on_screen.hpp"

namespace tw {

void RegionTint::draw(const Drawing& drawing, const Mover& mover, std::optional<Cell> hero) {
    constexpr Color own_color{40, 230, 120};
    const Level& level = drawing.level();
    if (level_ != &level || revision_ != level.revision() || mover_ != mover) {
        level_ = &level;
        revision_ = level.revision();
        mover_ = mover;
        regions_.reset();
        if (const Result<NavGrid> nav = NavGrid::create(level, mover)) regions_.emplace(*nav);
    }
    if (!regions_) return;
    const Regions::Id own = hero ? regions_->at(*hero) : Regions::none;
    tint_cells(drawing.canvas, level, [&](Cell cell) {
        const Regions::Id region = regions_->at(cell);
        if (region == Regions::none) return mark_edge_color.with_alpha(110);
        return (region == own ? own_color : distinct_color(region)).with_alpha(120);
    });
}

}  // namespace tw
