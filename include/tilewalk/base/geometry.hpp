#pragma once

#include <algorithm>
#include <cmath>
#include <concepts>
#include <cstdint>

/// Everywhere in Tilewalk, y points down, rectangles are half-open and negative coordinates round down.
namespace tw {

/// A point or an offset. `Space` keeps coordinates of different meaning from mixing.
template <class Space, class Number>
struct Point {
    /// @{ Rightward and downward.
    Number x = 0;
    Number y = 0;
    /// @}

    /// @{ Axis by axis, with no check for overflow.
    friend constexpr bool operator==(Point, Point) = default;
    friend constexpr Point operator+(Point a, Point b) { return {a.x + b.x, a.y + b.y}; }
    friend constexpr Point operator-(Point a, Point b) { return {a.x - b.x, a.y - b.y}; }
    friend constexpr Point operator*(Point a, Number factor) { return {a.x * factor, a.y * factor}; }
    constexpr Point& operator+=(Point other) { return *this = *this + other; }
    constexpr Point& operator-=(Point other) { return *this = *this - other; }
    /// @}
};

/// A rectangle that holds its left and top edges, but not its right and bottom ones.
template <class Space, class Number>
struct Rect {
    /// @{ Its top left corner and its size.
    Number x = 0;
    Number y = 0;
    Number width = 0;
    Number height = 0;
    /// @}

    /// It is empty unless `left < right` and `top < bottom`.
    [[nodiscard]] static constexpr Rect from_edges(Number left, Number top, Number right, Number bottom) {
        return {left, top, right - left, bottom - top};
    }
    /// @{ The edges that lie just outside it.
    [[nodiscard]] constexpr Number right() const { return x + width; }
    [[nodiscard]] constexpr Number bottom() const { return y + height; }
    /// @}
    /// Its top left corner, which it holds.
    [[nodiscard]] constexpr Point<Space, Number> corner() const { return {x, y}; }
    /// Its middle. Whole numbers round towards the top left.
    [[nodiscard]] constexpr Point<Space, Number> centre() const { return {x + width / 2, y + height / 2}; }
    /// Whether it holds no point: a side is 0 or less.
    [[nodiscard]] constexpr bool empty() const { return width <= 0 || height <= 0; }
    /// False on its right and bottom edges.
    [[nodiscard]] constexpr bool contains(Point<Space, Number> point) const {
        return point.x >= x && point.y >= y && point.x < right() && point.y < bottom();
    }
    /// Whether they share a point. Touching is not overlapping.
    [[nodiscard]] constexpr bool overlaps(const Rect& other) const { return !intersection(other).empty(); }
    /// A copy of the same size, that much further on.
    [[nodiscard]] constexpr Rect moved(Point<Space, Number> by) const { return {x + by.x, y + by.y, width, height}; }
    /// A copy that reaches further on all four sides, or less far if `by` is negative.
    [[nodiscard]] constexpr Rect grown(Number by) const { return {x - by, y - by, width + 2 * by, height + 2 * by}; }
    /// What lies in both; `empty()` if nothing does.
    [[nodiscard]] constexpr Rect intersection(const Rect& other) const {
        const Number left = std::max(x, other.x);
        const Number top = std::max(y, other.y);
        return from_edges(left, top, std::max(left, std::min(right(), other.right())),
                          std::max(top, std::min(bottom(), other.bottom())));
    }
    /// The smallest rectangle around both. An empty one adds nothing.
    [[nodiscard]] constexpr Rect united(const Rect& other) const {
        if (empty() || other.empty()) return empty() ? other : *this;
        return from_edges(std::min(x, other.x), std::min(y, other.y), std::max(right(), other.right()),
                          std::max(bottom(), other.bottom()));
    }
    friend constexpr bool operator==(const Rect&, const Rect&) = default;  ///< Compares every member.
};

/// A width and a height in whole cells or pixels.
struct Size {
    /// @{ Across and down; 0 by default.
    int width = 0;
    int height = 0;
    /// @}

    /// Their product, which cannot overflow.
    [[nodiscard]] constexpr std::int64_t area() const { return std::int64_t{width} * height; }
    friend constexpr bool operator==(Size, Size) = default;  ///< Compares every member.
};

struct CellSpace;
struct MapSpace;
struct WorldSpace;
struct ScreenSpace;
struct PixelSpace;

/// @{ A column and a row of a map or grid, and a rectangle of such cells.
using Cell = Point<CellSpace, int>;
using CellRect = Rect<CellSpace, int>;
/// @}

/// @{ Pixels of the map before projection: what Tiled stores as an object's x and y. The simulation runs here.
using MapPoint = Point<MapSpace, double>;
using MapRect = Rect<MapSpace, double>;
/// @}

/// @{ Pixels of the map as it is drawn, at zoom 1. They equal map pixels except on isometric and oblique maps.
using WorldPoint = Point<WorldSpace, double>;
using WorldRect = Rect<WorldSpace, double>;
/// @}

/// @{ Pixels of a window or picture, from its top left corner.
using ScreenPoint = Point<ScreenSpace, double>;
using ScreenRect = Rect<ScreenSpace, double>;
/// @}

/// @{ Whole pixels of an image.
using Pixel = Point<PixelSpace, int>;
using PixelRect = Rect<PixelSpace, int>;
/// @}

/// Divides, rounding down. `divisor` must be positive.
template <std::signed_integral Number>
[[nodiscard]] constexpr Number floor_div(Number value, std::type_identity_t<Number> divisor) {
    return value / divisor - (value % divisor < 0 ? 1 : 0);
}

}  // namespace tw
