#pragma once

#include <optional>

#include <tilewalk/nav/regions.hpp>
#include <tilewalk/view/view.hpp>

namespace tw {

/// Tints the hero's region green, and each other region in a colour of its own. It finds them again after an edit.
class RegionTint {
public:
    void draw(const Drawing& drawing, const Mover& mover, std::optional<Cell> hero);

private:
    const Level* level_ = nullptr;
    std::uint64_t revision_ = 0;
    Mover mover_;
    std::optional<Regions> regions_;
};

}  // namespace tw
