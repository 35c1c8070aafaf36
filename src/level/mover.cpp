#include <format>

#include <tilewalk/level/ground.hpp>
#include <tilewalk/level/mover.hpp>

namespace tw {

Result<> Mover::check() const {
    if (directions != 4 && directions != 8) return fail(std::format("directions must be 4 or 8, not {}", directions));
    const auto possible = [](double side) { return side >= 1.0 / 64 && side <= largest_body; };
    if (body != MapPoint{} && !(possible(body.x) && possible(body.y))) {
        return fail(
            std::format("a body of {} by {} pixels: each side must be from 1/64 to {}", body.x, body.y, largest_body));
    }
    for (const auto& [ground, cost] : terrain) {
        if (cost == cannot_enter) continue;
        if (const Result<Cost> checked = Cost::from(cost); !checked) {
            return fail(std::format("terrain \"{}\": {}", ground, checked.error().cause));
        }
    }
    return {};
}

}  // namespace tw
