#pragma once

#include <span>
#include <vector>

#include "board.hpp"

namespace tw::routing {

/// A step of a route and the cost of the cell that it enters, or a link and its toll.
class Step {
public:
    static constexpr int link = direction_count;

    Step() = default;
    Step(int direction, std::uint32_t cost) : bits_(cost << 8 | static_cast<std::uint32_t>(direction)) {}

    [[nodiscard]] int direction() const { return static_cast<int>(bits_ & 0xff); }
    [[nodiscard]] std::uint32_t cost() const { return bits_ >> 8; }

    /// Without a branch, which would be mispredicted as a line alternates between the two.
    [[nodiscard]] bool is_either(Step a, Step b) const { return std::min(bits_ ^ a.bits_, bits_ ^ b.bits_) == 0; }

    /// Without a branch, likewise.
    [[nodiscard]] static Step choose(bool condition, Step if_so, Step if_not) {
        if_not.bits_ ^= (if_so.bits_ ^ if_not.bits_) & -static_cast<std::uint32_t>(condition);
        return if_not;
    }

    friend bool operator==(Step, Step) = default;

private:
    std::uint32_t bits_;
};

using Trail = std::vector<Step>;

/// The route that follows `trail` from `start`, which is first straightened if `options` say so.
[[nodiscard]] Route route_along(const Board& board, Site start, std::span<Step> trail, RouteStatus status,
                                const RouteOptions& options);

}  // namespace tw::routing
