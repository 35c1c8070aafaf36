#include "gaps.hpp"

#include <algorithm>
#include <numeric>
#include <queue>
#include <unordered_map>

#include <tilewalk/collide/mover.hpp>

namespace tw::checking {
namespace {

/// Which regions are known to be joined, in either direction.
class JoinedRegions {
public:
    explicit JoinedRegions(const Regions& regions) : leaders_(regions.id_count()) {
        std::iota(leaders_.begin(), leaders_.end(), Regions::Id{});
    }
    Regions::Id leader(Regions::Id region) {
        while (leaders_[region] != region) region = leaders_[region] = leaders_[leaders_[region]];
        return region;
    }
    void join(Regions::Id a, Regions::Id b) { leaders_[leader(a)] = leader(b); }

private:
    std::vector<Regions::Id> leaders_;
};

/// Steers a body out of every region at once, a quarter of a cell at a time, and sees where two of them meet.
/// It keeps to the cells where the grid says less than the ground does, which on most maps are few.
class GapFinder {
public:
    GapFinder(const NavGrid& nav, const Regions& regions, const std::vector<bool>& matter)
        : nav_(nav),
          landscape_(nav.level().landscape()),
          regions_(regions),
          matter_(matter),
          joined_(regions),
          stride_(std::max<std::int64_t>(2, std::min(landscape_.cells().size().x, landscape_.cells().size().y) / 4)) {}

    std::vector<Gap> run() {
        join_one_way_steps();
        if (!any_apart()) return {};
        const SideNeighbours sides(nav_.grid().topology());
        for (const CellRect& part : landscape_.parts_of(landscape_.bounds())) {
            for_each_cell(part, [&](Cell cell) { seed(cell, sides); });
        }
        for (; !waiting_.empty(); waiting_.pop()) spread(waiting_.front());
        return std::move(gaps_);
    }

private:
    struct Visit {
        Position feet;
        Regions::Id origin = Regions::none;
    };

    /// Nobody walks through a warp, so its cell joins nothing.
    void join_one_way_steps() {
        std::vector<bool> is_warp(regions_.id_count());
        for (const Warp& warp : nav_.level().warps()) {
            for (const Cell cell : warp.cells) {
                if (nav_.open(cell) && !nav_.standable(cell)) is_warp[regions_.at(cell)] = true;
            }
        }
        for (Regions::Id region = 0; region < is_warp.size(); ++region)
            matter_[region] = matter_[region] && !is_warp[region];
        for (const auto& [from, to] : regions_.one_way_steps()) {
            if (!is_warp[from]) joined_.join(from, to);
        }
    }

    bool any_apart() {
        Regions::Id first = Regions::none;
        for (Regions::Id region = 1; region < matter_.size(); ++region) {
            if (!matter_[region]) continue;
            if (first != Regions::none && joined_.leader(region) != first) return true;
            first = joined_.leader(region);
        }
        return false;
    }

    [[nodiscard]] bool is_ground(Cell cell) const { return nav_.body().cost_of(landscape_.at(cell)) != 0; }

    void seed(Cell cell, const SideNeighbours& sides) {
        if (!is_ground(cell)) return;
        const Regions::Id region = regions_.at(cell);
        const auto cut_off = [&](Cell offset) {
            return is_ground(cell + offset) && !nav_.grid().can_step(cell, cell + offset);
        };
        if (matter_[region] && std::ranges::none_of(sides.offsets(cell), cut_off)) return;
        in_doubt_[cell] = 1;
        if (matter_[region]) arrive({nav_.spot(cell), region});
    }

    void spread(const Visit& from) {
        constexpr int most_pushes = 3;  // One may only bring the body to a corner, and the next round it.
        const Box body = nav_.body().box_at(from.feet);
        obstacles_.clear();
        landscape_.gather(nav_.body(), reach_of(body, {(most_pushes + 1) * stride_, 0}, stride_), obstacles_);
        for (const Position wish : {Position{stride_, 0}, {-stride_, 0}, {0, stride_}, {0, -stride_}}) {
            Position moved;
            for (int pushes = 0; pushes < most_pushes; ++pushes) {
                const Move move = move_box(body.moved(moved), wish, obstacles_, stride_);
                moved += move.offset;
                if (move.contact == Position{} || move.offset == Position{}) break;
            }
            const Cell cell = landscape_.cells().cell_at(from.feet + moved);
            if (in_doubt_.at(cell) != 0 && nav_.level().warp_at(cell, nav_.mover(), wish) == nullptr) {
                arrive({from.feet + moved, from.origin});
            }
        }
    }

    void arrive(const Visit& visit) {
        const auto coarse = [&](std::int64_t along) { return static_cast<int>(floor_div(2 * along, stride_)); };
        const auto [earlier, is_first] = visits_.try_emplace({coarse(visit.feet.x), coarse(visit.feet.y)}, visit);
        if (is_first) return waiting_.push(visit);
        const Visit& other = earlier->second;
        if (joined_.leader(other.origin) == joined_.leader(visit.origin)) return;
        Obstacles between;
        if (!landscape_.clear_way(nav_.body(), visit.feet, other.feet, between)) return;
        joined_.join(visit.origin, other.origin);
        gaps_.push_back({visit.origin, other.origin, landscape_.cells().cell_at(visit.feet)});
    }

    const NavGrid& nav_;
    const Landscape& landscape_;
    const Regions& regions_;
    std::vector<bool> matter_;
    JoinedRegions joined_;
    std::int64_t stride_;
    CellTable<char> in_doubt_;
    std::unordered_map<Cell, Visit, CellHash> visits_;  // By half strides.
    std::queue<Visit> waiting_;
    Obstacles obstacles_;
    std::vector<Gap> gaps_;
};

}  // namespace

std::vector<Gap> find_gaps(const NavGrid& nav, const Regions& regions, const std::vector<bool>& matter) {
    return GapFinder(nav, regions, matter).run();
}

}  // namespace tw::checking
