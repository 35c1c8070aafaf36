#pragma once

#include <map>
#include <set>
#include <vector>

#include "landmarks.hpp"

namespace tw::routing {

/// What makes long routes fast: a crossing for each block, regions and landmarks. It never changes an answer.
class Index {
public:
    /// Whether the crossings describe the board as it is.
    [[nodiscard]] bool usable() const { return stale_.empty() && unfit_.empty(); }
    [[nodiscard]] bool complete() const;
    [[nodiscard]] const Scale& scale() const { return scale_; }
    [[nodiscard]] const Crossing& operator[](BlockId block) const { return crossings_[block]; }
    [[nodiscard]] const Landmarks& landmarks() const { return landmarks_; }
    [[nodiscard]] Overlay overlay(const Board& board) const { return {board, crossings_, landmarks_.potentials()}; }
    /// Null while they are being worked out.
    [[nodiscard]] const Regions* regions() const { return joined_ == crossings_.size() ? &regions_ : nullptr; }
    /// Starts to fetch what a route that begins or ends in `block` will read.
    void prefetch(BlockId block) const;
    [[nodiscard]] std::size_t memory_bytes() const;

    /// Does up to about that many microseconds of whatever is left to do.
    void prepare(Board& board, std::int64_t microseconds);
    /// Catches up with an edit, as far as a small allowance of work goes.
    void repair(Board& board);

private:
    /// Returns whether there were any.
    bool note_changes(Board& board);
    void start_over(const Board& board);
    /// Brings crossings, potentials and regions up to date, in that order. Returns whether they are, with ticks to
    /// spare.
    bool catch_up(const Board& board, Ticks& ticks);
    void renew_landmarks(const Board& board, Ticks ticks, int wear_limit);
    void rebuild(const Board& board, BlockId block);
    std::optional<Crossing> crossing_for(const Block& block, const Crossing& before);
    [[nodiscard]] bool worn(int edits_a_block_in_quarters) const;

    Scale scale_{.shift = -1};
    std::vector<Crossing> crossings_;
    std::map<std::uint32_t, Crossing> plain_crossings_;  ///< Shared by all blocks that are one cost throughout.
    std::size_t table_bytes_ = 0;
    std::set<BlockId> stale_;
    std::set<BlockId> unfit_;  ///< Blocks with costs too far apart for 32 bits.

    Regions regions_;
    BlockId joined_ = 0;
    bool regions_may_have_split_ = false;

    Landmarks landmarks_;
    bool planted_ = false;
    std::int64_t wear_ = 0;  ///< Crossings rebuilt since the landmarks were placed.
};

}  // namespace tw::routing
