#pragma once

#include "trail.hpp"

namespace tw::routing {

/// Reorders the steps of a cheapest route, at no cost, so that it follows straight lines where those are clear.
void straighten(const Board& board, Site start, std::span<Step> trail);

}  // namespace tw::routing
