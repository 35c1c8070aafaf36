#include "near_misses.hpp"

#include <algorithm>
#include <array>

#include <tilewalk/level/names.hpp>

namespace tw::checking {
namespace {

/// Words that lie as near to a default name as a slip does, but that games use for their own sake.
constexpr auto ordinary_words = std::to_array<std::string_view>(
    {"abode",       "collusion", "cots",   "dest",    "destz",  "directions", "directed", "director", "fridge",
     "petrol",      "planer",    "played", "players", "prayer", "skate",      "slate",    "smart",    "sold",
     "spawnpoints", "stage",     "stake",  "stale",   "star",   "stare",      "stark",    "stars",    "start",
     "stat",        "state",     "states", "stats",   "statue", "stave",      "stuart",   "terrains"});

bool is_digit(char letter) { return letter >= '0' && letter <= '9'; }

}  // namespace

bool is_near_miss(std::string_view name, std::string_view rule_name) {
    // People seldom get the first letter wrong, and `talkable` is not `walkable`.
    if (name.empty() || rule_name.empty() || name.front() != rule_name.front()) return false;
    if (name.size() > rule_name.size() + 2 || std::ranges::contains(ordinary_words, name)) return false;
    // `player2` is someone else.
    if (name.size() > rule_name.size() && name.starts_with(rule_name) && is_digit(name[rule_name.size()])) return false;
    const std::size_t slips = edit_distance(name, rule_name);
    // One letter turns a short word into many others, so only a swap counts.
    if (rule_name.size() <= 4) return slips == 1 && std::ranges::is_permutation(name, rule_name);
    return slips <= (rule_name.size() >= 9 ? 2 : 1);
}

}  // namespace tw::checking
