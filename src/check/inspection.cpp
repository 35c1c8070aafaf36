#include "inspection.hpp"

#include <algorithm>
#include <format>

#include <tilewalk/nav/places.hpp>

#include "doors.hpp"
#include "gaps.hpp"
#include "goals.hpp"
#include "landings.hpp"
#include "references.hpp"

namespace tw::checking {
namespace {

using RegionList = std::vector<Regions::Id>;
using Steps = std::vector<std::pair<Regions::Id, Regions::Id>>;

/// A smaller region with nothing in it is a nook, and a gap that leads to it is no loss.
constexpr std::int64_t cells_worth_a_visit = 6;

/// A flag for each region: whether it is one of `seeds`, or some steps lead to it from one.
std::vector<bool> spread_from(RegionList seeds, Steps steps, const Regions& regions) {
    std::ranges::sort(steps);
    std::vector<bool> reached(regions.id_count());
    while (!seeds.empty()) {
        const Regions::Id region = seeds.back();
        seeds.pop_back();
        if (region == Regions::none || reached[region]) continue;
        reached[region] = true;
        for (const auto& step : std::ranges::equal_range(steps, region, {}, &Steps::value_type::first)) {
            seeds.push_back(step.second);
        }
    }
    return reached;
}

void append(RegionList& list, const RegionList& more) { list.insert(list.end(), more.begin(), more.end()); }

/// Where the hero can go on one map.
class Reach {
public:
    Reach(const MapRecord& record, const NavGrid& nav, const std::vector<Position>& starts, const Landings& landings)
        : nav_(nav),
          regions_(nav),
          goals_(find_goals(record, nav, regions_)),
          seams_(regions_at_seams(record, nav, regions_)),
          entries_(seams_),
          steps_(regions_.one_way_steps().begin(), regions_.one_way_steps().end()) {
        for (const Position start : starts) add_start(start);
        for (const Landing& landing : landings.sound) entries_.push_back(regions_.at(landing.cell));
        for (const Goal& goal : goals_) {
            // Nobody knows where a missing map's warps land, or a broken one was meant to, but it is near the way back.
            if (goal.leads_off_the_game() || (goal.warp != nullptr && landings.broken_from.contains(goal.warp->to))) {
                append(entries_, goal.regions);
            }
        }
        if (judged()) add_gaps();
        reached_ = spread_from(entries_, steps_, regions_);
    }

    /// With no way in, a map may be a backdrop, or be entered by a script.
    [[nodiscard]] bool judged() const { return !entries_.empty(); }

    void report_goals(std::vector<Fault>& faults) const {
        for (const Goal& goal : goals_) {
            if (goal.is_among(reached_) || goal.leads_off_the_game()) continue;
            const bool walled_in = goal.regions.empty();
            if (!walled_in && !judged()) continue;
            const Subject subject = Subject::of(nav_.level().map(), *goal.object);
            faults.push_back(subject.fault(FaultKind::unreachable,
                                           std::format("{} cannot be reached{}", subject.name(),
                                                       walled_in ? ": the hero has no room to step up to it"
                                                                 : " from any start or warp's landing"),
                                           "move it, or open a way to it that is wide enough for the hero"));
        }
    }

    void report_gaps(std::vector<Fault>& faults) const {
        for (const Gap& gap : gaps_) {
            if (!reached_[gap.from]) continue;
            faults.push_back(Subject{.file = nav_.level().map().file, .cell = gap.cell}.fault(
                FaultKind::unused_gap,
                std::format("the hero can be steered through a gap at {},{}, but no route goes through it", gap.cell.x,
                            gap.cell.y),
                "close the gap, or widen it until the hero fits at the centres of its cells"));
        }
    }

    void report_dead_ends(const Landings& landings, std::vector<Fault>& faults) const {
        RegionList ways_out = seams_;
        for (const Goal& goal : goals_) {
            if (goal.way_out) append(ways_out, goal.regions);
        }
        Steps backwards = steps_;
        for (auto& [from, to] : backwards) std::swap(from, to);
        const std::vector<bool> can_leave = spread_from(ways_out, backwards, regions_);
        for (const Landing& landing : landings.sound) {
            if (can_leave[regions_.at(landing.cell)]) continue;
            faults.push_back(landing.fault(FaultKind::no_way_out, "from where no warp or exit can be reached",
                                           "add a way out of there, or let the warp land elsewhere"));
        }
    }

    [[nodiscard]] CellTable<char> cells() const {
        const std::optional<Cell> start = judged() ? std::nullopt : choose_start(nav_);
        const std::vector<bool> reached = start ? spread_from({regions_.at(*start)}, steps_, regions_) : reached_;
        const Landscape& landscape = nav_.level().landscape();
        CellTable<char> table;
        for (const CellRect& part : landscape.parts_of(landscape.bounds())) {
            for_each_cell(part, [&](Cell cell) { table[cell] = reached[regions_.at(cell)] ? 1 : 0; });
        }
        for (const Warp& warp : nav_.level().warps()) {
            if (!goals_[&warp - nav_.level().warps().data()].is_among(reached)) continue;
            for (const Cell cell : warp.cells) table[cell] = nav_.open(cell) ? 1 : 0;
        }
        return table;
    }

private:
    /// As in play, a hero that does not fit is moved aside.
    void add_start(Position feet) {
        const bool fits = nav_.level().landscape().fits(nav_.body(), feet);
        const std::optional<Position> free = fits ? feet : nearest_free_spot(nav_.level(), nav_.mover(), feet);
        const std::optional<WayIn> way = free ? find_way_in(nav_, *free) : std::nullopt;
        if (free) entries_.push_back(way ? regions_.at(way->cell) : Regions::none);
    }

    void add_gaps() {
        std::vector<bool> matter(regions_.id_count());
        for (Regions::Id region = 1; region < matter.size(); ++region)
            matter[region] = regions_.size(region) >= cells_worth_a_visit;
        for (const Regions::Id region : entries_) matter[region] = region != Regions::none;
        const std::vector<bool> walked = spread_from(entries_, steps_, regions_);
        for (const Goal& goal : goals_) {
            if (goal.is_among(walked)) continue;
            for (const Regions::Id region : goal.regions) matter[region] = true;
        }
        if (std::ranges::count(matter, true) > 1) gaps_ = find_gaps(nav_, regions_, matter);
        for (const Gap& gap : gaps_) steps_.insert(steps_.end(), {{gap.from, gap.to}, {gap.to, gap.from}});
    }

    const NavGrid& nav_;
    Regions regions_;
    std::vector<Goal> goals_;
    RegionList seams_;
    RegionList entries_;
    Steps steps_;
    std::vector<Gap> gaps_;
    std::vector<bool> reached_;
};

}  // namespace

void inspect(const MapRecord& record, Level& level, std::vector<Fault>& faults) {
    const std::vector<Position> starts = check_starts(level, faults);
    open_doors(level);
    const Landings landings = check_landings(record, level, faults);
    if (starts.empty() && landings.sound.empty() && !has_goals(level)) return;

    const Result<NavGrid> nav = NavGrid::create(level, level.rules().hero.mover);
    if (!nav) return faults.push_back(unreadable(nav.error()));
    const Reach reach(record, *nav, starts, landings);
    reach.report_goals(faults);
    reach.report_gaps(faults);
    if (!record.has_incomplete_warp) reach.report_dead_ends(landings, faults);  // That may be the way out.
}

Result<CellTable<char>> reachable_cells(const MapRecord& record, Level& level) {
    std::vector<Fault> known;
    const std::vector<Position> starts = check_starts(level, known);
    open_doors(level);
    return NavGrid::create(level, level.rules().hero.mover).transform([&](const NavGrid& nav) {
        return Reach(record, nav, starts, check_landings(record, level, known)).cells();
    });
}

}  // namespace tw::checking
