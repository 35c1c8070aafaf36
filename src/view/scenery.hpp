#pragma once

#include <map>
#include <memory>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include <tilewalk/draw/map_painter.hpp>
#include <tilewalk/view/camera.hpp>

#include "joined_maps.hpp"

namespace tw {

/// A map that a view shows: the camera's, or one that is joined to it.
struct ShownMap {
    const Level* level = nullptr;   ///< Null if it cannot be read.
    std::optional<MapId> id;        ///< Absent if the world has not read it, and so the view has.
    bool started = false;           ///< Whether the world has made its objects into actors and placeables.
    WorldPoint offset;              ///< Of its origin from that of the camera's map.
    std::uint32_t order = 0;        ///< Maps are drawn in this order, with the camera's last.
    std::vector<double> opacities;  ///< The view's own for each layer; 0 for one that is not drawn.
    Result<MapPainter> painter = fail(Error{});

    std::unique_ptr<Level> own_level;
    std::uint64_t edits_seen = 0;
    std::uint64_t revision = 0;  ///< The scenery's, when the opacities were worked out.
};

/// What a program has asked of the layers of one name.
struct LayerSetting {
    std::optional<bool> shown;
    double opacity = 1;
    bool operator==(const LayerSetting&) const = default;
};

/// The maps around a camera, each with its painter.
class Scenery {
public:
    /// How far a picture may reach from the map or the feet that it belongs to, unless cells are larger still.
    static constexpr double reach = 256;

    /// Finds the maps that may show, and catches up with edits of their tiles.
    void update(const World& world, const Camera& camera);
    void forget();

    [[nodiscard]] LayerSetting setting(std::string_view layer_name) const;
    void set(std::string_view layer_name, const LayerSetting& wanted);

    /// Those that can be drawn.
    [[nodiscard]] std::span<ShownMap* const> maps() const { return shown_; }
    /// The camera's map, after an update.
    [[nodiscard]] const ShownMap& home() const { return *home_; }
    [[nodiscard]] Pictures& pictures() { return *pictures_; }
    /// Why the last update left out a map.
    [[nodiscard]] const std::optional<Error>& error() const { return error_; }
    /// The areas whose tiles the last update found changed.
    [[nodiscard]] std::span<const WorldRect> edited() const { return edited_; }
    /// Changes whenever the maps may look different anywhere else.
    [[nodiscard]] std::uint64_t revision() const { return revision_; }

private:
    using Key = std::variant<MapId, std::filesystem::path>;
    struct Neighbour {
        Key key;
        WorldRect area;
    };

    void find_neighbours(const LevelSet& levels, MapId map);
    ShownMap& show(const World& world, const Key& key, WorldPoint offset, std::size_t order);
    void open(const LevelSet& levels, const Key& key, ShownMap& shown);
    void catch_up(ShownMap& shown);
    [[nodiscard]] double opacity_of(const Level& level, std::size_t layer) const;

    std::map<std::string, LayerSetting, std::less<>> settings_;
    std::optional<Pictures> pictures_;
    std::optional<MapLoader> loader_;
    std::map<Key, ShownMap> known_;
    std::vector<Neighbour> neighbours_;
    std::optional<MapId> centred_on_;
    std::size_t levels_seen_ = 0;

    std::vector<ShownMap*> shown_;
    const ShownMap* home_ = nullptr;
    std::vector<WorldRect> edited_;
    std::optional<Error> error_;
    std::uint64_t revision_ = 1;
};

}  // namespace tw
