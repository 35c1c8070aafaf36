#include "rule_names.hpp"

#include <algorithm>
#include <format>
#include <unordered_map>

#include "near_misses.hpp"

namespace tw::checking {
namespace {

/// The rules that one sort of name is matched against.
using RuleList = std::vector<const Names*>;

RuleList layer_rules(const Rules& rules) {
    return {&rules.solid.layers, &rules.start.layers, &rules.depth.fringe, &rules.depth.above};
}

RuleList class_rules(const Rules& rules) {
    RuleList list{&rules.solid.classes, &rules.start.objects};
    for (const TextWarp& warp : rules.warp.in_text) list.push_back(&warp.classes);
    return list;
}

RuleList property_rules(const Rules& rules) {
    const auto& [solid, cost, warp, states] = std::tie(rules.solid, rules.cost, rules.warp, rules.states);
    RuleList list{&solid.properties,
                  &solid.open_properties,
                  &solid.if_present,
                  &solid.if_empty,
                  &solid.open_if_present,
                  &cost.properties,
                  &cost.terrain,
                  &cost.image,
                  &rules.sides.enter,
                  &rules.sides.exit,
                  &warp.map,
                  &warp.x,
                  &warp.y,
                  &warp.object,
                  &warp.direction,
                  &rules.depth.flat,
                  &states.state,
                  &states.on_use,
                  &states.next,
                  &states.patrol};
    for (const TextWarp& text : warp.in_text) {
        list.push_back(&text.destination.properties);
        if (text.condition) list.push_back(&text.condition->properties);
        if (text.direction) list.push_back(&text.direction->properties);
    }
    return list;
}

/// Judges names of one sort, each only once.
class Speller {
public:
    struct Miss {
        const Names* rule = nullptr;  ///< Null if the name is no near miss.
        std::string meant;
    };

    Speller(RuleList rules, UsedNames& used) : rules_(std::move(rules)), used_(used) {}

    /// The name must outlive the speller.
    const Miss& judge(std::string_view name) {
        const auto [known, is_new] = verdicts_.try_emplace(name);
        if (is_new && !name.empty() && !note_matches(plain_name(name))) known->second = nearest(plain_name(name));
        return known->second;
    }

private:
    bool note_matches(const std::string& plain) {
        bool matched = false;
        for (const Names* rule : rules_) {
            for (const Names::Entry& entry : rule->entries()) {
                if (!entry.fits(plain)) continue;
                matched = true;
                if (entry.line != 0) used_.insert(&entry);
            }
        }
        return matched;
    }

    [[nodiscard]] Miss nearest(std::string_view plain) const {
        const auto stem = [](std::string_view text, const char* endings) {
            return text.substr(0, text.find_last_not_of(endings) + 1);
        };
        for (const Names* rule : rules_) {
            for (const Names::Entry& entry : rule->entries()) {
                const std::string_view compared = entry.pattern.ends_with('#') ? stem(plain, "0123456789") : plain;
                if (is_near_miss(compared, stem(entry.pattern, "*#")))
                    return {rule, std::string(stem(entry.written, "*#"))};
            }
        }
        return {};
    }

    RuleList rules_;
    UsedNames& used_;
    std::unordered_map<std::string_view, Miss> verdicts_;
};

class NameChecker {
public:
    NameChecker(const Map& map, const Rules& rules, UsedNames& used, std::vector<Fault>& faults)
        : map_(map),
          faults_(faults),
          layers_(layer_rules(rules), used),
          classes_(class_rules(rules), used),
          object_names_({&rules.start.objects}, used),
          properties_(property_rules(rules), used) {}

    void check_all() {
        for (const MapTileset& used : map_.tilesets) check_tileset(*used.tileset);
        for (const Property* miss : misspelt(map_.properties)) report({map_.file}, "the map", *miss);
        for (std::size_t index = 0; index < map_.layers.size(); ++index) {
            const Layer& layer = map_.layers[index];
            check_layer(layer);
            if (layer.objects() == nullptr) continue;
            for (const Object& object : layer.objects()->objects) check_object(index, object);
        }
    }

private:
    /// A property is no slip if the one that it resembles is there too, or if it only repeats a tile's.
    std::vector<const Property*> misspelt(const Properties& properties) {
        std::vector<const Property*> misses;
        for (const Property& property : properties) {
            const Names* rule = properties_.judge(property.name).rule;
            if (rule != nullptr && rule->find_in(properties) == nullptr && !in_tilesets_.contains(property.name)) {
                misses.push_back(&property);
            }
        }
        return misses;
    }

    void check_tileset(const Tileset& tileset) {
        const std::set<std::string_view> in_others = std::exchange(in_tilesets_, {});
        for (const Tile& tile : tileset.tiles) {
            for (const Property* miss : misspelt(tile.properties)) {
                in_tilesets_.insert(miss->name);
                report({tileset.file.empty() ? map_.file : tileset.file},
                       std::format("tile {} of \"{}\"", tile.id, tileset.name), *miss);
            }
        }
        in_tilesets_.insert(in_others.begin(), in_others.end());
    }

    void check_layer(const Layer& layer) {
        const std::string owner = std::format("layer \"{}\"", layer.name);
        report({map_.file}, "a layer", "name", layer.name, layers_.judge(layer.name));
        report({map_.file}, owner, "class", layer.class_name, layers_.judge(layer.class_name));
        for (const Property* miss : misspelt(layer.properties)) report({map_.file}, owner, *miss);
    }

    void check_object(std::size_t layer, const Object& object) {
        const Speller::Miss& by_class = classes_.judge(object.class_name);
        const Speller::Miss& by_name = object_names_.judge(object.name);
        const std::vector<const Property*> misses = misspelt(object.properties);
        if (by_class.rule == nullptr && by_name.rule == nullptr && misses.empty()) return;
        const Subject subject = Subject::of(map_, layer, object);
        report(subject, subject.name(), "class", object.class_name, by_class);
        if (object.class_name.empty()) report(subject, subject.name(), "name", object.name, by_name);
        for (const Property* miss : misses) report(subject, subject.name(), *miss);
    }

    void report(const Subject& subject, std::string_view owner, const Property& property) {
        report(subject, owner, "property", property.name, properties_.judge(property.name));
    }
    void report(const Subject& subject, std::string_view owner, std::string_view sort, std::string_view name,
                const Speller::Miss& miss) {
        if (miss.rule == nullptr) return;
        faults_.push_back(subject.fault(FaultKind::misspelt_name,
                                        std::format(R"({} has the {} "{}", which no rule knows; did you mean "{}"?)",
                                                    owner, sort, name, miss.meant),
                                        std::format("call it \"{}\", or add this name to the rules", miss.meant)));
    }

    const Map& map_;
    std::vector<Fault>& faults_;
    Speller layers_;
    Speller classes_;
    Speller object_names_;
    Speller properties_;
    std::set<std::string_view> in_tilesets_;  // The misspelt properties that have been reported there.
};

}  // namespace

UsedNames check_names(const Map& map, const Rules& rules, std::vector<Fault>& faults) {
    UsedNames used;
    NameChecker(map, rules, used, faults).check_all();
    return used;
}

void check_rules_are_used(const Rules& rules, const UsedNames& used, std::string_view where,
                          std::vector<Fault>& faults) {
    for (const auto& [sort, list] : {std::pair("layer", layer_rules(rules)),
                                     {"object", class_rules(rules)},
                                     {"property", property_rules(rules)}}) {
        for (const Names* rule : list) {
            for (const Names::Entry& entry : rule->entries()) {
                if (entry.line == 0 || used.contains(&entry)) continue;
                faults.push_back(Subject{rules.file, entry.line}.fault(
                    FaultKind::unused_rule, std::format("\"{}\" matches no {} {}", entry.written, sort, where),
                    "correct the name, or take it out"));
            }
        }
    }
}

}  // namespace tw::checking
