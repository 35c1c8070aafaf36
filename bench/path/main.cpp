// Times routes beside a textbook A*, libtcod and Boost.Graph. Usage: bench_path [SHARED_FOLDER [NAME_PART]]
// The others are slow, so they answer an even sample of each scene's queries and are compared on that sample alone.
#include <cmath>
#include <map>
#include <numbers>
#include <print>
#include <stdexcept>
#include <utility>

#include "report.hpp"
#include "rivals.hpp"

namespace tw::bench {
namespace {

constexpr std::size_t textbook_sample = 100;
constexpr std::size_t peer_sample = 20;

template <class Value>
Value need(Result<Value> result) {
    if (!result) throw std::runtime_error(result.error().message());
    if constexpr (!std::is_void_v<Value>) return std::move(*result);
}

struct TimedAnswer {
    double cost = 0;  ///< -1 if there is no route.
    double us = 0;
};

struct Comparison {
    double ours_us = 0;
    double theirs_us = 0;
};

enum class Mode {
    prepared,  ///< Edits count towards the query after them.
    unprepared,
    edits_untimed,
    prepared_after_edits,
};

std::vector<TimedAnswer> run_once(const Scene& scene, Mode mode) {
    Grid grid = need(app::make_grid(scene.raster, scene.topology));
    if (mode == Mode::prepared || mode == Mode::edits_untimed) grid.prepare();
    std::vector<TimedAnswer> answers;
    double ms = 0;
    for (const app::ScenarioRow& row : scene.rows) {
        if (row.edit) {
            const double edit_ms = time_ms([&] { need(grid.set_cost(row.from, *row.edit)); });
            if (mode == Mode::prepared) ms += edit_ms;
            continue;
        }
        if (mode == Mode::prepared_after_edits && answers.empty()) grid.prepare();
        double cost = 0;
        ms += time_ms([&] {
            const Route route = need(grid.find_route(row.from, row.to));
            cost = route.found() ? route.cost : -1;
        });
        answers.push_back({cost, 1000 * std::exchange(ms, 0)});
    }
    return answers;
}

/// Each query's median over three runs on new grids, because one interruption outlasts hundreds of queries.
std::vector<TimedAnswer> run_ours(const Scene& scene, Mode mode) {
    std::vector<TimedAnswer> answers = run_once(scene, mode);
    const std::vector<TimedAnswer> second = run_once(scene, mode);
    const std::vector<TimedAnswer> third = run_once(scene, mode);
    for (std::size_t at = 0; at < answers.size(); ++at)
        answers[at].us = median({answers[at].us, second[at].us, third[at].us});
    return answers;
}

double route_price(const CostTable& table, std::vector<Cell> cells, Cell from) {
    if (cells.empty()) return -1;
    if (cells.front() != from) std::ranges::reverse(cells);
    double total = 0;
    for (std::size_t at = 1; at < cells.size(); ++at) {
        const bool diagonal = table.topology.shape == CellShape::square && cells[at].x != cells[at - 1].x &&
                              cells[at].y != cells[at - 1].y;
        total += (diagonal ? std::numbers::sqrt2 : 1) * table.at(cells[at].x, cells[at].y);
    }
    return total;
}

/// The mean times over a sample of the queries. Throws if the other finds a cheaper route, or the textbook a dearer
/// one.
Comparison compare(const Scene& scene, std::span<const TimedAnswer> ours, Finder (*make)(const CostTable&),
                   std::size_t sample) {
    const auto whole = [](Cost cost) { return static_cast<std::uint8_t>(cost.units() / Cost::units_per_one); };
    CostTable table{scene.raster.size, scene.topology, std::vector<std::uint8_t>(scene.raster.costs.size())};
    std::ranges::transform(scene.raster.costs, table.costs.begin(), whole);
    const Finder find = make(table);
    const std::size_t stride = (ours.size() + sample - 1) / sample;
    Comparison sum;
    double count = 0;
    std::size_t query = 0;
    for (const app::ScenarioRow& row : scene.rows) {
        if (row.edit) table.costs[row.from.y * table.size.width + row.from.x] = whole(*row.edit);
        if (row.edit || query++ % stride != stride / 2) continue;
        std::vector<Cell> cells;
        sum.theirs_us += 1000 * time_ms([&] { cells = find(row.from, row.to); });
        sum.ours_us += ours[query - 1].us;
        ++count;
        const double cost = route_price(table, cells, row.from);
        const double excess = (cost - ours[query - 1].cost) / std::max(1.0, cost);
        if (excess < -1e-4 || (excess > 1e-4 && make == textbook_finder)) {
            throw std::runtime_error(
                std::format("{}, query {}: costs {} and {} differ", scene.name, query, cost, ours[query - 1].cost));
        }
    }
    return {sum.ours_us / count, sum.theirs_us / count};
}

void report_comparison(std::string_view name, Comparison comparison) {
    report("path", name, comparison.ours_us, comparison.theirs_us, "us");
}

Comparison geometric_mean(std::span<const Comparison> comparisons) {
    Comparison mean{1, 1};
    for (const Comparison& one : comparisons) {
        mean.ours_us *= std::pow(one.ours_us, 1.0 / static_cast<double>(comparisons.size()));
        mean.theirs_us *= std::pow(one.theirs_us, 1.0 / static_cast<double>(comparisons.size()));
    }
    return mean;
}

void run_corpus(const std::filesystem::path& folder, std::string_view only) {
    std::vector<std::filesystem::path> scenarios;
    for (const auto& entry : std::filesystem::recursive_directory_iterator(folder)) {
        const bool wanted = entry.path().filename().string().contains(only);
        if (wanted && entry.path().extension() == ".scen") scenarios.push_back(entry.path());
    }
    std::ranges::sort(scenarios);
    std::map<std::string, std::vector<Comparison>> groups;
    for (const std::filesystem::path& scenario : scenarios) {
        const Scene scene = need(load_scene(scenario));
        const std::vector<TimedAnswer> ours = run_ours(scene, Mode::prepared);
        const bool edits = ours.size() != scene.rows.size();
        std::string group = scenario.parent_path().filename().string();
        if (group == "uniform") group += scene.topology.diagonals ? ", 8 directions," : ", 4 directions,";
        if (edits) group = "with edits";
        const Comparison textbook = compare(scene, ours, textbook_finder, textbook_sample);
        report_comparison(scene.name + " vs textbook", textbook);
        groups[group + " vs textbook"].push_back(textbook);
        if (edits) continue;
        groups[group + " vs libtcod"].push_back(compare(scene, ours, libtcod_finder, peer_sample));
        groups[group + " vs Boost.Graph"].push_back(compare(scene, ours, boost_finder, peer_sample));
    }
    for (const auto& [name, comparisons] : groups) report_comparison("mean of " + name, geometric_mean(comparisons));
}

/// Whether edits wear the speed down: a grid that has only repaired itself, beside one prepared with the same costs.
void run_worn(std::string_view name, Ground ground, std::string_view only) {
    const std::string title = std::format("{} after 20,000 edits vs prepared afresh", name);
    if (!title.contains(only)) return;
    const Scene scene = generate_scene(title, {.ground = ground, .queries = 1000, .edits_first = 20'000});
    const auto mean_us = [&](Mode mode) {
        double total = 0;
        for (const TimedAnswer& answer : run_ours(scene, mode)) total += answer.us;
        return total / 1000;
    };
    report_comparison(title, {mean_us(Mode::edits_untimed), mean_us(Mode::prepared_after_edits)});
}

void run_generated(std::string_view only) {
    const auto run = [only](std::string_view name, Mode mode, const SceneDef& def) {
        if (!name.contains(only)) return;
        const Scene scene = generate_scene(std::string(name), def);
        const std::vector<TimedAnswer> ours = run_ours(scene, mode);
        const auto textbook = [&] { return compare(scene, ours, textbook_finder, def.queries); };
        Comparison comparison = textbook();
        // Short routes are over as soon for the textbook, so it too gets a median.
        if (def.reach > 0)
            comparison.theirs_us = median({comparison.theirs_us, textbook().theirs_us, textbook().theirs_us});
        report_comparison(scene.name + " vs textbook", comparison);
    };
    const Topology four{.diagonals = false};
    run("country 512", Mode::prepared, {});
    run_worn("country 512", Ground::country, only);
    run("country 512 unprepared", Mode::unprepared, {});
    run("country 512 hexagons", Mode::prepared, {.topology = {CellShape::hexagon}});
    run("country 3072", Mode::prepared, {.side = 3072, .queries = 10});
    run("fields 512", Mode::prepared, {.ground = Ground::fields});
    run_worn("fields 512", Ground::fields, only);
    run("fields 512 unprepared", Mode::unprepared, {.ground = Ground::fields});
    run("fields 512 unprepared, 4 directions", Mode::unprepared, {.ground = Ground::fields, .topology = four});
    run("fields 512 hexagons", Mode::prepared, {.ground = Ground::fields, .topology = {CellShape::hexagon}});
    run("fields 3072", Mode::prepared, {.ground = Ground::fields, .side = 3072, .queries = 10});
    for (const Mode mode : {Mode::prepared, Mode::unprepared}) {
        for (const auto& [side, reach] : {std::pair{16, 2}, {32, 3}, {32, 10}, {512, 10}}) {
            const std::string name = std::format("routes within {} cells, country {}{}", reach, side,
                                                 mode == Mode::prepared ? "" : " unprepared");
            run(name, mode, {.side = side, .queries = 2000, .reach = reach});
        }
    }
}

}  // namespace
}  // namespace tw::bench

int main(int argc, char** argv) {
    try {
        const std::filesystem::path corpus = std::filesystem::path(argc > 1 ? argv[1] : "") / "corpus/paths";
        const std::string_view only = argc > 2 ? argv[2] : "";
        if (is_directory(corpus)) {
            tw::bench::run_corpus(corpus, only);
        } else {
            std::println(stderr, "bench_path: there is no {}, so only the generated cases run", corpus.string());
        }
        tw::bench::run_generated(only);
    } catch (const std::exception& error) {
        std::fprintf(stderr, "bench_path: %s\n", error.what());
        return 1;
    }
}
