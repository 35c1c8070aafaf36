#include "landmarks.hpp"

namespace tw::routing {
namespace {

constexpr Ticks survey_ticks = 3;
constexpr Ticks allocation_ticks = 40;
/// Smaller regions are searched in no time without landmarks.
constexpr int least_seeded_region = 2 * gate_count;

constexpr std::uint64_t landmark_bit(int landmark) { return std::uint64_t{1} << landmark; }

}  // namespace

std::size_t Landmarks::memory_bytes() const {
    std::size_t bytes = potentials_.capacity() * sizeof(void*);
    for (const auto& potentials : potentials_) bytes += potentials ? (landmark_count + 1) * sizeof(GateSpans) : 0;
    for (const Frontier& frontier : frontiers_) bytes += frontier.memory_bytes();
    return bytes;
}

void Landmarks::replant() {
    begun_ = true;
    next_ = 0;
    surveyed_ = 0;
    seeds_.clear();
}

GateSpans* Landmarks::potentials_of(const Ground& ground, BlockId block) {
    if (potentials_.size() <= block) potentials_.resize(ground.board.block_count());
    if (potentials_[block]) return potentials_[block].get();
    potentials_[block] = std::make_unique_for_overwrite<GateSpans[]>(landmark_count + 1);
    const std::span potentials(potentials_[block].get(), landmark_count + 1);
    for (GateSpans& spans : potentials) spans.fill(no_way);
    for (int gate = 0; gate < gate_count && planted_ != 0; ++gate) {
        ground.board[block].for_each_sharer(gate, [&](BlockId other, int its_gate) {
            if (other >= potentials_.size() || !potentials_[other]) return;
            for (const int landmark : Bits{planted_}) {
                potentials[landmark][gate] =
                    std::min(potentials[landmark][gate], potentials_[other][landmark][its_gate]);
            }
        });
    }
    return potentials.data();
}

void Landmarks::notice(const Ground& ground, BlockId block, GateSet cheaper) {
    if (!begun_ || cheaper == 0) return;
    potentials_of(ground, block);
    for (const int landmark : Bits{planted_}) {
        frontiers_[landmark].make_room(ground.board.block_count());
        frontiers_[landmark].add(block, cheaper, 0);
    }
    unsettled_ |= planted_;
}

void Landmarks::settle(const Ground& ground, Ticks& ticks) {
    while (ticks > 0 && unsettled_ != 0) {
        const int landmark = std::countr_zero(unsettled_);
        Frontier& frontier = frontiers_[landmark];
        frontier.make_room(ground.board.block_count());
        settle_potentials({ground.board, ground.crossings, potentials_}, landmark, frontier, ticks);
        if (frontier.size() == 0) unsettled_ &= ~landmark_bit(landmark);
    }
}

void Landmarks::place(const Ground& ground, Ticks& ticks) {
    for (settle(ground, ticks); ticks > 0 && !complete(); settle(ground, ticks)) {
        if (surveyed_ < ground.board.block_count()) {
            planted_ &= ~landmark_bit(next_);
            ticks -= next_ == 0 ? allocation_ticks : survey_ticks;
            survey(ground, surveyed_++);
        } else {
            plant(ground);
        }
    }
}

/// Wipes the block's old potentials for the next landmark, and looks for the gates farthest from those placed so far.
void Landmarks::survey(const Ground& ground, BlockId block) {
    if (ground.crossings[block].open == 0 && (block >= potentials_.size() || !potentials_[block])) return;
    GateSpans* potentials = potentials_of(ground, block);
    GateSpans& clearances = potentials[landmark_count];
    potentials[next_].fill(no_way);
    for (int gate = 0; gate < gate_count; ++gate) {
        clearances[gate] = next_ == 0 ? no_way : std::min(clearances[gate], potentials[next_ - 1][gate]);
    }
    for (const GateSet part : ground.crossings[block].parts()) {
        const Regions::Id region = ground.regions.of(block, std::countr_zero(part));
        if (ground.regions.size(region) < least_seeded_region) continue;
        Seed& seed = seeds_[region];
        for (const int gate : Bits{part}) {
            if (clearances[gate] > seed.clearance) seed = {clearances[gate], block, gate};
        }
    }
}

void Landmarks::plant(const Ground& ground) {
    Frontier& frontier = frontiers_[next_];
    frontier.make_room(ground.board.block_count());
    for (const auto& [region, seed] : seeds_) {
        if ((ground.crossings[seed.block].open & gate_bit(seed.gate)) == 0) continue;
        const auto sow = [&](BlockId block, int gate) {
            potentials_[block][next_][gate] = 0;
            frontier.add(block, gate_bit(gate), 0);
        };
        sow(seed.block, seed.gate);
        ground.board[seed.block].for_each_sharer(seed.gate, sow);
    }
    planted_ |= landmark_bit(next_);
    unsettled_ |= landmark_bit(next_);
    ++next_;
    surveyed_ = 0;
    seeds_.clear();
}

}  // namespace tw::routing
