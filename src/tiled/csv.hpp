#pragma once

#include <cstddef>
#include <span>
#include <string_view>

#include <tilewalk/map/tile_ref.hpp>

namespace tw::tiled {

struct CsvOutcome {
    std::size_t count = 0;       ///< Of the values in the text, which may be more than were stored.
    std::string_view bad_value;  ///< The first that is not a tile id, within the text; empty if all are.
};

/// Reads gids with commas between them into `cells`, which must be empty. Those of a JSON array may be negative.
[[nodiscard]] CsvOutcome parse_csv(std::string_view text, std::span<TileRef> cells, bool allow_negative);

}  // namespace tw::tiled
