#pragma once

#include <map>
#include <memory>
#include <mutex>
#include <set>
#include <vector>

#include <tilewalk/check/check.hpp>
#include <tilewalk/tiled/world_file.hpp>

#include "disk_index.hpp"
#include "subject.hpp"

namespace tw::checking {

/// Names of a rules file that something has matched.
using UsedNames = std::set<const Names::Entry*>;

struct MapRecord;

struct WarpRecord {
    Subject subject;
    Destination destination;
    const MapRecord* from = nullptr;
    MapRecord* to = nullptr;  ///< Null if the map is missing.
};

/// What is kept of a map while others are read. It does not grow with the map's cells.
struct MapRecord {
    std::filesystem::path file;
    std::shared_ptr<const Rules> rules;
    bool readable = false;
    bool has_incomplete_warp = false;
    std::map<std::size_t, WarpRecord> warps;  ///< By index into `Level::objects`.
    std::vector<const WarpRecord*> arrivals;
    const WorldFile* world = nullptr;
    const PlacedMap* placed = nullptr;  ///< In `world`.
    std::vector<Fault> faults;
};

/// All that a check knows of a game. Its functions may be called from several threads at once.
class Game {
public:
    explicit Game(std::optional<Rules> given);

    [[nodiscard]] const std::shared_ptr<const DiskIndex>& disk() const { return disk_; }

    /// The record of a file, as the disk spells it, and whether it is new.
    std::pair<MapRecord&, bool> add_map(const std::filesystem::path& file);
    /// The rules for a map. Maps under the same file share them.
    [[nodiscard]] Result<std::shared_ptr<const Rules>> rules_for(const std::filesystem::path& map_file);
    /// True only the first time for each file.
    [[nodiscard]] bool claim_picture(const std::filesystem::path& file);
    void note_used(UsedNames names);

    /// For one thread alone.
    std::map<std::filesystem::path, MapRecord> maps;  ///< By identity.
    std::map<std::filesystem::path, WorldFile> worlds;
    std::map<std::filesystem::path, std::shared_ptr<const Rules>> rules;  ///< By the identity of their file.
    UsedNames used_names;

private:
    std::shared_ptr<const DiskIndex> disk_ = std::make_shared<DiskIndex>();
    std::optional<Rules> given_rules_;
    std::mutex mutex_;
    std::map<std::filesystem::path, Result<std::shared_ptr<const Rules>>> rules_by_folder_;
    std::set<std::filesystem::path> pictures_;
};

}  // namespace tw::checking
