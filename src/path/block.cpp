#include "block.hpp"

namespace tw::routing {
namespace {

/// A bit for each cell of a row of a block.
using RowMask = std::uint32_t;

/// The rows of a block, with an empty one above and below.
class RowMasks {
public:
    RowMask& operator[](int y) { return rows_[y + 1]; }
    /// Row `y`, in which each cell has the bit of the cell `offset` from it.
    [[nodiscard]] RowMask beyond(int y, Site offset) const { return rows_[y + 1 + offset.y] << 1 >> (1 + offset.x); }

private:
    std::array<RowMask, block_side + 2> rows_{};
};

template <class Test>
RowMask row_where(int y, Test test) {
    RowMask row = 0;
    for (int x = 0; x < block_side; ++x) row |= static_cast<RowMask>(test(slot_at({x, y}))) << x;
    return row;
}

}  // namespace

void Block::update(const Lattice& lattice, Site centre, int radius) {
    std::uint32_t in_any = 0;
    std::uint32_t in_all_open = ~0U;
    std::uint32_t in_all = ~0U;
    for (int slot = 0; slot < block_cells; ++slot) {
        in_any |= cost(slot);
        in_all &= cost(slot);
        in_all_open &= cost(slot) != 0 ? cost(slot) : ~0U;
    }
    common_cost = !marks && in_any == in_all_open ? in_any : 0;
    plain = common_cost != 0 && in_all == common_cost;

    const auto first_row = [&](int margin) { return std::max(0, centre.y - radius - margin); };
    const auto last_row = [&](int margin) { return std::min(block_pitch, centre.y + radius + margin); };
    RowMasks open;
    RowMasks passable;
    std::array<RowMasks, direction_count> closed;
    for (int y = first_row(1); y <= last_row(1); ++y) {
        passable[y] = open[y] = row_where(y, [&](int slot) { return cost(slot) != 0; });
        if (!marks) continue;
        passable[y] &= ~row_where(y, [&](int slot) { return is_warp(slot); });
        for (const int direction : Bits{lattice.directions()}) {
            closed[direction][y] = row_where(y, [&](int slot) { return marks[slot] >> direction & 1; });
        }
    }

    for (int y = first_row(0); y <= last_row(0); ++y) {
        const auto way_round = [&](int first, int second) {
            return ~closed[first][y] & passable.beyond(y, offsets[first]) & ~closed[second].beyond(y, offsets[first]);
        };
        std::array<RowMask, direction_count> allowed{};
        for (const int direction : Bits{lattice.directions()}) {
            allowed[direction] = open[y] & open.beyond(y, offsets[direction]) & ~closed[direction][y];
        }
        for (const int direction : Bits{lattice.corners()}) {
            const int one = direction % 4;
            const int other = (direction + 1) % 4;
            allowed[direction] &= way_round(one, other) & way_round(other, one);
        }
        for (int x = std::max(0, centre.x - radius); x <= std::min(block_pitch, centre.x + radius); ++x) {
            std::uint32_t bits = 0;
            for (int direction = 0; direction < direction_count; ++direction) {
                bits |= (allowed[direction] >> x & 1) << direction;
            }
            cells->steps[slot_at({x, y})] = static_cast<std::uint8_t>(bits);
        }
    }
}

}  // namespace tw::routing
