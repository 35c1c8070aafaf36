#include "info_json.hpp"

#include <array>
#include <format>

#include <nlohmann/json.hpp>

#include <tilewalk/base/text.hpp>

namespace tw::app {
namespace {

using InfoJson = nlohmann::ordered_json;

struct Describe {
    template <class Plain>
    InfoJson operator()(const Plain& value) const {
        return value;
    }
    template <class Item>
    InfoJson operator()(const std::vector<Item>& items) const {
        InfoJson list = InfoJson::array();
        for (const Item& item : items) list.push_back((*this)(item));
        return list;
    }
    InfoJson operator()(Color color) const {
        return std::format("#{:02x}{:02x}{:02x}{:02x}", color.a, color.r, color.g, color.b);
    }
    InfoJson operator()(const std::filesystem::path& file) const { return to_utf8(file); }
    InfoJson operator()(ObjectRef object) const { return object.id; }
    InfoJson operator()(const Error& warning) const { return warning.message(); }
    InfoJson operator()(const PropertyValue& value) const { return std::visit(*this, value.data); }

    InfoJson operator()(const Properties& properties) const {
        InfoJson::object_t members;  // The names are distinct, so appending spares a search for each.
        members.reserve(properties.size());
        for (const Property& property : properties) members.emplace_back(property.name, (*this)(property.value));
        return members;
    }

    InfoJson operator()(const Layer& layer) const {
        constexpr std::array types{"tilelayer", "objectgroup", "imagelayer", "group"};
        InfoJson json{{"id", layer.id},
                      {"name", layer.name},
                      {"class", layer.class_name},
                      {"type", types.at(layer.content.index())},
                      {"parent", layer.parent ? InfoJson(*layer.parent) : InfoJson()},
                      {"visible", layer.style.visible}};
        if (layer.tiles() != nullptr) json["nonempty_cells"] = layer.tiles()->count_nonempty();
        if (layer.objects() != nullptr) json["objects"] = layer.objects()->objects.size();
        json["properties"] = (*this)(layer.properties);
        return json;
    }

    InfoJson operator()(const MapTileset& used) const {
        return {{"name", used.tileset->name}, {"first_gid", used.first_gid}, {"file", to_utf8(used.tileset->file)}};
    }

    InfoJson operator()(const PlacedMap& map) const {
        const auto& [x, y, width, height] = map.area;
        return {{"file", to_utf8(map.file)}, {"x", x}, {"y", y}, {"width", width}, {"height", height}};
    }
};

constexpr Describe describe;

InfoJson counts_in(const InfoJson& layers) {
    std::int64_t tile_layers = 0;
    std::int64_t objects = 0;
    std::int64_t cells = 0;
    for (const InfoJson& layer : layers) {
        tile_layers += layer.contains("nonempty_cells") ? 1 : 0;
        cells += layer.value("nonempty_cells", std::int64_t{0});
        objects += layer.value("objects", std::int64_t{0});
    }
    return {{"tile_layers", tile_layers}, {"objects", objects}, {"nonempty_cells", cells}};
}

}  // namespace

InfoJson info_json(const Map& map) {
    const Projection& grid = map.projection;
    const InfoJson layers = describe(map.layers);
    return {{"type", "map"},
            {"orientation", to_string(grid.orientation)},
            {"infinite", map.infinite},
            {"width", grid.size.width},
            {"height", grid.size.height},
            {"tile_width", grid.tile_size.width},
            {"tile_height", grid.tile_size.height},
            {"class", map.class_name},
            {"counts", counts_in(layers)},
            {"tilesets", describe(map.tilesets)},
            {"layers", layers},
            {"properties", describe(map.properties)},
            {"sources", describe(map.sources)},
            {"warnings", describe(map.warnings)}};
}

InfoJson info_json(const WorldFile& world) {
    return {{"type", "world"},
            {"maps", describe(world.maps)},
            {"properties", describe(world.properties)},
            {"warnings", describe(world.warnings)}};
}

InfoJson info_json(const Tileset& tileset) {
    return {{"type", "tileset"},
            {"name", tileset.name},
            {"class", tileset.class_name},
            {"tile_width", tileset.tile_size.width},
            {"tile_height", tileset.tile_size.height},
            {"tile_count", tileset.tile_count},
            {"properties", describe(tileset.properties)}};
}

std::string json_text(const PropertyValue& value) {
    return describe(value).dump(-1, ' ', false, InfoJson::error_handler_t::replace);
}

}  // namespace tw::app
