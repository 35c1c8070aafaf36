#include "line.hpp"

namespace tw::routing {
namespace {

/// Takes the second direction of a line whenever a fraction overflows.
class Dealer {
public:
    explicit Dealer(const Line& line)
        : slope_(static_cast<std::uint32_t>(
              std::min<std::uint64_t>((std::uint64_t{1} << 32) * line.seconds / std::max(1, line.count), ~0U))) {}

    bool next_is_second() {
        fraction_ += slope_;
        return fraction_ < slope_;
    }

private:
    std::uint32_t slope_;
    std::uint32_t fraction_ = 1U << 31;
};

/// The blocks along a line. Counting the steps that are left in each, rather than waiting to read that one is not
/// allowed, lets the processor see the next block coming.
class Passage {
public:
    Passage(const Board& board, Site from, const Line& line) : board_(board), at_(board.home(from)) {
        const Site way = offsets[line.first] + offsets[line.second];
        const Site local = slot_site(at_.slot);
        sides_ = {way.x < 0 ? 2 : 0, way.y < 0 ? 3 : 1};
        room_ = {way.x < 0 ? local.x : block_pitch - local.x, way.y < 0 ? local.y : block_pitch - local.y};
    }

    /// Moves on to a block in which both directions have room.
    Spot enter() {
        turn_page(room_.x, sides_.x);
        turn_page(room_.y, sides_.y);
        return at_;
    }

    /// Returns whether there is room for another.
    bool step(Site reach, int slots) {
        at_.slot += slots;
        room_ -= reach;
        return room_.x * room_.y != 0;
    }

private:
    void turn_page(int& room, int side) {
        const Spot beyond = board_.across(at_, side);
        // At the edge of the board the line can only run along the side.
        const bool turn = (room == 0) & (beyond.block != no_block);
        at_.block = turn ? beyond.block : at_.block;
        at_.slot = turn ? beyond.slot : at_.slot;
        room = room == 0 ? block_pitch : room;
    }

    const Board& board_;
    Spot at_;
    Site sides_;  ///< The directions in which the line leaves blocks, across and down.
    Site room_;
};

}  // namespace

void deal(const Line& line, std::span<Step> steps) {
    const Step first{line.first, line.cost};
    const Step second{line.second, line.cost};
    Dealer dealer(line);
    for (Step& step : steps) step = Step::choose(dealer.next_is_second(), second, first);
}

int clear_steps(const Board& board, Site from, const Line& line) {
    if (line.count == 0) return 0;
    struct Move {
        unsigned bit;
        int slots;
        Site reach;
    };
    const auto move_by = [](int direction) {
        const Site offset = offsets[direction];
        return Move{1U << direction, slot_steps[direction], {std::abs(offset.x), std::abs(offset.y)}};
    };
    const std::array moves{move_by(line.first), move_by(line.second)};
    Passage passage(board, from, line);
    Dealer dealer(line);
    for (int taken = 0;;) {
        auto [id, slot] = passage.enter();
        const Block& block = board[id];
        const std::uint8_t* steps = block.steps_to_test();
        const bool all_alike = block.common_cost == line.cost;
        for (bool room = true; room;) {
            const Move& move = moves[dealer.next_is_second() ? 1 : 0];
            if ((steps[slot] & move.bit) == 0) return taken;
            slot += move.slots;
            if (!all_alike && (block.cost(slot) != line.cost || (block.is_warp(slot) && taken + 1 < line.count)))
                return taken;
            if (++taken == line.count) return taken;
            room = passage.step(move.reach, move.slots);
        }
    }
}

}  // namespace tw::routing
