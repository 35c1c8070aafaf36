#pragma once

#include <memory>
#include <span>
#include <unordered_map>
#include <vector>

#include "regions.hpp"
#include "wave.hpp"

namespace tw::routing {

/// Lower bounds on the ways between gates.
///
/// Each landmark gives every gate a potential, at first its distance from a seed in its region. No way between two
/// gates is shorter than the rise in potential. That stays true when costs rise; when they fall, potentials are lowered
/// until it is true again, and the landmark is out of use meanwhile.
class Landmarks {
public:
    struct Ground {
        const Board& board;
        std::span<const Crossing> crossings;
        const Regions& regions;
    };

    /// A bit for each landmark whose bounds hold.
    [[nodiscard]] std::uint64_t usable() const { return planted_ & ~unsettled_; }
    [[nodiscard]] Potentials potentials() const { return potentials_; }
    [[nodiscard]] bool complete() const { return unsettled_ == 0 && next_ == landmark_count; }
    [[nodiscard]] std::size_t memory_bytes() const;

    /// Begins to place the landmarks afresh, one by one.
    void replant();
    /// Takes note that a block has a new crossing, in which ways from the `cheaper` gates may have become shorter.
    void notice(const Ground& ground, BlockId block, GateSet cheaper);
    /// Brings the landmarks that are out of use back into it.
    void settle(const Ground& ground, Ticks& ticks);
    /// Carries on with what `replant` began.
    void place(const Ground& ground, Ticks& ticks);

private:
    struct Seed {
        Span clearance = -1;  ///< From the landmarks placed so far.
        BlockId block = no_block;
        int gate = 0;
    };

    GateSpans* potentials_of(const Ground& ground, BlockId block);
    void survey(const Ground& ground, BlockId block);
    void plant(const Ground& ground);

    /// For each block `landmark_count` potentials, and then the least of those placed so far.
    std::vector<std::unique_ptr<GateSpans[]>> potentials_;
    std::array<Frontier, landmark_count> frontiers_;
    std::uint64_t planted_ = 0;
    std::uint64_t unsettled_ = 0;

    bool begun_ = false;
    int next_ = landmark_count;  ///< The landmark being placed.
    BlockId surveyed_ = 0;
    std::unordered_map<Regions::Id, Seed> seeds_;
};

}  // namespace tw::routing
