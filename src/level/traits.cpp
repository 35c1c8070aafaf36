#include "traits.hpp"

#include <format>
#include <ranges>

namespace tw {
namespace {

std::string rule_text(const Property& property) { return std::format("property \"{}\"", property.name); }

/// True or false however it was typed: as a bool, as text in any case, or as 1 or 0.
std::optional<bool> truth_of(const PropertyValue& value) {
    if (const auto text = value.as<std::string>()) {
        if (same_name(*text, "true") || same_name(*text, "false")) return same_name(*text, "true");
    }
    if (const auto number = value.as<int>(); number == 0 || number == 1) return number == 1;
    return value.as<bool>();
}

bool is_empty_text(const Property* property) { return property && property->value.as<std::string>() == ""; }

Solidity solidity_of(const Property& property, const Rules::Solid& rules, Traits& traits) {
    if (rules.if_present.match(property.name)) return Solidity::solid;
    if (rules.if_empty.match(property.name) && is_empty_text(&property)) return Solidity::solid;
    if (rules.open_if_present.match(property.name)) return Solidity::walkable;
    const bool about_colliding = rules.properties.match(property.name);
    if (!about_colliding && !rules.open_properties.match(property.name)) return Solidity::unsaid;

    const std::optional<bool> truth = truth_of(property.value);
    if (!truth) {
        traits.faults.push_back(rule_text(property) + " is neither true nor false");
        return Solidity::unsaid;
    }
    if (about_colliding) return *truth ? Solidity::solid : Solidity::harmless;
    return *truth ? Solidity::walkable : Solidity::solid;
}

void read_solidity(const Properties& properties, const Rules::Solid& rules, Traits& traits) {
    for (const Property& property : properties) {
        const Solidity said = solidity_of(property, rules, traits);
        if (said == Solidity::unsaid || traits.solidity == Solidity::solid) continue;
        traits.solidity = said;
        traits.solid_rule = rule_text(property);
    }
}

void read_cost(const Property& property, Traits& traits) {
    const std::optional<double> number = property.value.as<double>();
    const Result<Cost> cost = number ? Cost::from(*number) : fail("a cost must be a number");
    if (!cost) return traits.faults.push_back(rule_text(property) + ": " + cost.error().cause);
    traits.cost = cost->units();
    traits.cost_rule = rule_text(property);
}

Sides listed_sides(const Property* property, Traits& traits) {
    Sides sides = 0;
    const std::string text = property ? property->value.as<std::string>().value_or("") : "";
    for (const auto part : std::views::split(text, ',')) {
        const std::string_view word(part.begin(), part.end());
        const std::optional<Direction> side = parse_direction(word);
        if (side && static_cast<int>(*side) % 2 == 0) {
            sides |= side_bit(*side);
        } else {
            traits.faults.push_back(
                std::format("{}: \"{}\" is not up, down, left or right", rule_text(*property), word));
        }
    }
    return sides;
}

void read_sides(const Properties& properties, const Rules::OneWay& rules, Traits& traits) {
    const Sides entries = listed_sides(rules.enter.find_in(properties), traits);
    const Sides exits = listed_sides(rules.exit.find_in(properties), traits);
    if (entries == 0 && exits == 0) return;
    traits.sided = true;
    traits.no_entry = entries != 0 ? all_sides & ~entries : exits;
    traits.no_exit = exits != 0 ? all_sides & ~exits : 0;
    // A list of sides says that the cell can be stood on, whatever lies under it.
    const bool solid_only_for_want_of_entries = is_empty_text(rules.enter.find_in(properties));
    if (traits.solidity == Solidity::unsaid || solid_only_for_want_of_entries) {
        traits.solidity = Solidity::walkable;
        traits.solid_rule = "its list of sides";
    }
}

}  // namespace

void Traits::inherit(const Traits& outer) {
    if (solidity == Solidity::unsaid) std::tie(solidity, solid_rule) = std::tie(outer.solidity, outer.solid_rule);
    if (!cost) std::tie(cost, cost_rule) = std::tie(outer.cost, outer.cost_rule);
    if (terrain.empty()) terrain = outer.terrain;
    flat = flat || outer.flat;
}

Traits read_traits(const Properties& properties, const Rules& rules) {
    Traits traits;
    if (properties.empty()) return traits;
    read_solidity(properties, rules.solid, traits);
    read_sides(properties, rules.sides, traits);
    if (const Property* cost = rules.cost.properties.find_in(properties)) read_cost(*cost, traits);
    if (const Property* flat = rules.depth.flat.find_in(properties)) traits.flat = truth_of(flat->value) == true;
    traits.terrain = plain_name(rules.cost.terrain.text_in(properties));
    return traits;
}

Traits read_traits(const Map& map, const Layer& layer, const Rules& rules) {
    Traits traits = read_traits(layer.properties, rules);
    if (layer.parent) traits.inherit(read_traits(map, map.layers[*layer.parent], rules));
    return traits;
}

}  // namespace tw
