#include "csv.hpp"

#include <tilewalk/map/numbers.hpp>

#include "fields.hpp"

namespace tw::tiled {

CsvOutcome parse_csv(std::string_view text, std::span<TileRef> cells, bool allow_negative) {
    CsvOutcome outcome;
    for (text = trimmed(text); !text.empty(); ++outcome.count) {
        const std::string_view value = trimmed(take_until(text, ","));
        const std::optional<TileRef> tile = value.empty() ? TileRef() : parse_gid(value);
        if (!tile || (!allow_negative && value.starts_with('-'))) return {outcome.count, value};
        if (outcome.count < cells.size()) cells[outcome.count] = *tile;
    }
    return outcome;
}

}  // namespace tw::tiled
