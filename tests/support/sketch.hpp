#pragma once

#include <initializer_list>
#include <memory>
#include <string>
#include <vector>

#include <tilewalk/level/level_set.hpp>

#include "check.hpp"

/// Small maps, written as text.
namespace tw::test {

using Rows = std::vector<std::string>;

inline PropertyValue value_of(PropertyValue value) { return value; }
inline PropertyValue value_of(bool flag) { return {flag}; }
inline PropertyValue value_of(int number) { return {std::int64_t{number}}; }
inline PropertyValue value_of(double number) { return {number}; }
inline PropertyValue value_of(const char* text) { return {std::string(text)}; }

struct Setting {
    template <class Value>
    Setting(const char* its_name, Value its_value) : name(its_name), value(value_of(its_value)) {}
    std::string name;
    PropertyValue value;
};

inline Properties props(std::initializer_list<Setting> settings) {
    Properties properties;
    for (const Setting& setting : settings) properties.set(setting.name, setting.value);
    return properties;
}

inline Object rectangle(const std::string& object_class, MapRect area, Properties properties = {}) {
    return {.class_name = object_class,
            .position = area.corner(),
            .width = area.width,
            .height = area.height,
            .properties = std::move(properties)};
}

inline Object outline(ObjectShape shape, std::vector<MapPoint> points, const std::string& object_class = "collision") {
    return {.class_name = object_class, .shape = shape, .points = std::move(points)};
}

/// A picture of the tile that a letter stands for, with its bottom left corner at `position`.
inline Object picture(char letter, MapPoint position, Properties properties = {}) {
    return {
        .shape = ObjectShape::tile, .position = position, .tile = TileRef(letter), .properties = std::move(properties)};
}

inline MapRect cell_area(Cell cell, Size cells = {1, 1}) {
    return {cell.x * 16.0, cell.y * 16.0, cells.width * 16.0, cells.height * 16.0};
}

inline Object warp(Cell cell, const char* map, Cell to, const char* direction = "") {
    Object object = rectangle("warp", cell_area(cell),
                              props({{"dest_map", map}, {"dest_x", to.x}, {"dest_y", to.y}, {"direction", direction}}));
    object.name = std::string("to ") + map;
    return object;
}

/// Builds a map of 16 px tiles, in which each letter's code is a tile's gid and a space is no tile.
/// `#` is solid, `~` is solid water, `=` is a bridge, and `2` to `9` cost that much.
/// `D` is a closed door, which `d` opens and `O` leaves open. `H` is a character.
class Sketch {
public:
    explicit Sketch(const Rows& ground, Projection projection = {}) {
        projection.size = {static_cast<int>(ground.front().size()), static_cast<int>(ground.size())};
        map_.projection = projection;
        tileset_.tile_size = projection.tile_size;
        tile('#', props({{"collides", true}}));
        tile('~', props({{"collides", true}, {"terrain", "water"}}));
        tile('=', props({{"walkable", true}}));
        for (int cost = 2; cost <= 9; ++cost) tile(static_cast<char>('0' + cost), props({{"cost", cost}}));
        const Object whole = rectangle("", {0, 0, 16, 16});
        tile('D', props({{"state", "closed"}, {"on_use", "opening"}}), {whole}, "door");
        tile('d', props({{"state", "opening"}, {"next", "open"}}), {whole}, "door");
        tile('O', props({{"state", "open"}, {"on_use", "closed"}}), {}, "door");
        definition('d').animation = {{'D' - 1, 100}, {'O' - 1, 100}};
        tile('H', props({{"state", "stand_south"}}), {}, "villager");
        tile('h', props({{"state", "walk_east"}}), {}, "villager");
        tile('I', props({{"state", "dance"}}), {}, "villager");
        layer("ground", ground);
    }

    Sketch& tile(char letter, Properties properties, std::vector<Object> shapes = {}, std::string tile_class = "") {
        definition(letter) = {.id = letter - 1,
                              .class_name = std::move(tile_class),
                              .collision = std::move(shapes),
                              .properties = std::move(properties)};
        return *this;
    }
    Sketch& layer(const std::string& name, const Rows& rows, Properties properties = {}) {
        TileLayer tiles(map_.projection.size);
        for (std::size_t y = 0; y < rows.size(); ++y) {
            for (std::size_t x = 0; x < rows[y].size(); ++x) {
                if (rows[y][x] != ' ') tiles.set({static_cast<int>(x), static_cast<int>(y)}, TileRef(rows[y][x]));
            }
        }
        map_.layers.push_back({.name = name, .content = std::move(tiles), .properties = std::move(properties)});
        return *this;
    }
    Sketch& objects(std::vector<Object> all, const std::string& name = "objects") {
        for (Object& object : all) object.id = ++last_object_id_;
        map_.layers.push_back({.name = name, .content = ObjectLayer{std::move(all)}});
        return *this;
    }
    Sketch& named(const char* file) {
        map_.file = file;
        return *this;
    }
    [[nodiscard]] Map& draft() { return map_; }
    [[nodiscard]] Tileset& tileset() { return tileset_; }

    [[nodiscard]] Map map() const {
        Map whole = map_;
        whole.tilesets.insert(whole.tilesets.begin(), {1, std::make_shared<const Tileset>(tileset_)});
        return whole;
    }
    [[nodiscard]] std::unique_ptr<Level> level(const Rules& rules = {}) const {
        return must(Level::create(map(), {.rules = std::make_shared<const Rules>(rules)}));
    }

private:
    Tile& definition(char letter) {
        const auto at = std::ranges::lower_bound(tileset_.tiles, letter - 1, {}, &Tile::id);
        return at != tileset_.tiles.end() && at->id == letter - 1 ? *at : *tileset_.tiles.emplace(at);
    }

    Map map_;
    Tileset tileset_{.name = "letters"};
    int last_object_id_ = 0;
};

/// Rows of open ground.
inline Rows field(int width, int height) { return {static_cast<std::size_t>(height), std::string(width, '.')}; }

/// Options that read from memory alone.
inline LevelSetOptions in_memory(std::shared_ptr<const FileSource> files = std::make_shared<MemoryFiles>()) {
    return {.load = {.files = std::move(files)}};
}

/// The text of a map file with a collision layer, and more XML after it.
inline std::string tmx(const Rows& rows, const std::string& more = "") {
    std::string cells;
    for (const std::string& row : rows) {
        for (const char letter : row) cells += letter == '#' ? "1," : "0,";
    }
    cells.pop_back();
    return std::format(R"(<map orientation="orthogonal" width="{0}" height="{1}" tilewidth="16" tileheight="16">
<tileset firstgid="1" name="wall" tilewidth="16" tileheight="16" tilecount="1"><tile id="0"/></tileset>
<layer name="Collision" width="{0}" height="{1}"><data encoding="csv">{2}</data></layer>{3}</map>)",
                       rows.front().size(), rows.size(), cells, more);
}

}  // namespace tw::test
