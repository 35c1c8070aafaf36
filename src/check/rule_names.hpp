#pragma once

#include "game.hpp"

namespace tw::checking {

/// Reports the names in a map and its tilesets that just miss a rule's, and returns the rules' names that it uses.
UsedNames check_names(const Map& map, const Rules& rules, std::vector<Fault>& faults);

/// Reports the other names of a rules file. `where` ends the message, as in "in the game".
void check_rules_are_used(const Rules& rules, const UsedNames& used, std::string_view where,
                          std::vector<Fault>& faults);

}  // namespace tw::checking
