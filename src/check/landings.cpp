#include "landings.hpp"

#include <format>

#include <tilewalk/nav/explain.hpp>

#include "references.hpp"

namespace tw::checking {
namespace {

bool hero_fits(const Level& level, Cell cell) { return fits_in(level, level.rules().hero.mover, cell); }

std::string wall_at(const Level& level, Cell cell) {
    return explain_for(level, level.rules().hero.mover, cell).front();
}

Fault missing_object(const WarpRecord& warp, const Level& level) {
    const PropertyValue& wanted = *warp.destination.object;
    const std::optional<std::string> name = wanted.as<std::string>();
    const int id = wanted.as<ObjectRef>().value_or(ObjectRef{wanted.as<int>().value_or(0)}).id;
    std::vector<std::string_view> names;
    for (const LevelObject& each : level.objects())
        names.insert(names.end(), {each.object->name, each.object->class_name});
    return warp.subject.fault(
        FaultKind::warp_to_missing_object,
        std::format("{} leads to the object {} of {}, which is not there", warp.subject.name(),
                    name ? '"' + *name + '"' : std::to_string(id), as_named_by(warp.subject.file, warp.to->file)),
        "add the object, or correct its name" + (name ? suggestion(*name, names) : ""));
}

std::expected<Landing, Fault> land(const WarpRecord& warp, const Level& level) {
    Landing landing{&warp, warp.destination.cell};
    if (warp.destination.object) {
        const LevelObject* object = level.find_object(*warp.destination.object);
        if (object == nullptr) return std::unexpected(missing_object(warp, level));
        landing.cell = level.cells().cell_at(object->standing_point());
    }
    if (hero_fits(level, landing.cell)) return landing;
    if (level.landscape().holds(landing.cell)) {
        return std::unexpected(landing.fault(FaultKind::warp_into_wall,
                                             std::format("which is in a wall: {}", wall_at(level, landing.cell)),
                                             "let it land on a cell where the hero can stand"));
    }
    const CellRect bounds = level.landscape().bounds();
    return std::unexpected(landing.fault(FaultKind::warp_to_missing_cell, "which is outside the map",
                                         std::format("give a cell, not pixels: the map goes from {},{} to {},{}",
                                                     bounds.x, bounds.y, bounds.right() - 1, bounds.bottom() - 1)));
}

}  // namespace

Fault Landing::fault(FaultKind kind, std::string_view reason, std::string mend) const {
    return warp->subject.fault(kind,
                               std::format("{} leads to cell {},{} of {}, {}", warp->subject.name(), cell.x, cell.y,
                                           as_named_by(warp->subject.file, warp->to->file), reason),
                               std::move(mend));
}

Landings check_landings(const MapRecord& record, const Level& level, std::vector<Fault>& faults) {
    Landings landings;
    for (const WarpRecord* warp : record.arrivals) {
        if (std::expected<Landing, Fault> landing = land(*warp, level)) {
            landings.sound.push_back(*landing);
        } else {
            faults.push_back(std::move(landing.error()));
            landings.broken_from.insert(warp->from);
        }
    }
    return landings;
}

std::vector<Position> check_starts(const Level& level, std::vector<Fault>& faults) {
    const Body body = level.landscape().body_of(level.rules().hero.mover);
    std::vector<Position> starts;
    const auto check = [&](Position feet, Subject subject) {
        starts.push_back(feet);
        const Cell cell = subject.cell.emplace(level.cells().cell_at(feet));
        if (level.landscape().fits(body, feet) || hero_fits(level, cell)) return;  // Brushing a wall does no harm.
        const std::string where =
            level.landscape().holds(cell) ? "in a wall: " + wall_at(level, cell) : "outside the map";
        faults.push_back(subject.fault(FaultKind::start_in_wall,
                                       std::format("{} is {}", subject.object ? subject.name() : "the start", where),
                                       "move it to where the hero can stand"));
    };
    for (const LevelObject& entry : level.objects()) {
        if (entry.role == ObjectRole::start) check(entry.standing_point(), Subject::of(level.map(), entry));
    }
    if (starts.empty() && level.marked_start()) check(*level.marked_start(), {level.map().file});
    return starts;
}

}  // namespace tw::checking
