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

/// Looks only at patches of cells where the grid says less than the ground does, and which touch regions that are
/// apart. There it steers a body out of each region, a quarter of a cell at a time, and sees where two of them meet.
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
        for (const CellRect& part : landscape_.parts_of(landscape_.bounds())) {
            for_each_cell(part, [&](Cell cell) {
                if (!in_a_patch(cell) && is_in_doubt(cell)) search(patch_around(cell));
            });
        }
        return std::move(gaps_);
    }

private:
    struct Visit {
        Position feet;
        Regions::Id origin = Regions::none;
    };

    using Visits = std::unordered_map<Cell, Visit, CellHash>;  // By half strides.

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

    [[nodiscard]] bool is_ground(Cell cell) const { return nav_.body().cost_of(landscape_.at(cell)) != 0; }
    [[nodiscard]] bool in_a_patch(Cell cell) const { return patched_.at(cell) != 0; }

    [[nodiscard]] bool is_in_doubt(Cell cell) const {
        const Regions::Id region = regions_.at(cell);
        const auto cut_off = [&](Cell next) { return is_ground(next) && regions_.at(next) != region; };
        return is_ground(cell) &&
               (!matter_[region] || std::ranges::any_of(sides_of(nav_.grid()).neighbours(cell), cut_off));
    }

    std::vector<Cell> patch_around(Cell first) {
        Topology around = nav_.grid().topology();
        around.diagonals = true;
        std::vector<Cell> patch{first};
        patched_[first] = 1;
        for (std::size_t i = 0; i < patch.size(); ++i) {
            for (const Cell next : around.neighbours(patch[i])) {
                if (in_a_patch(next) || !is_in_doubt(next)) continue;
                patched_[next] = 1;
                patch.push_back(next);
            }
        }
        return patch;
    }

    void search(std::vector<Cell> patch) {
        std::erase_if(patch, [&](Cell cell) { return !matter_[regions_.at(cell)]; });
        const auto side_of = [&](Cell cell) { return joined_.leader(regions_.at(cell)); };
        if (std::ranges::adjacent_find(patch, std::not_equal_to(), side_of) == patch.end()) return;
        for (const Cell cell : patch) arrive({nav_.spot(cell), regions_.at(cell)});
        for (; !waiting_.empty(); waiting_.pop()) spread(waiting_.front());
        visits_ = Visits();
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
            if (in_a_patch(cell) && nav_.level().warp_at(cell, nav_.mover(), wish) == nullptr) {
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
    CellTable<char> patched_;
    Visits visits_;
    std::queue<Visit> waiting_;
    Obstacles obstacles_;
    std::vector<Gap> gaps_;
};

}  // namespace

std::vector<Gap> find_gaps(const NavGrid& nav, const Regions& regions, const std::vector<bool>& matter) {
    return GapFinder(nav, regions, matter).run();
}

}  // namespace tw::checking
