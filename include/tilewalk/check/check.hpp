#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <memory>
#include <optional>
#include <vector>

#include <tilewalk/check/fault.hpp>
#include <tilewalk/level/level.hpp>

namespace tw {

namespace checking {
class Game;
}

/// How `check_game` works. The defaults suit any game.
struct CheckOptions {
    /// If absent, each map has those of the nearest `tilewalk.json`, or else the defaults.
    std::optional<Rules> rules;
    /// 0 for one for each core. Each holds one map at a time, and the result is the same.
    int threads = 0;
    /// Called, on one thread at a time, with the share of the work that is done.
    std::function<void(double)> progress;
};

/// A map with its doors open, and where the hero can get to on it.
struct ReachableGround {
    std::unique_ptr<Level> level;  ///< Read afresh; never null.
    CellTable<char> reached;       ///< 1 for each cell that the hero can get to, and 0 elsewhere.
};

/// What `check_game` found. It holds none of the maps, and is cheap to keep.
class CheckReport {
public:
    /// Only `check_game` can give the argument.
    explicit CheckReport(std::shared_ptr<const checking::Game> game) : game_(std::move(game)) {}

    std::vector<Fault> faults;                ///< By file, then by line and object.
    std::vector<std::filesystem::path> maps;  ///< All that were found, readable or not, sorted.
    std::int64_t silenced = 0;                ///< How many more faults the rules told it to ignore.

    /// Reads one of `maps` again, and fails for any other or if it cannot be read.
    [[nodiscard]] Result<ReachableGround> reachable_ground(const std::filesystem::path& map) const;

private:
    std::shared_ptr<const checking::Game> game_;
};

/// Checks the game that some maps, `.world` files and folders on the disk belong to: those maps, and all that their
/// warps and worlds lead to. It fails only if a path does not exist, there is no map, or the rules are unsound.
[[nodiscard]] Result<CheckReport> check_game(const std::vector<std::filesystem::path>& maps_or_folders,
                                             const CheckOptions& options = {});

/// A quick look at one map's names, which reads no file: those that just miss a rule's, and those of the rules file
/// that match nothing on it, though they may on another map. It leaves out what the rules silence.
[[nodiscard]] std::vector<Fault> check_names(const Map& map, const Rules& rules);

}  // namespace tw
