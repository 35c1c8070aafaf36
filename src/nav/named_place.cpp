#include <algorithm>
#include <format>

#include <tilewalk/nav/named_place.hpp>
#include <tilewalk/nav/places.hpp>

namespace tw {
namespace {

Result<NamedPlace> find_on(const LevelSet& levels, MapId map, std::string_view text) {
    const Level& level = levels[map];
    if (const auto cell = parse_cell(text)) return NamedPlace{{map, *cell}};
    const LevelObject* object = level.find_object(text);
    if (object != nullptr) return NamedPlace{{map, level.cells().cell_at(object->standing_point())}, object};
    if (same_name(text, "start") && level.marked_start())
        return NamedPlace{{map, level.cells().cell_at(*level.marked_start())}};

    std::vector<std::string_view> names;
    for (const LevelObject& each : level.objects()) {
        for (const std::string* name : {&each.object->name, &each.object->class_name}) {
            if (!name->empty()) names.emplace_back(*name);
        }
    }
    return fail(
        std::format("\"{}\" is neither a cell X,Y nor the name or class of an object{}", text, suggestion(text, names)),
        level.map().file);
}

}  // namespace

std::optional<Cell> parse_cell(std::string_view text) {
    std::string digits(text);
    std::erase_if(digits, [](char letter) { return letter == ' ' || letter == '(' || letter == ')'; });
    const std::size_t comma = digits.find(',');
    if (comma == std::string::npos) return std::nullopt;
    const auto x = PropertyValue{digits.substr(0, comma)}.as<int>();
    const auto y = PropertyValue{digits.substr(comma + 1)}.as<int>();
    return x && y ? std::optional(Cell{*x, *y}) : std::nullopt;
}

Result<NamedPlace> find_place(LevelSet& levels, std::string_view text, MapId here) {
    Result<NamedPlace> local = find_on(levels, here, text);
    const std::size_t colon = text.rfind(':');
    if (local || colon == std::string_view::npos) return local;

    const std::string_view file = text.substr(0, colon);
    Result<MapId> map = levels.load(file_named(file, levels[here].map().file.parent_path()));
    if (!map) map = levels.load(file_named(file, {})).transform_error([&](const Error&) { return map.error(); });
    return map.and_then([&](MapId id) { return find_on(levels, id, text.substr(colon + 1)); });
}

Result<Target> target_of(Navigator& navigator, const NamedPlace& named, const Mover& mover) {
    if (named.object == nullptr) return Target(named.place);
    return navigator.grid(named.place.map, mover).transform([&](const NavGrid* nav) {
        const LevelObject& object = *named.object;
        const bool picture = object.object->shape == ObjectShape::tile;
        Target target(named.place.map, {});
        if (object.area && !picture) target.cells = nav->level().landscape().cells_in(*object.area);
        if (target.cells.empty()) target.cells = {named.place.cell};
        if (std::ranges::any_of(target.cells, [&](Cell cell) { return nav->open(cell); })) return target;
        target.cells = cells_within_reach(*nav, object.base);
        return target.cells.empty() ? Target(named.place) : target;
    });
}

}  // namespace tw
