#include "path_scenario.hpp"

#include <format>
#include <iterator>

#include <nlohmann/json.hpp>

#include <tilewalk/base/stopwatch.hpp>

#include "scenario_file.hpp"

namespace tw::app {
namespace {

constexpr double us_a_second = 1e6;

struct ScenarioRun {
    std::vector<Route> routes;  ///< Without their cells, unless those are to be printed.
    double prepare_us = 0;
    double total_us = 0;
    double max_us = 0;
    std::size_t memory_bytes = 0;

    [[nodiscard]] double mean_us() const { return routes.empty() ? 0 : total_us / static_cast<double>(routes.size()); }
};

Result<ScenarioRun> play_rows(Grid& grid, std::span<const ScenarioRow> rows, const ScenarioOptions& options) {
    ScenarioRun run;
    run.routes.reserve(rows.size());
    Stopwatch watch;
    for (const ScenarioRow& row : rows) {
        if (row.edit) {
            const Result<> edited = grid.set_cost(row.from, *row.edit);
            if (!edited) return fail(edited.error().cause, options.file, row.line);
            continue;
        }
        Result<Route> route = grid.find_route(row.from, row.to);
        if (!route) return fail(route.error().cause, options.file, row.line);
        run.routes.push_back(options.cells ? std::move(*route) : Route{.status = route->status, .cost = route->cost});
        const double spent = watch.lap() * us_a_second;
        run.total_us += spent;
        run.max_us = std::max(run.max_us, spent);
    }
    run.total_us += watch.lap() * us_a_second;
    run.memory_bytes = grid.memory_bytes();
    return run;
}

void print_run_as_json(const ScenarioRun& run, bool with_cells) {
    using Json = nlohmann::ordered_json;
    Json costs = Json::array();
    Json routes = Json::array();
    for (const Route& route : run.routes) {
        costs.push_back(route.found() ? Json(route.cost) : Json());
        Json& cells = routes.emplace_back(Json::array());
        for (const Cell cell : route.cells) cells.push_back({cell.x, cell.y});
    }
    Json result{{"costs", std::move(costs)},
                {"mean_us", run.mean_us()},
                {"max_us", run.max_us},
                {"prepare_ms", run.prepare_us / 1000},
                {"memory_bytes", run.memory_bytes}};
    if (with_cells) result["routes"] = std::move(routes);
    print_json(result);
}

void print_run_as_text(const ScenarioRun& run, bool with_cells) {
    for (const Route& route : with_cells ? std::span(run.routes) : std::span<const Route>()) {
        std::string line = route.found() ? std::format("cost {:.4f}:", route.cost) : "no route";
        for (const Cell cell : route.cells) std::format_to(std::back_inserter(line), " {},{}", cell.x, cell.y);
        print_line(line);
    }
    print_line(std::format("queries: {}, of which {} found a route", run.routes.size(),
                           std::ranges::count_if(run.routes, &Route::found)));
    print_line(std::format("time a query, edits included: mean {:.1f} us, worst {:.1f} us", run.mean_us(), run.max_us));
    print_line(std::format("preparation: {:.1f} ms; memory: {:.1f} MB", run.prepare_us / 1000,
                           static_cast<double>(run.memory_bytes) / 1e6));
}

}  // namespace

Result<Answer> run_scenario(const ScenarioOptions& options, const std::function<Result<Grid>()>& load_grid) {
    const Result<std::vector<ScenarioRow>> rows = read_scenario(options.file);
    if (!rows) return fail(rows.error());
    Stopwatch watch;
    Result<Grid> grid = load_grid();
    if (!grid) return fail(grid.error());
    grid->prepare();
    const double prepare_us = watch.lap() * us_a_second;

    Result<ScenarioRun> run = play_rows(*grid, *rows, options);
    if (!run) return fail(run.error());
    run->prepare_us = prepare_us;
    (options.json ? print_run_as_json : print_run_as_text)(*run, options.cells);
    return Answer::yes;
}

}  // namespace tw::app
