#include "index.hpp"

#include <hwy/cache_control.h>

namespace tw::routing {
namespace {

constexpr Ticks ticks_a_microsecond = 8;
constexpr Ticks rebuild_ticks = 140;
constexpr Ticks join_ticks = 6;
constexpr Ticks edit_ticks = 200 * ticks_a_microsecond;

/// Wide tables get headings while the mean stays below this, which keeps a grid within 100 bytes a cell.
constexpr std::size_t table_bytes_a_block = std::size_t{68} * block_pitch * block_pitch;
constexpr std::size_t small_board_blocks = 400;

/// Landmarks are placed afresh after this many quarters of an edit for each block: soon when there is time to
/// prepare, and otherwise seldom enough to add little to each edit.
constexpr int wear_for_prepare = 1;
constexpr int wear_for_repair = 16;

bool may_split(const Crossing& before, const Crossing& after) {
    return !std::ranges::all_of(before.parts(), [&](GateSet old) {
        return std::ranges::any_of(after.parts(), [old](GateSet part) { return (old & ~part) == 0; });
    });
}

}  // namespace

bool Index::worn(int edits_a_block_in_quarters) const {
    return wear_ * 4 > std::ssize(crossings_) * edits_a_block_in_quarters + 64;
}

bool Index::complete() const {
    return stale_.empty() && (!unfit_.empty() || (regions() != nullptr && !regions_may_have_split_ && planted_ &&
                                                  landmarks_.complete() && !worn(wear_for_prepare)));
}

void Index::prefetch(BlockId block) const {
    hwy::Prefetch(crossings_[block].first_part);
    const Potentials potentials = landmarks_.potentials();
    if (block >= potentials.size() || !potentials[block]) return;
    for (int landmark = 0; landmark < landmark_count; ++landmark) {
        for (int gate = 0; gate < gate_count; gate += block_pitch) hwy::Prefetch(&potentials[block][landmark][gate]);
    }
}

std::size_t Index::memory_bytes() const {
    constexpr std::size_t bookkeeping = 128;
    std::size_t bytes = crossings_.capacity() * sizeof(Crossing) + regions_.memory_bytes() + landmarks_.memory_bytes();
    for (const Crossing& crossing : crossings_) {
        if (crossing.tables) bytes += (crossing.bytes + bookkeeping) / crossing.tables.use_count();
    }
    return bytes;
}

void Index::prepare(Board& board, std::int64_t microseconds) {
    note_changes(board);
    Ticks ticks = std::clamp<Ticks>(microseconds, 0, Grid::unlimited / ticks_a_microsecond) * ticks_a_microsecond;
    if (!catch_up(board, ticks)) return;
    if (regions_may_have_split_) {
        regions_.clear();
        joined_ = 0;
        regions_may_have_split_ = false;
    }
    if (catch_up(board, ticks)) renew_landmarks(board, ticks, wear_for_prepare);
}

void Index::repair(Board& board) {
    Ticks ticks = edit_ticks;
    if (note_changes(board) && catch_up(board, ticks)) renew_landmarks(board, ticks, wear_for_repair);
}

bool Index::note_changes(Board& board) {
    const std::vector<BlockId> changes = board.take_changes();
    if (scale_.shift != board.spare_bits()) start_over(board);
    stale_.insert(changes.begin(), changes.end());
    if (joined_ == crossings_.size()) joined_ = board.block_count();
    crossings_.resize(board.block_count());
    regions_.make_room(board.block_count());
    return !changes.empty();
}

void Index::start_over(const Board& board) {
    *this = {};
    scale_ = {.shift = board.spare_bits(), .directions = board.lattice().directions()};
    for (int direction = 0; direction < direction_count; ++direction) {
        scale_.lengths[direction] = board.lattice().length(direction);
    }
    scale_.sidesteps = {board.lattice().sidestep_length(false), board.lattice().sidestep_length(true)};
    for (BlockId block = 0; block < board.block_count(); ++block) stale_.insert(stale_.end(), block);
}

bool Index::catch_up(const Board& board, Ticks& ticks) {
    for (; ticks > 0 && !stale_.empty(); ticks -= rebuild_ticks) rebuild(board, stale_.extract(stale_.begin()).value());
    if (!usable()) return false;
    landmarks_.settle({board, crossings_, regions_}, ticks);
    for (; ticks > 0 && joined_ < crossings_.size(); ticks -= join_ticks, ++joined_) {
        regions_.join(board, joined_, crossings_[joined_]);
    }
    return ticks > 0;
}

void Index::renew_landmarks(const Board& board, Ticks ticks, int wear_limit) {
    const Landmarks::Ground ground{board, crossings_, regions_};
    landmarks_.place(ground, ticks);
    if (ticks <= 0 || (planted_ && !worn(wear_limit))) return;
    landmarks_.replant();
    planted_ = true;
    wear_ = 0;
    landmarks_.place(ground, ticks);
}

std::optional<Crossing> Index::crossing_for(const Block& block, const Crossing& before) {
    const std::size_t built = crossings_.size() - stale_.size();
    const bool spare_memory = crossings_.size() <= small_board_blocks || table_bytes_ < built * table_bytes_a_block;
    const CrossingJob job{block, scale_, spare_memory, before.longest <= std::numeric_limits<std::uint16_t>::max()};
    if (!block.plain) return Crossing::build(job);
    if (const auto found = plain_crossings_.find(block.cost(0)); found != plain_crossings_.end()) return found->second;
    std::erase_if(plain_crossings_, [](const auto& entry) { return entry.second.tables.use_count() == 1; });
    std::optional<Crossing> crossing = Crossing::build(job);
    if (crossing) plain_crossings_[block.cost(0)] = *crossing;
    return crossing;
}

void Index::rebuild(const Board& board, BlockId block) {
    std::optional<Crossing> crossing = crossing_for(board[block], crossings_[block]);
    if (!crossing) {
        unfit_.insert(block);
        return;
    }
    unfit_.erase(block);
    regions_may_have_split_ |= may_split(crossings_[block], *crossing);
    const GateSet cheaper = crossing->cheaper_than(crossings_[block]);
    table_bytes_ = table_bytes_ + crossing->bytes - crossings_[block].bytes;
    crossings_[block] = std::move(*crossing);
    if (cheaper != 0) regions_.join(board, block, crossings_[block]);
    landmarks_.notice({board, crossings_, regions_}, block, cheaper);
    wear_ += planted_ ? 1 : 0;
}

}  // namespace tw::routing
