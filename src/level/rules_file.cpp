#include <algorithm>
#include <format>

#include <tilewalk/base/text.hpp>
#include <tilewalk/level/rules.hpp>

#include "rules_value.hpp"

namespace tw {
namespace {

using Reader = RulesValue::Reader;

Reader into(Names& names) {
    return [&names](const RulesValue& value) { value.read_names(names); };
}

Reader into(bool& flag) {
    return [&flag](const RulesValue& value) { flag = value.flag(); };
}

Reader section(std::vector<RulesValue::Key> keys) {
    return [keys = std::move(keys)](const RulesValue& value) { value.read_keys(keys); };
}

TextPattern read_pattern(const RulesValue& value, std::initializer_list<const char*> fields) {
    TextPattern pattern;
    value.read_keys({{"properties", into(pattern.properties)},
                     {"form", [&](const RulesValue& form) { pattern.form = form.text(); }}});
    if (pattern.properties.empty() || pattern.form.empty()) value.refuse(R"(needs both "properties" and "form")");
    for (const char* field : fields) {
        if (!pattern.form.contains(field)) value.refuse(std::format("the form needs {}", field));
    }
    return pattern;
}

TextWarp read_text_warp(const RulesValue& value) {
    TextWarp warp;
    value.read_keys(
        {{"classes", into(warp.classes)},
         {"destination", [&](const RulesValue& v) { warp.destination = read_pattern(v, {"{map}", "{x}", "{y}"}); }},
         {"condition", [&](const RulesValue& v) { warp.condition = read_pattern(v, {}); }},
         {"direction", [&](const RulesValue& v) { warp.direction = read_pattern(v, {"{direction}"}); }}});
    if (warp.destination.form.empty()) value.refuse("needs a \"destination\"");
    return warp;
}

MapPoint read_body(const RulesValue& value) {
    std::vector<double> sides;
    value.read_items([&](const RulesValue& side) { sides.push_back(side.number()); });
    if (sides.size() != 2) value.refuse("expected [width, height], in pixels");
    return {sides[0], sides[1]};
}

void read_hero(const RulesValue& value, Rules& rules) {
    Rules::Hero& hero = rules.hero;
    const auto read_tileset = [&](const RulesValue& v) {
        hero.tileset = file_named(v.text(), rules.file.parent_path());
    };
    const auto read_speed = [&](const RulesValue& v) {
        hero.speed = v.number();
        if (*hero.speed <= 0) v.refuse("must be above 0");
    };
    const auto read_terrain = [&](const std::string& name, const RulesValue& cost) {
        hero.mover.terrain[name] = cost.is_false() ? Mover::cannot_enter : cost.number();
    };
    value.read_keys({{"tileset", read_tileset},
                     {"speed", read_speed},
                     {"body", [&](const RulesValue& v) { hero.mover.body = read_body(v); }},
                     {"directions", [&](const RulesValue& v) { hero.mover.directions = v.count(); }},
                     {"terrain", [&](const RulesValue& v) { v.read_members(read_terrain); }}});
    if (const Result<> sound = hero.mover.check(); !sound) value.refuse(sound.error().cause);
}

Silence read_silence(const RulesValue& value, const std::filesystem::path& folder) {
    if (value.is_text()) return {.kind = value.text()};
    Silence silence;
    const auto read_object = [&](const RulesValue& v) {
        silence.object = v.is_text() ? v.text() : std::to_string(v.count());
    };
    value.read_keys({{"kind", [&](const RulesValue& v) { silence.kind = v.text(); }},
                     {"file", [&](const RulesValue& v) { silence.file = file_named(v.text(), folder); }},
                     {"object", read_object}});
    if (silence.kind.empty() && silence.file.empty() && silence.object.empty()) {
        value.refuse(R"(needs a "kind", a "file" or an "object")");
    }
    return silence;
}

void read_rules(const RulesValue& root, Rules& rules) {
    const auto read_text_warps = [&](const RulesValue& list) {
        list.read_items([&](const RulesValue& item) { rules.warp.in_text.push_back(read_text_warp(item)); });
    };
    const auto read_silences = [&](const RulesValue& list) {
        rules.check.line = list.line();
        list.read_items([&](const RulesValue& item) {
            rules.check.ignore.push_back(read_silence(item, rules.file.parent_path()));
        });
    };
    root.read_keys({
        {"solid", section({{"layers", into(rules.solid.layers)},
                           {"classes", into(rules.solid.classes)},
                           {"properties", into(rules.solid.properties)},
                           {"open_properties", into(rules.solid.open_properties)},
                           {"if_present", into(rules.solid.if_present)},
                           {"if_empty", into(rules.solid.if_empty)},
                           {"open_if_present", into(rules.solid.open_if_present)},
                           {"tile_shapes", into(rules.solid.tile_shapes)},
                           {"hidden_layers", into(rules.solid.hidden_layers)},
                           {"snap_objects", into(rules.solid.snap_objects)}})},
        {"cost", section({{"properties", into(rules.cost.properties)},
                          {"terrain", into(rules.cost.terrain)},
                          {"image", into(rules.cost.image)}})},
        {"sides", section({{"enter", into(rules.sides.enter)}, {"exit", into(rules.sides.exit)}})},
        {"start", section({{"objects", into(rules.start.objects)}, {"layers", into(rules.start.layers)}})},
        {"warp", section({{"map", into(rules.warp.map)},
                          {"x", into(rules.warp.x)},
                          {"y", into(rules.warp.y)},
                          {"object", into(rules.warp.object)},
                          {"direction", into(rules.warp.direction)},
                          {"in_text", read_text_warps}})},
        {"depth", section({{"fringe", into(rules.depth.fringe)},
                           {"above", into(rules.depth.above)},
                           {"flat", into(rules.depth.flat)},
                           {"actor_layer", [&](const RulesValue& v) { rules.depth.actor_layer = v.count(); }}})},
        {"states", section({{"state", into(rules.states.state)},
                            {"on_use", into(rules.states.on_use)},
                            {"next", into(rules.states.next)},
                            {"patrol", into(rules.states.patrol)}})},
        {"hero", [&](const RulesValue& v) { read_hero(v, rules); }},
        {"check", section({{"ignore", read_silences}})},
    });
}

}  // namespace

Result<Rules> load_rules(const std::filesystem::path& file, const FileSource& files) {
    const Result<Bytes> bytes = files.read(file);
    if (!bytes) return fail(bytes.error());
    const std::string_view text = bytes->text();
    Rules rules;
    rules.file = file;
    try {
        const nlohmann::json document = parse_rules_json(text);
        read_rules(RulesValue(document, text), rules);
    } catch (const RulesFault& fault) {
        return fail(fault.what(), file, line_of(text, fault.offset));
    }
    return rules;
}

Result<Rules> find_rules(const std::filesystem::path& map_file, const FileSource& files) {
    for (const std::filesystem::path& folder : folders_above(map_file)) {
        for (const std::filesystem::path& file : files.list_ending_in(folder, "tilewalk.json")) {
            if (lower_case(to_utf8(file.filename())) == "tilewalk.json") return load_rules(file, files);
        }
    }
    return Rules{};
}

}  // namespace tw
