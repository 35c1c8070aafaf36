// Does in C++ each job that main.py does from Python, and prints the milliseconds taken and a figure to compare.
// Usage: bench_python routes FILE | load MAP REPEATS | step MAP ACTORS TICKS

#include <cstring>
#include <print>
#include <string>

#include <tilewalk/world/world.hpp>

#include "report.hpp"

namespace tw::bench {
namespace {

struct Outcome {
    double milliseconds = 0;
    double checksum = 0;
};

/// The file holds 32-bit numbers: the side of a square grid, its costs, then a start and a goal for each query.
Outcome find_routes(const char* file) {
    const Bytes bytes = disk_files()->read(file).value();
    std::vector<std::int32_t> numbers(bytes.size() / sizeof(std::int32_t));
    std::memcpy(numbers.data(), bytes.data(), numbers.size() * sizeof(std::int32_t));
    const int side = numbers.front();
    std::vector<Cost> costs;
    for (int i = 1; i <= side * side; ++i) costs.push_back(Cost::from_units(numbers[i] * Cost::units_per_one));
    Grid grid = Grid::create({.bounds = {0, 0, side, side}, .fill = Cost::blocked()}).value();
    grid.set_costs(grid.bounds(), costs).value();
    grid.prepare();

    const auto answer_all = [&] {
        std::vector<Route> routes;
        for (std::size_t i = costs.size() + 1; i < numbers.size(); i += 4)
            routes.push_back(grid.find_route({numbers[i], numbers[i + 1]}, {numbers[i + 2], numbers[i + 3]}).value());
        double total = 0;
        for (const Route& route : routes) total += route.cost;
        return total;
    };
    Outcome outcome{.checksum = answer_all()};  // It also warms the caches, as the Python side does.
    outcome.milliseconds = time_ms(answer_all);
    return outcome;
}

Outcome load_maps(const char* file, int repeats) {
    Outcome outcome;
    outcome.milliseconds = time_ms([&] {
        for (int i = 0; i < repeats; ++i) outcome.checksum += load_map(file).value().layers.size();
    });
    return outcome;
}

/// Each actor paces between two cells of its own, and reports each arrival.
Outcome step_world(const char* file, int actors, int ticks) {
    World world = World::load(file).value();
    const int in_a_row = world.level().map().projection.size.width / 4;
    for (int i = 0; i < actors; ++i) {
        const Cell home{i % in_a_row * 4, i / in_a_row * 2};
        world.order(world.spawn({.at = world.spot({.cell = home})}).value(), Patrol{{home + Cell{2, 0}, home}});
    }
    Outcome outcome;
    outcome.milliseconds = time_ms([&] {
        for (int i = 0; i < ticks; ++i)
            outcome.checksum += std::ranges::count(world.step(), EventType::arrived, &Event::type);
    });
    return outcome;
}

std::optional<Outcome> run_job(std::span<char*> words) {
    const std::string_view job = words.empty() ? "" : words[0];
    if (job == "routes" && words.size() == 2) return find_routes(words[1]);
    if (job == "load" && words.size() == 3) return load_maps(words[1], std::stoi(words[2]));
    if (job == "step" && words.size() == 4) return step_world(words[1], std::stoi(words[2]), std::stoi(words[3]));
    return std::nullopt;
}

}  // namespace
}  // namespace tw::bench

int main(int count, char** words) try {
    const auto outcome = tw::bench::run_job(std::span(words, count).subspan(1));
    if (outcome) std::println("{} {}", outcome->milliseconds, outcome->checksum);
    return outcome ? 0 : 2;
} catch (const std::exception& error) {
    std::fputs(error.what(), stderr);
    return 1;
}
