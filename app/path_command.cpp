#include "path_command.hpp"

#include <format>

#include <nlohmann/json.hpp>

#include <tilewalk/base/text.hpp>
#include <tilewalk/nav/explain.hpp>
#include <tilewalk/nav/named_place.hpp>
#include <tilewalk/nav/places.hpp>

#include "grid_files.hpp"
#include "path_picture.hpp"
#include "path_scenario.hpp"

namespace tw::app {
namespace {

/// A journey, with the file of each map that it crosses.
struct Answered {
    Journey journey;
    std::vector<std::string> files;  ///< By map.
};

void print_as_json(const Answered& answer) {
    nlohmann::ordered_json legs = nlohmann::ordered_json::array();
    for (const Leg& leg : answer.journey.legs) {
        nlohmann::ordered_json cells = nlohmann::ordered_json::array();
        for (const Cell cell : leg.cells) cells.push_back({cell.x, cell.y});
        legs.push_back({{"map", answer.files[static_cast<std::size_t>(leg.map)]}, {"cells", std::move(cells)}});
    }
    const bool found = answer.journey.found();
    print_json({{"found", found},
                {"cost", found ? nlohmann::ordered_json(answer.journey.cost) : nullptr},
                {"legs", std::move(legs)}});
}

void print_as_text(const Answered& answer) {
    if (!answer.journey.found()) return print_line("no route");
    std::size_t steps = 0;
    for (const Leg& leg : answer.journey.legs) steps += leg.cells.size() - 1;
    print_line(std::format("cost {:.15g}, {}", std::round(answer.journey.cost * 1e4) / 1e4,
                           counted(static_cast<std::int64_t>(steps), "step")));
    for (const Leg& leg : answer.journey.legs) {
        std::string line = answer.files[static_cast<std::size_t>(leg.map)] + ":";
        for (const Cell cell : leg.cells) line += std::format(" {},{}", cell.x, cell.y);
        print_line(line);
    }
}

Result<Grid> load_grid(const std::filesystem::path& file, const PathOptions& options) {
    const Topology squares{.diagonals = options.map.directions != 4};
    return read_grid_file(file).and_then([&](const CostRaster& raster) { return make_grid(raster, squares); });
}

Result<Answered> route_on_grid_file(const PathOptions& options) {
    const std::filesystem::path file = path_from_utf8(options.map.file);
    const std::optional<Cell> from = parse_cell(options.from);
    const std::optional<Cell> to = parse_cell(options.to);
    if (!from || !to) return fail("this file has no objects, so --from and --to must be cells, as X,Y", file);
    const Result<Grid> grid = load_grid(file, options);
    if (!grid) return fail(grid.error());
    Result<Route> route = grid->find_route(*from, *to);
    if (!route) return fail(route.error().cause, file);
    if (!options.picture.empty()) {
        if (const Result<> drawn = save_route_picture(*grid, route->cells, path_from_utf8(options.picture)); !drawn)
            return fail(drawn.error());
    }
    Answered answer{{.status = route->status, .cost = route->cost}, {to_utf8(file)}};
    if (route->found()) answer.journey.legs.push_back({.cells = std::move(route->cells)});
    return answer;
}

Cell nearest_open_cell(const NavGrid& nav, const NamedPlace& named) {
    const std::optional<Position> spot =
        nav.open(named.place.cell) ? std::nullopt
                                   : nearest_free_spot(nav.level(), nav.mover(), named.object->standing_point());
    return spot ? nav.level().cells().cell_at(*spot) : named.place.cell;
}

/// An object that cannot be stood on is left from the nearest free cell. A cell that the user typed is taken as it is.
Result<Place> starting_place(Navigator& navigator, std::string_view text, const Mover& mover) {
    return find_place(navigator.levels(), text).and_then([&](const NamedPlace& named) -> Result<Place> {
        const Result<const NavGrid*> nav =
            navigator.check(named.place).and_then([&] { return navigator.grid(named.place.map, mover); });
        if (!nav) return fail(nav.error());
        if (named.object != nullptr) return Place{named.place.map, nearest_open_cell(**nav, named)};
        return named.place;
    });
}

void note_if_solid(Navigator& navigator, Place place, const Mover& mover) {
    const Result<const NavGrid*> nav = navigator.grid(place.map, mover);
    if (!nav || (*nav)->open(place.cell)) return;
    print_message(std::format("nobody can stand on {},{}: {}", place.cell.x, place.cell.y,
                              explain_for((*nav)->level(), mover, place.cell).front()));
}

Result<Answered> route_on_maps(const PathOptions& options) {
    Result<LevelSet> levels = open_levels(options.map);
    if (!levels) return fail(levels.error());
    Navigator navigator(std::move(*levels));
    const Mover& mover = navigator.levels().rules().hero.mover;
    const Result<Place> from = starting_place(navigator, options.from, mover);
    if (!from) return fail(from.error());
    const Result<Target> to = find_place(navigator.levels(), options.to).and_then([&](const NamedPlace& named) {
        return target_of(navigator, named, mover);
    });
    Result<Journey> journey = to.and_then([&](const Target& target) { return navigator.find(*from, target, mover); });
    if (!journey) return fail(journey.error());

    print_warnings(navigator.levels());
    if (journey->broken_warp) print_message(journey->broken_warp->message());
    note_if_solid(navigator, *from, mover);
    if (to->cells.size() == 1) note_if_solid(navigator, {to->map, to->cells.front()}, mover);
    if (!options.picture.empty()) {
        if (const Result<> drawn = save_route_picture(navigator.levels(), *journey, path_from_utf8(options.picture));
            !drawn)
            return fail(drawn.error());
    }
    Answered answer{std::move(*journey)};
    for (const MapId map : navigator.levels().ids())
        answer.files.push_back(to_utf8(navigator.levels()[map].map().file));
    return answer;
}

Result<Grid> scenario_grid(const PathOptions& options) {
    const std::filesystem::path file = path_from_utf8(options.map.file);
    if (is_grid_file(file)) return load_grid(file, options);
    return open_levels(options.map).and_then([](const LevelSet& levels) {
        print_warnings(levels);
        return NavGrid::create(levels[MapId{}], levels.rules().hero.mover).transform([](NavGrid nav) {
            return std::move(nav).take_grid();
        });
    });
}

}  // namespace

Result<Answer> run_path(const PathOptions& options) {
    if (const Result<> sound = check_png_name(options.picture); !sound) return fail(sound.error());
    const bool grid_file = is_grid_file(path_from_utf8(options.map.file));
    if (grid_file && !(options.map.cost_image.empty() && options.map.rules.empty()))
        return fail("--cost-image and --rules need a Tiled map");
    if (!options.scenario.empty()) {
        return run_scenario({path_from_utf8(options.scenario), options.cells, options.json},
                            [&] { return scenario_grid(options); });
    }
    if (options.from.empty() || options.to.empty())
        return fail("path needs --from and --to, or --scenario (see --help)");
    return (grid_file ? route_on_grid_file(options) : route_on_maps(options)).transform([&](const Answered& answer) {
        options.json ? print_as_json(answer) : print_as_text(answer);
        return answer.journey.found() ? Answer::yes : Answer::no;
    });
}

}  // namespace tw::app
