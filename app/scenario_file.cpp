#include "scenario_file.hpp"

#include <format>
#include <span>

#include <tilewalk/base/text.hpp>
#include <tilewalk/map/numbers.hpp>

#include "word_lines.hpp"

namespace tw::app {
namespace {

using Words = std::span<const std::string>;

Result<Cell> scenario_cell(Words words) {
    const std::optional<int> x = parse_int(words[0]);
    const std::optional<int> y = parse_int(words[1]);
    if (!x || !y) return fail(std::format("`{} {}` is not a cell: it takes two whole numbers", words[0], words[1]));
    return Cell{*x, *y};
}

Result<Cost> scenario_cost(const std::string& word) {
    if (lower_case(word) == "blocked") return Cost::blocked();
    const std::optional<double> value = parse_real(word);
    return value ? Cost::from(*value) : fail(std::format("the cost `{}` is neither a number nor `blocked`", word));
}

Result<ScenarioRow> scenario_edit(Words words) {
    if (words.size() != 4) return fail("an edit must be `set X Y COST`");
    return scenario_cell(words.subspan(1)).and_then([&](Cell cell) {
        return scenario_cost(words[3]).transform(
            [&](Cost cost) { return ScenarioRow{.from = cell, .to = cell, .edit = cost}; });
    });
}

Result<ScenarioRow> scenario_query(Words words) {
    const bool ends_in_cost = parse_real(words.back()) || lower_case(words.back()) == "inf";
    if (words.size() < 9 || !parse_int(words[0]) || !ends_in_cost) {
        return fail("a query must be bucket, map, width, height, start x, start y, goal x, goal y and cost");
    }
    // Counted from the end, because the map's name may hold spaces.
    return scenario_cell(words.last(5)).and_then([&](Cell from) {
        return scenario_cell(words.last(3)).transform([&](Cell to) { return ScenarioRow{.from = from, .to = to}; });
    });
}

}  // namespace

Result<std::vector<ScenarioRow>> read_scenario(const std::filesystem::path& file) {
    const Result<std::vector<WordLine>> lines = read_word_lines(file);
    if (!lines) return fail(lines.error());
    if (lines->empty() || lower_case(lines->front().words[0]) != "version") {
        return fail("a scenario must begin with `version 1`", file, lines->empty() ? 1 : lines->front().number);
    }
    std::vector<ScenarioRow> rows;
    for (const auto& [number, words] : std::span(*lines).subspan(1)) {
        Result<ScenarioRow> row = lower_case(words[0]) == "set" ? scenario_edit(words) : scenario_query(words);
        if (!row) return fail(row.error().cause, file, number);
        row->line = number;
        rows.push_back(*row);
    }
    return rows;
}

}  // namespace tw::app
