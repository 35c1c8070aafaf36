#include "board.hpp"

#include <format>
#include <functional>
#include <unordered_set>

namespace tw::routing {
namespace {

/// The blocks that an edit of many cells has changed, so that each is updated once.
class Touched {
public:
    explicit Touched(std::vector<Block>& blocks) : blocks_(blocks) {}

    void add(const Block& block) {
        const std::ptrdiff_t id = &block - blocks_.data();
        if (std::exchange(latest_, id) != id) ids_.insert(id);
    }
    void update(const Lattice& lattice) {
        for (const std::ptrdiff_t id : ids_) blocks_[id].update(lattice, {}, block_pitch);
    }

private:
    std::vector<Block>& blocks_;
    std::unordered_set<std::ptrdiff_t> ids_;
    std::ptrdiff_t latest_ = -1;
};

}  // namespace

std::size_t Board::memory_bytes() const {
    constexpr std::size_t tree_node = 48;
    std::size_t bytes = blocks_.capacity() * sizeof(Block) + changes_.capacity() * sizeof(BlockId) +
                        directory_.memory_bytes() + (jumps_.size() + census_.size()) * tree_node;
    for (const Block& block : blocks_)
        bytes += sizeof(Block::Cells) + (block.marks ? block_cells * sizeof(std::uint16_t) : 0);
    return bytes;
}

Result<Site> Board::site_of(Cell cell) const {
    if (bounds_.contains(cell)) return lattice_.site(cell);
    return fail(std::format("cell {},{} is outside the grid, which runs from {},{} to {},{}", cell.x, cell.y, bounds_.x,
                            bounds_.y, bounds_.right() - 1, bounds_.bottom() - 1));
}

Result<std::vector<Site>> Board::sites_of(std::span<const Cell> cells) const {
    std::vector<Site> sites;
    for (const Cell cell : cells) {
        const Result<Site> site = site_of(cell);
        if (!site) return fail(site.error());
        sites.push_back(*site);
    }
    return sites;
}

Result<int> Board::direction_between(Cell from, Cell to) const {
    const Result<Site> start = site_of(from);
    const Result<Site> end = site_of(to);
    if (!start || !end) return fail(start ? end.error() : start.error());
    if (const std::optional<int> direction = lattice_.direction(*end - *start)) return *direction;
    return fail(std::format("cells {},{} and {},{} are not neighbours", from.x, from.y, to.x, to.y));
}

Result<> Board::check_area(CellRect area, std::size_t count) const {
    if (area.width < 0 || area.height < 0 || std::cmp_not_equal(count, Size{area.width, area.height}.area())) {
        return fail(std::format("{} values were given for {}x{} cells", count, area.width, area.height));
    }
    if (area.empty()) return {};
    if (const Result<Site> corner = site_of(area.corner()); !corner) return fail(corner.error());
    if (area.width <= bounds_.right() - area.x && area.height <= bounds_.bottom() - area.y) return {};
    return fail(std::format("{}x{} cells at {},{} reach outside the grid", area.width, area.height, area.x, area.y));
}

std::uint32_t Board::cost(Site site) const {
    const Spot spot = home(site);
    return spot.block == no_block ? 0 : blocks_[spot.block].cost(spot.slot);
}

unsigned Board::mark(Site site) const {
    const Spot spot = home(site);
    return spot.block == no_block ? 0 : blocks_[spot.block].mark(spot.slot);
}

unsigned Board::steps(Site site) const {
    unsigned steps = 0;
    if (const Spot spot = home(site); spot.block != no_block) {
        for_each_copy(spot, [&](Spot copy) { steps |= blocks_[copy.block].steps(copy.slot); });
    }
    return steps;
}

BlockId Board::find_or_add(Site origin) {
    if (const BlockId found = directory_.find(origin); found != no_block) return found;
    const BlockId id = block_count();
    directory_.add(origin, id);
    Block& block = blocks_.emplace_back();
    changed_.push_back(false);
    block.origin = origin;
    for (int direction = 0; direction < direction_count; ++direction) {
        const BlockId neighbour = home(origin + offsets[direction] * block_pitch).block;
        block.neighbours[direction] = neighbour;
        if (neighbour != no_block) blocks_[neighbour].neighbours[opposite(direction)] = id;
    }
    return id;
}

void Board::note_change(BlockId id) {
    if (!changed_[id]) changes_.push_back(id);
    changed_[id] = true;
}

template <class Change>
void Board::change_copies(Site site, Change change) {
    const Site last = home_origin(site);
    const Site first = home_origin({std::max(0, site.x - 1), std::max(0, site.y - 1)});
    for (int y = first.y; y <= last.y; y += block_pitch) {
        for (int x = first.x; x <= last.x; x += block_pitch) {
            const BlockId id = find_or_add({x, y});
            change(blocks_[id], slot_at(site - Site{x, y}));
            note_change(id);
        }
    }
    ++revision_;
}

void Board::count(std::uint32_t cost, std::int64_t cells) {
    if (cost == 0 || cells == 0) return;
    cost_bits_ |= cost;
    const auto entry = census_.try_emplace(cost).first;
    entry->second += cells;
    if (entry->second == 0) census_.erase(entry);
}

void Board::set_cost(Site site, Cost cost) {
    const std::uint32_t before = this->cost(site);
    if (before == cost.units()) return;
    count(before, -1);
    count(cost.units(), 1);
    change_copies(site, [&](Block& block, int slot) {
        block.cells->costs[slot] = cost.units();
        block.update(lattice_, slot_site(slot), 1);
    });
}

void Board::set_costs(CellRect area, std::span<const Cost> costs) {
    Touched touched(blocks_);
    std::unordered_map<std::uint32_t, std::int64_t> gains;
    std::size_t next = 0;
    for (int y = area.y; y < area.bottom(); ++y) {
        for (int x = area.x; x < area.right(); ++x, next += costs.size() > 1 ? 1 : 0) {
            const Site site = lattice_.site({x, y});
            const std::uint32_t after = costs[next].units();
            const std::uint32_t before = cost(site);
            if (before == after) continue;
            if (before != 0) --gains[before];
            ++gains[after];
            change_copies(site, [&](Block& block, int slot) {
                block.cells->costs[slot] = after;
                touched.add(block);
            });
        }
    }
    for (const auto& [cost, cells] : gains) count(cost, cells);
    touched.update(lattice_);
}

template <class Update>
void Board::set_marks(Site site, unsigned before, unsigned after, Update update) {
    if (before == after) return;
    marked_cells_ += static_cast<int>(after != 0) - static_cast<int>(before != 0);
    for (const int direction : Bits{(before ^ after) & ~Block::warp_mark}) {
        const bool now_alike = (mark(site + offsets[direction]) >> opposite(direction) & 1) == (after >> direction & 1);
        one_way_steps_ += now_alike ? -1 : 1;
    }
    change_copies(site, [&](Block& block, int slot) {
        if (!block.marks) block.marks = std::make_unique<std::uint16_t[]>(block_cells);
        block.marks[slot] = static_cast<std::uint16_t>(after);
        update(block, slot);
    });
}

void Board::set_mark(Site site, unsigned bit, bool on) {
    const unsigned before = mark(site);
    set_marks(site, before, on ? before | bit : before & ~bit,
              [&](Block& block, int slot) { block.update(lattice_, slot_site(slot), 1); });
}

void Board::set_closed(CellRect area, std::span<const std::uint8_t> closed) {
    if (!has_marks() && std::ranges::all_of(closed, std::logical_not())) return;
    Touched touched(blocks_);
    auto next = closed.begin();
    for (int y = area.y; y < area.bottom(); ++y) {
        for (int x = area.x; x < area.right(); ++x, ++next) {
            const Site site = lattice_.site({x, y});
            const unsigned before = mark(site);
            set_marks(site, before, (before & Block::warp_mark) | lattice_.by_direction(*next),
                      [&](Block& block, int) { touched.add(block); });
        }
    }
    touched.update(lattice_);
}

void Board::set_jump(Site from, std::optional<Jump> jump) {
    const auto found = jumps_.find(from);
    if (found == jumps_.end() ? !jump : jump == found->second) return;
    ++revision_;
    if (jump) {
        jumps_[from] = *jump;
    } else {
        jumps_.erase(found);
    }
}

std::vector<BlockId> Board::take_changes() {
    for (const BlockId id : changes_) changed_[id] = false;
    return std::exchange(changes_, {});
}

}  // namespace tw::routing
