#include "cell_info.hpp"

#include <format>

#include <nlohmann/json.hpp>

#include <tilewalk/nav/explain.hpp>
#include <tilewalk/nav/named_place.hpp>

#include "info_json.hpp"

namespace tw::app {

Result<Answer> report_cell(const MapFlags& flags, std::string_view place, bool json) {
    Result<LevelSet> levels = open_levels(flags);
    if (!levels) return fail(levels.error());
    const Result<NamedPlace> named = find_place(*levels, place);
    if (!named) return fail(named.error());
    print_warnings(*levels);

    const Level& level = (*levels)[named->place.map];
    const Cell cell = named->place.cell;
    const Mover& hero = level.rules().hero.mover;
    const bool fits = fits_in(level, hero, cell);
    const std::vector<std::string> reasons = explain_for(level, hero, cell);
    if (json) {
        const Body body = level.landscape().body_of(hero);
        const double cost = static_cast<double>(body.cost_of(level.landscape().at(cell))) / cost_units;
        nlohmann::ordered_json answer = info_json(level.map());
        answer["cell"] = {{"x", cell.x},
                          {"y", cell.y},
                          {"solid", !fits},
                          {"cost", fits ? nlohmann::ordered_json(cost) : nullptr},
                          {"reasons", reasons}};
        print_json(answer);
        return Answer::yes;
    }
    print_line(std::format("The hero {} stand on {},{}.", fits ? "can" : "cannot", cell.x, cell.y));
    for (const std::string& reason : reasons) print_line("  " + reason);
    return Answer::yes;
}

}  // namespace tw::app
