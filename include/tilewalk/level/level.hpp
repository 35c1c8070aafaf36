#pragma once

#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include <tilewalk/level/landscape.hpp>
#include <tilewalk/level/layer_roles.hpp>
#include <tilewalk/level/level_object.hpp>
#include <tilewalk/level/warp.hpp>

namespace tw {

class GroundReader;
struct Reading;
struct Traits;

/// What `Level::create` needs besides the map.
struct LevelOptions {
    std::shared_ptr<const Rules> rules = std::make_shared<const Rules>();  ///< Never null. The level shares them.
    std::shared_ptr<const FileSource> files = disk_files();                ///< Where the cost image is read from.
    /// Used instead of the one that the map names.
    std::filesystem::path cost_image;
};

/// How often one rule found something, for people to read.
struct RuleMatch {
    std::string meaning;     ///< "solid", "cost", "start" and so on.
    std::string rule;        ///< What matched, in words; empty for objects that are counted by their role.
    std::int64_t count = 0;  ///< At least 1.
    std::string unit;        ///< "cell" or "object".
};

/// Where `Level::set_tile` has put a tile.
struct TileEdit {
    /// @{ The index into `Map::layers`, and the cell of that layer.
    std::size_t layer = 0;
    Cell cell;
    /// @}

    /// By layer, and then row by row.
    friend bool operator<(const TileEdit& a, const TileEdit& b) {
        return std::tie(a.layer, a.cell.y, a.cell.x) < std::tie(b.layer, b.cell.y, b.cell.x);
    }
};

/// What a program has said about a cell, over the map's head.
struct Overrule {
    std::optional<bool> solid;          ///< Absent where the map decides.
    std::optional<std::uint32_t> cost;  ///< In 256ths.
};

/// A map with the rules applied: what is solid, what costs how much, and what its objects are.
class Level {
public:
    /// Fails only if a cost image cannot be read. Properties that make no sense become warnings.
    [[nodiscard]] static Result<std::unique_ptr<Level>> create(Map map, const LevelOptions& options = {});
    Level(const Level&) = delete;
    Level& operator=(const Level&) = delete;
    ~Level();

    /// With the tiles that `set_tile` has put in it.
    [[nodiscard]] const Map& map() const { return map_; }
    /// Those that it was created with.
    [[nodiscard]] const Rules& rules() const { return *rules_; }
    /// The file of the cost image in use; empty if there is none.
    [[nodiscard]] const std::filesystem::path& cost_image() const { return cost_image_; }
    /// @{ The ground as it is now, edits included, and the shape of its cells.
    [[nodiscard]] const Landscape& landscape() const { return landscape_; }
    [[nodiscard]] const CellGeometry& cells() const { return landscape_.cells(); }
    /// @}
    /// They are fixed when the level is created.
    [[nodiscard]] const LayerRoles& layer_roles() const { return roles_; }
    /// Those of all the map's tilesets, whether any is placed or not.
    [[nodiscard]] const std::vector<std::shared_ptr<const Kind>>& kinds() const { return kinds_; }
    /// In the order of the file.
    [[nodiscard]] const std::vector<LevelObject>& objects() const { return objects_; }
    /// Whether an entry is one of `objects()` itself, and not a copy or another level's.
    [[nodiscard]] bool owns(const LevelObject& entry) const {
        return !std::less<>()(&entry, objects_.data()) && std::less<>()(&entry, objects_.data() + objects_.size());
    }
    /// The entry must be one of `objects()`.
    [[nodiscard]] std::size_t index_of(const LevelObject& entry) const { return &entry - objects_.data(); }
    /// In the order of their objects, those that are switched off included.
    [[nodiscard]] const std::vector<Warp>& warps() const { return warps_; }
    /// The warps that own a cell, as indices into `warps()`, in order.
    [[nodiscard]] std::span<const std::size_t> warps_in(Cell cell) const;
    /// The first warp in a cell that fires for a mover who moves that way, or null. With no movement, one that always
    /// fires.
    [[nodiscard]] const Warp* warp_at(Cell cell, const Mover& mover, Position movement = {}) const;

    /// The first object with that name or, failing that, that class, ignoring case, spaces, `_` and `-`; or null.
    [[nodiscard]] const LevelObject* find_object(std::string_view name_or_class) const;
    /// The first with that id of Tiled's, or null.
    [[nodiscard]] const LevelObject* find_object(int id) const;
    /// The object that a property refers to, by its id or as text.
    [[nodiscard]] const LevelObject* find_object(const PropertyValue& reference) const;
    /// The outline of the object that a character's `patrol` names; null if it names none, or a point.
    [[nodiscard]] const Shape* patrol_line(const LevelObject& character) const;
    /// The place of the start object or of the first tile on a start layer.
    [[nodiscard]] std::optional<Position> marked_start() const { return marked_start_; }

    /// Which rules found something when the map was read.
    [[nodiscard]] const std::vector<RuleMatch>& matches() const { return matches_; }
    /// The map's own warnings, and those of the rules.
    [[nodiscard]] const std::vector<Error>& warnings() const { return warnings_; }
    /// Why a cell is solid or what it costs, one fact a line.
    [[nodiscard]] std::vector<std::string> explain(Cell cell) const;

    /// Changes a tile, and applies the rules to its cell again. `layer` is an index into `Map::layers`.
    Receipt<> set_tile(std::size_t layer, Cell cell, TileRef tile);
    /// Overrules what the map says about a cell; no value goes back to it.
    Receipt<> set_cost(Cell cell, std::optional<double> cost);
    /// The same for the cell and its tiles' shapes. Objects keep their own footprints.
    Receipt<> set_solid(Cell cell, std::optional<bool> solid);
    /// Sets `Warp::users` for the warp of an object, given as an index into `objects()`.
    Receipt<> set_warp_users(std::size_t object, std::optional<std::vector<std::string>> users);
    /// Replaces what is solid of an object. Keys below `objects().size()` are the map's own objects.
    void set_footprint(std::int64_t key, std::vector<Shape> shapes);

    /// The tiles that the map had, wherever `set_tile` has left another.
    [[nodiscard]] const std::map<TileEdit, TileRef>& replaced_tiles() const { return replaced_tiles_; }
    /// What `set_cost` and `set_solid` have left in force.
    [[nodiscard]] const std::unordered_map<Cell, Overrule, CellHash>& overrules() const { return overrules_; }
    /// A copy of the map as it was before any edit.
    [[nodiscard]] Map unedited_map() const;
    /// A hash of the tiles, the ground and the solid shapes before any edit. It is the same on every machine, and for
    /// every format that the map may be saved in.
    [[nodiscard]] std::uint64_t digest() const { return digest_; }

    /// How many calls of `set_tile` have succeeded.
    [[nodiscard]] std::uint64_t tile_edit_count() const { return tile_edit_count_; }
    /// The calls of `set_tile` since there had been `count`; nothing if that is too long ago to remember.
    [[nodiscard]] std::optional<std::span<const TileEdit>> tile_edits_since(std::uint64_t count) const;

    /// Counts the edits that changed what a body can meet or what a cell costs.
    [[nodiscard]] std::uint64_t revision() const { return revision_; }
    /// The cells that those edits have touched since the list was last taken.
    [[nodiscard]] std::span<const CellRect> changes() const { return changes_; }
    /// Empties that list. A `Navigator` does so for its levels, and would miss what another took.
    [[nodiscard]] std::vector<CellRect> take_changes() { return std::exchange(changes_, {}); }

private:
    Level(Map map, std::shared_ptr<const Rules> rules);
    void read_objects();
    void read_object(const Object& object, std::size_t layer, const Traits& layer_traits);
    void index_objects();
    void read_start();
    void check_patrols();
    void read_cells();
    void give_warps_cells();
    void take_digest();
    void read_cell(Cell cell, Reading& reading) const;
    void reread(Cell cell);
    void note_change(const CellRect& area);
    void note_match(std::string_view meaning, std::string_view rule, std::string_view unit, std::int64_t count = 1);
    template <class Value>
    Result<> overrule(Cell cell, std::optional<Value> Overrule::* member, std::optional<Value> value);

    Map map_;
    std::shared_ptr<const Rules> rules_;
    std::filesystem::path cost_image_;
    std::vector<Error> warnings_;
    LayerRoles roles_;
    std::unique_ptr<GroundReader> reader_;
    Landscape landscape_;
    std::vector<std::shared_ptr<const Kind>> kinds_;
    std::vector<LevelObject> objects_;
    std::unordered_map<std::string, const LevelObject*> objects_by_name_;  // Or class, as `plain_name` gives it.
    std::unordered_map<int, const LevelObject*> objects_by_id_;
    std::vector<Warp> warps_;
    std::unordered_map<Cell, std::vector<std::size_t>, CellHash> warps_by_cell_;
    std::optional<Position> marked_start_;
    std::vector<RuleMatch> matches_;
    std::unordered_map<Cell, Overrule, CellHash> overrules_;
    std::map<TileEdit, TileRef> replaced_tiles_;
    std::uint64_t digest_ = 0;
    std::uint64_t tile_edit_count_ = 0;
    std::vector<TileEdit> recent_tile_edits_;
    std::uint64_t revision_ = 0;
    std::vector<CellRect> changes_;
};

}  // namespace tw
