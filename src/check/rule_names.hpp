#pragma once

#include "game.hpp"

namespace tw::checking {

/// Reports the names in a map and its tilesets that just miss a rule's, and tells the game which rules' names it uses.
void check_names(const Map& map, const Rules& rules, Game& game, std::vector<Fault>& faults);

/// Reports the names in a rules file that no map of the game has used.
void check_rules_are_used(const Rules& rules, const Game& game, std::vector<Fault>& faults);

}  // namespace tw::checking
