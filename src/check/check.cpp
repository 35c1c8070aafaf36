#include <algorithm>
#include <new>

#include <tilewalk/base/text.hpp>
#include <tilewalk/check/check.hpp>

#include "find_maps.hpp"
#include "inspection.hpp"
#include "level_warnings.hpp"
#include "references.hpp"
#include "rule_names.hpp"
#include "silences.hpp"
#include "survey.hpp"

namespace tw {
namespace checking {
namespace {

namespace fs = std::filesystem;

/// The share of the time that the first look at the maps takes, roughly.
constexpr double survey_share = 0.3;

Result<std::unique_ptr<Level>> read_level(const MapRecord& record, MapReader& reader, const Game& game) {
    return reader.next().load_map(record.file).and_then([&](Map map) {
        return Level::create(std::move(map), {.rules = record.rules, .files = game.disk()});
    });
}

void check_hero_tileset(const Rules& rules, Game& game, std::vector<Fault>& faults) {
    const fs::path& file = rules.hero.tileset;
    if (file.empty()) return;
    MapReader reader(game.disk());
    const auto look = reader.next().load_tileset(file).and_then(
        [&](const auto& tileset) { return Kind::find_in(tileset, {}, rules); });
    std::vector<Reference> references = reader.references();
    references.push_back({Reference::Role::tileset, as_named_by(rules.file, file), file, rules.file});
    check_references(references, game, faults);
    if (!look && game.disk()->spelling(file)) faults.push_back(unreadable(look.error()));
}

/// Reads each map twice rather than keep it: the second look needs the warps of all the others.
class Checker {
public:
    explicit Checker(const CheckOptions& options) : options_(options), game_(std::make_shared<Game>(options.rules)) {}

    Result<CheckReport> run(const std::vector<fs::path>& maps_or_folders) {
        std::vector<Fault> of_worlds;
        const Result<> surveyed = find_maps(maps_or_folders, *game_, of_worlds).and_then([&] { return survey_all(); });
        if (!surveyed) return fail(surveyed.error());
        inspect_all();

        for (Fault& fault : of_worlds) {
            const Result<std::shared_ptr<const Rules>> rules = game_->rules_for(fault.file);
            if (!rules) return fail(rules.error());
            keep({std::move(fault)}, **rules);
        }
        for (auto& [identity, map] : game_->maps) keep(std::move(map.faults), *map.rules);
        check_rules();
        return report();
    }

private:
    void for_each_map(MapQueue& queue, double from_share, double to_share, const MapQueue::Job& job) {
        for (auto& [identity, map] : game_->maps) queue.push(map);
        queue.run(*game_, options_.threads, job, [&](double share) {
            progress_ = std::max(progress_, from_share + share * (to_share - from_share));
            if (options_.progress) options_.progress(progress_);
        });
    }

    Result<> survey_all() {
        MapQueue queue;
        for_each_map(queue, 0, survey_share, [&](MapRecord& map, MapReader& reader) {
            map.rules = game_->rules_for(map.file).value_or(nullptr);
            if (map.rules) survey(map, reader, *game_, queue);
        });
        for (const auto& [identity, map] : game_->maps) {
            if (!map.rules) return fail(game_->rules_for(map.file).error());
            for (const auto& [object, warp] : map.warps) {
                if (warp.to != nullptr) warp.to->arrivals.push_back(&warp);
            }
        }
        return {};
    }

    void inspect_all() {
        MapQueue queue;
        for_each_map(queue, survey_share, 1, [&](MapRecord& map, MapReader& reader) {
            if (!map.readable) return;
            const Result<std::unique_ptr<Level>> level = read_level(map, reader, *game_);
            if (!level) {  // A cost image that is missing has been reported.
                if (game_->disk()->spelling(level.error().file)) map.faults.push_back(unreadable(level.error()));
                return;
            }
            report_warnings(**level, map.faults);
            inspect(map, **level, map.faults);
        });
    }

    void check_rules() {
        const bool whole = is_whole(*game_);
        for (const auto& [identity, rules] : game_->rules) {
            std::vector<Fault> faults;
            check_hero_tileset(*rules, *game_, faults);
            if (whole) check_rules_are_used(*rules, game_->used_names, "in the game", faults);
            keep(std::move(faults), *rules);
        }
    }

    void keep(std::vector<Fault> faults, const Rules& rules) {
        for (Fault& fault : faults) (is_silenced(fault, rules) ? silenced_ : faults_).push_back(std::move(fault));
    }

    /// Maps that share a file each report its faults.
    static void sort_unique(std::vector<Fault>& faults) {
        std::ranges::sort(faults, {}, [](const Fault& fault) {
            const Cell cell = fault.cell.value_or(Cell{});
            return std::tuple(std::basic_string_view(fault.file.c_str()), fault.line,
                              fault.object ? fault.object->id : 0, cell.y, cell.x, std::string_view(fault.message));
        });
        faults.erase(std::ranges::unique(faults).begin(), faults.end());
    }

    CheckReport report() {
        sort_unique(faults_);
        sort_unique(silenced_);
        CheckReport report(game_);
        report.faults = std::move(faults_);
        report.silenced = std::ssize(silenced_);
        for (const auto& [identity, map] : game_->maps) report.maps.push_back(map.file);
        return report;
    }

    const CheckOptions& options_;
    std::shared_ptr<Game> game_;
    std::vector<Fault> faults_;
    std::vector<Fault> silenced_;
    double progress_ = 0;
};

}  // namespace
}  // namespace checking

Result<CheckReport> check_game(const std::vector<std::filesystem::path>& maps_or_folders,
                               const CheckOptions& options) try {
    if (const Result<> sound = options.rules ? options.rules->hero.mover.check() : Result<>(); !sound)
        return fail(sound.error());
    return checking::Checker(options).run(maps_or_folders);
} catch (const std::bad_alloc&) {
    return fail("out of memory");
} catch (const std::system_error& error) {
    return fail(error.what());
}

std::vector<Fault> check_names(const Map& map, const Rules& rules) {
    std::vector<Fault> faults;
    checking::check_rules_are_used(rules, checking::check_names(map, rules, faults), "on this map", faults);
    std::erase_if(faults, [&](const Fault& fault) { return checking::is_silenced(fault, rules); });
    return faults;
}

Result<ReachableGround> CheckReport::reachable_ground(const std::filesystem::path& map) const {
    const auto record = game_->maps.find(identity_of(map));
    if (record == game_->maps.end()) return fail("this map was not checked", map);
    checking::MapReader reader(game_->disk());
    return checking::read_level(record->second, reader, *game_).and_then([&](std::unique_ptr<Level> level) {
        return checking::reachable_cells(record->second, *level).transform([&](CellTable<char> reached) {
            return ReachableGround{std::move(level), std::move(reached)};
        });
    });
}

}  // namespace tw
