#pragma once

#include <cstdint>
#include <filesystem>
#include <map>
#include <memory>
#include <optional>
#include <set>
#include <vector>

#include <tilewalk/level/level.hpp>
#include <tilewalk/tiled/load.hpp>

namespace tw {

/// One of the maps of a `LevelSet` or a `World`. The first map is `MapId{}`.
enum class MapId : std::uint32_t {};

/// A cell of a map.
struct Place {
    MapId map{};                                     ///< The first by default.
    Cell cell;                                       ///< It may lie outside the map.
    friend bool operator==(Place, Place) = default;  ///< Compares every member.
};

/// An exact point of a map.
struct Location {
    MapId map{};                                           ///< The first by default.
    Position position;                                     ///< In subpixels of that map.
    friend bool operator==(Location, Location) = default;  ///< Compares every member.
};

/// How a game's maps are read.
struct LevelSetOptions {
    LoadOptions load;  ///< For every map. Its file source serves the rules and cost images too.
    /// If absent, those of the nearest `tilewalk.json` in the first map's folder or above it, or else the defaults.
    std::optional<Rules> rules;
    /// For the first map, instead of the one that it names.
    std::filesystem::path cost_image;
};

/// The maps of one game, under one set of rules. Each is read when it is first asked for, and then kept.
class LevelSet {
public:
    /// Starts from a map, or from the first map of a `.world` file.
    /// The map joins its neighbours in that file or else in the nearest one, in its folder or above, that lists it.
    [[nodiscard]] static Result<LevelSet> open(const std::filesystem::path& file, const LevelSetOptions& options = {});
    /// Starts from a map built in code. It looks for no rules file.
    [[nodiscard]] static Result<LevelSet> from(Map map, const LevelSetOptions& options = {});

    /// The map in a file, whose extension may be left out. A failure is remembered as well.
    [[nodiscard]] Result<MapId> load(const std::filesystem::path& file);
    /// Adds a map built in code. Warps find it by its `file`.
    [[nodiscard]] Result<MapId> add(Map map);

    /// @{ Of the maps that have been read or added so far, whose ids count from 0 in that order.
    [[nodiscard]] std::size_t size() const { return levels_.size(); }
    [[nodiscard]] std::vector<MapId> ids() const;
    [[nodiscard]] bool contains(MapId map) const { return static_cast<std::size_t>(map) < levels_.size(); }
    /// @}
    /// @{ The id must be one of this set's. The reference lasts as long as the set.
    [[nodiscard]] Level& operator[](MapId map) { return *levels_[static_cast<std::size_t>(map)]; }
    [[nodiscard]] const Level& operator[](MapId map) const { return *levels_[static_cast<std::size_t>(map)]; }
    /// @}
    /// Those of every map.
    [[nodiscard]] const Rules& rules() const { return *options_.rules; }
    /// The file source of `LevelSetOptions::load`.
    [[nodiscard]] const std::shared_ptr<const FileSource>& files() const { return options_.files; }
    /// What it reads maps with. A tileset that is loaded through it is shared with them.
    [[nodiscard]] MapLoader& loader() { return loader_; }

    /// The map or `.world` file that the set was opened from; empty if its first map was built in code.
    [[nodiscard]] const std::filesystem::path& opened_file() const { return opened_file_; }
    /// `LevelSetOptions::cost_image`.
    [[nodiscard]] const std::filesystem::path& given_cost_image() const { return given_cost_image_; }
    /// Whether a map came from `from` or `add`, and so cannot be read again.
    [[nodiscard]] bool built_in_code(MapId map) const { return built_in_code_.contains(map); }
    /// The `.world` file that joins the maps; empty if there is none.
    [[nodiscard]] const std::filesystem::path& world_file() const { return world_file_; }
    /// The files that `load` has failed on.
    [[nodiscard]] std::vector<std::filesystem::path> unreadable_files() const;

    /// Where a warp of `map` leads, or why it leads nowhere. The cell may be a wall.
    [[nodiscard]] Result<Place> destination_of(MapId map, const Warp& warp);

    /// Whether a map lies in a `.world` file, so that others may join it.
    [[nodiscard]] bool has_seams(MapId map) const;
    /// Where such a map lies in that file.
    [[nodiscard]] std::optional<WorldPoint> origin_of(MapId map) const {
        return origins_[static_cast<std::size_t>(map)];
    }
    /// The maps of that file, whether they have been read or not, each under the identity of its own file.
    [[nodiscard]] const std::map<std::filesystem::path, PlacedMap>& layout() const { return layout_; }
    /// The same point on the neighbour that holds it, for a point just outside a map.
    [[nodiscard]] std::optional<Location> across_seam(Location outside);

private:
    using Placing = std::pair<const std::filesystem::path, PlacedMap>;

    LevelSet(LevelSetOptions options, const Rules& rules);
    [[nodiscard]] Result<MapId> add(Map map, const std::filesystem::path& cost_image);
    [[nodiscard]] std::filesystem::path with_extension(const std::filesystem::path& file);
    void find_world_file(const std::filesystem::path& map_file);
    void use_world_file(const std::filesystem::path& file, const WorldFile& world);
    /// The maps of the layout that may touch `area`, in the layout's order.
    [[nodiscard]] std::vector<const Placing*> placed_near(const WorldRect& area) const;
    [[nodiscard]] bool may_have_neighbour(const PlacedMap& placed) const;

    LevelOptions options_;
    MapLoader loader_;
    std::filesystem::path opened_file_;
    std::filesystem::path given_cost_image_;
    std::filesystem::path world_file_;
    std::set<MapId> built_in_code_;
    std::vector<std::unique_ptr<Level>> levels_;
    std::map<std::filesystem::path, Result<MapId>> by_file_;
    std::map<std::filesystem::path, std::filesystem::path> listed_;  // Files seen in folders; see `with_extension`.
    std::map<std::filesystem::path, PlacedMap> layout_;
    std::vector<const Placing*> placings_;  // Of `layout_`, numbered for `placings_by_area_`.
    BoxIndex placings_by_area_{1};
    std::vector<std::optional<WorldPoint>> origins_;  // Of each level, in its `.world` file.
};

}  // namespace tw
