#pragma once

#include <map>
#include <optional>
#include <string_view>
#include <unordered_map>
#include <vector>

#include <tilewalk/image/image.hpp>
#include <tilewalk/level/landscape.hpp>
#include <tilewalk/level/layer_roles.hpp>

#include "traits.hpp"

namespace tw {

inline constexpr std::string_view collision_layer_rule = "a collision layer";
inline constexpr std::string_view cost_image_rule = "the cost image";
inline constexpr std::string_view tile_shapes_rule = "a tile's collision shapes";

/// Where a fact about a cell came from.
struct Cause {
    std::string_view rule;  ///< Empty if nothing said anything.
    const Layer* layer = nullptr;
    TileRef tile;
    const Object* object = nullptr;
};

struct Reading {
    Ground ground;
    Cause solidity;
    Cause cost;
    /// The collision shapes of its tiles, each with its layer.
    std::vector<std::pair<std::size_t, Footprint>> footprints;
};

/// Applies the rules to one cell at a time. The map and the rules must outlive it.
class GroundReader {
public:
    GroundReader(const Map& map, const Rules& rules, const LayerRoles& roles, std::vector<Error>& warnings);

    [[nodiscard]] const std::vector<std::string>& terrain_names() const { return terrain_names_; }
    /// Stretches a cost image over `area`.
    void use_cost_image(Image image, CellRect area);
    /// Gives cells the cost of an object, unless a higher layer gives them one. Add objects from the bottom up.
    void add_cost_area(const std::vector<Cell>& cells, std::size_t layer, const Object& object, const Traits& traits);

    void read(Cell cell, Reading& reading);

private:
    struct LayerFacts {
        std::size_t index;
        const Layer* layer;
        Traits traits;
        bool all_solid;
        bool covers;  // Over the actors' heads: it opens nothing, and its shapes do not count.
    };
    struct CostArea {
        std::size_t layer;
        const Object* object;
        Traits traits;
    };
    struct TileFootprint {
        Footprint footprint;  // As in cell (0, 0).
        bool fills_cell = false;
    };
    struct Progress;

    void note_traits(const Traits& traits, const std::string& whose, const std::filesystem::path& file,
                     std::vector<Error>& warnings);
    const Traits& traits_of(TileRef tile);
    const TileFootprint& footprint_of(TileRef tile);
    void read_tile(Cell cell, const LayerFacts& facts, TileRef tile, Reading& reading, Progress& progress);
    void read_solidity(Cell cell, const LayerFacts& facts, TileRef tile, Reading& reading, Progress& progress);
    void read_cost_image(Cell cell, Reading& reading) const;

    const Map& map_;
    const Rules& rules_;
    CellGeometry cells_;
    std::vector<LayerFacts> layers_;  // From the top down, and only those that can matter.
    std::unordered_map<const Tile*, Traits> tile_traits_;
    std::vector<const Traits*> traits_by_gid_;
    std::map<std::tuple<int, bool, bool, bool, bool>, TileFootprint> footprints_;
    Traits no_traits_;
    std::vector<std::string> terrain_names_{""};
    std::vector<CostArea> cost_areas_;
    CellTable<std::uint32_t> cost_area_at_;  // From 1.
    Image cost_image_;
    CellRect cost_image_area_;
};

}  // namespace tw
