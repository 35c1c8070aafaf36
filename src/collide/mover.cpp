#include <cstdlib>

#include <tilewalk/collide/mover.hpp>

namespace tw {
namespace {

constexpr int most_slides = 3;

/// The whole-subpixel part of `movement` that ends at a hit. Rounding must not end inside a slope.
Position advance_to(const Hit& hit, const Box& body, Position movement, const Obstacles& obstacles) {
    const Position rounded = scaled(movement, hit.time);
    const Position out = signs(hit.normal);
    for (const Position back : {Position{}, Position{out.x, 0}, Position{0, out.y}, out}) {
        if (!obstacles.sweep(body, rounded + back)) return rounded + back;
    }
    return {};
}

/// The part of `movement` that runs along a surface, rounded away from it.
Position along_surface(Position movement, Position normal) {
    const Position slide = movement - scaled(normal, dot(movement, normal), dot(normal, normal));
    if (dot(slide, normal) >= 0) return slide;
    const Position out = signs(normal);
    return slide + (std::abs(normal.x) > std::abs(normal.y) ? Position{out.x, 0} : Position{0, out.y});
}

Move slide(const Box& body, Position wish, const Obstacles& obstacles) {
    Move move;
    Position left = wish;
    for (int slides = 0; slides <= most_slides && dot(left, wish) > 0; ++slides) {
        const Box here = body.moved(move.offset);
        const std::optional<Hit> hit = obstacles.sweep(here, left);
        if (!hit) {
            move.offset += left;
            break;
        }
        if (slides == 0) move.contact = hit->normal;
        const Position advance = advance_to(*hit, here, left, obstacles);
        move.offset += advance;
        left = along_surface(left - advance, hit->normal);
    }
    return move;
}

/// The shortest sidestep after which a body can go on along the axis `ahead`, or zero.
Position way_round(const Box& body, Position ahead, const Obstacles& obstacles, std::int64_t nudge) {
    std::int64_t best = 0;
    const auto try_shift = [&](std::int64_t shift) {
        const bool shorter = best == 0 || std::pair(std::abs(shift), shift) < std::pair(std::abs(best), best);
        if (shift == 0 || std::abs(shift) > nudge || !shorter) return;
        const Position aside = ahead.x == 0 ? Position{shift, 0} : Position{0, shift};
        if (!obstacles.sweep(body, aside) && !obstacles.sweep(body.moved(aside), ahead * subpixels)) best = shift;
    };
    obstacles.for_each_bounds([&](const Box& bounds) {
        try_shift(ahead.x == 0 ? bounds.x - body.right() : bounds.y - body.bottom());
        try_shift(ahead.x == 0 ? bounds.right() - body.x : bounds.bottom() - body.y);
    });
    return ahead.x == 0 ? Position{best, 0} : Position{0, best};
}

}  // namespace

Move move_box(const Box& body, Position wish, const Obstacles& obstacles, std::int64_t nudge) {
    if (obstacles.empty()) return {.offset = wish};
    Move move = slide(body, wish, obstacles);
    const bool along_axis = (wish.x == 0) != (wish.y == 0);
    const bool head_on = move.contact != Position{} && signs(move.contact) == signs(wish) * -1;
    if (nudge == 0 || !along_axis || !head_on) return move;

    const std::int64_t unspent = length(wish) - length(move.offset);
    const Position aside = way_round(body.moved(move.offset), signs(wish), obstacles, nudge);
    if (unspent > 0) move.offset += with_length(aside, std::min(length(aside), unspent));
    return move;
}

Box reach_of(const Box& body, Position wish, std::int64_t nudge) {
    constexpr std::int64_t rounding = std::int64_t{2} * (most_slides + 1);
    return body.grown(std::abs(wish.x) + std::abs(wish.y) + rounding + (nudge > 0 ? nudge + subpixels : 0));
}

}  // namespace tw
