#include "maps.hpp"

#include <set>

#include <tilewalk/raster/render.hpp>
#include <tilewalk/tiled/load.hpp>

namespace tw::python {
namespace {

std::shared_ptr<OwnedMap> open_map(const std::filesystem::path& file) {
    Result<Map> map = [&] {
        const py::gil_scoped_release unlocked;
        return load_map(file);
    }();
    return std::make_shared<OwnedMap>(or_raise(std::move(map)), true);
}

py::dict describe_map(const OwnedMap& owned) {
    const Map& map = owned.map;
    py::list warnings;
    for (const Error& warning : map.warnings) warnings.append(to_python(warning));
    return py::dict("file"_a = map.file, "class_name"_a = map.class_name,
                    "orientation"_a = to_string(map.projection.orientation), "size"_a = map.projection.size,
                    "tile_size"_a = map.projection.tile_size, "infinite"_a = map.infinite,
                    "properties"_a = to_python(map.properties), "warnings"_a = warnings);
}

py::list describe_layers(const OwnedMap& owned) {
    constexpr std::array kinds{"tiles", "objects", "image", "group"};
    py::list layers;
    for (const Layer& layer : owned.map.layers) {
        const LayerStyle style = owned.map.style_of(layer);
        layers.append(py::dict("name"_a = layer.name, "class_name"_a = layer.class_name,
                               "kind"_a = kinds.at(layer.content.index()), "visible"_a = style.visible,
                               "opacity"_a = style.opacity, "offset"_a = style.offset,
                               "properties"_a = to_python(layer.properties)));
    }
    return layers;
}

py::list describe_objects(const std::vector<Object>& objects) {
    py::list described;
    for (const Object& object : objects) described.append(to_python(object));
    return described;
}

py::list objects_of(const OwnedMap& owned, std::size_t layer) {
    const ObjectLayer* objects = owned.map.layers.at(layer).objects();
    return objects ? describe_objects(objects->objects) : py::list();
}

py::list blocks_of(const OwnedMap& owned, std::size_t layer) {
    py::list blocks;
    const TileLayer* tiles = owned.map.layers.at(layer).tiles();
    if (tiles == nullptr) return blocks;
    const py::capsule base = keeping(owned.shared_from_this());
    for (const auto& [area, cells] : tiles->blocks(tiles->bounds())) {
        static_assert(sizeof(TileRef) == sizeof(std::uint32_t));
        const py::array array(py::dtype::of<std::uint32_t>(), {area.height, area.width}, cells.data(), base);
        blocks.append(py::make_tuple(area.corner(), owned.writable && !tiles->infinite() ? array : read_only(array)));
    }
    return blocks;
}

TileInSet tile_of(const OwnedMap& owned, std::uint32_t gid) {
    const std::optional<TileInSet> found = owned.map.find_tile(TileRef::from_stored(gid));
    if (!found || found->id >= found->tileset->id_count().value_or(TileRef::max_gid))
        throw py::key_error("no tile has the gid " + std::to_string(gid));
    return *found;
}

py::dict describe_tile(const OwnedMap& owned, std::uint32_t gid) {
    const TileInSet found = tile_of(owned, gid);
    const Tile plain;
    const Tile& tile = found.tile ? *found.tile : plain;
    const int first_gid = owned.map.tilesets[found.tileset_index].first_gid;
    py::list frames;
    for (const Frame& frame : tile.animation)
        frames.append(py::make_tuple(std::int64_t{first_gid} + frame.tile, frame.milliseconds));
    return py::dict("tileset"_a = found.tileset->name, "id"_a = found.id, "class_name"_a = tile.class_name,
                    "animation"_a = frames, "collision"_a = describe_objects(tile.collision),
                    "properties"_a = to_python(tile.properties));
}

py::array tile_picture(OwnedMap& owned, std::uint32_t gid) {
    const TileInSet found = tile_of(owned, gid);
    const Sprite sprite = or_raise(owned.pictures.tile(*found.tileset, found.id));
    if (!sprite.image) throw py::key_error("no picture has the gid " + std::to_string(gid));
    return read_only(pixels_of(sprite.image, sprite.area));
}

/// Gives the pixels, or writes them to a file.
py::object render(OwnedMap& owned, const std::optional<std::filesystem::path>& file, double scale, int fit,
                  std::optional<WorldRect> area, const std::optional<std::set<std::size_t>>& layers, double seconds) {
    RenderOptions options{.scale = scale, .fit = fit, .area = area, .pictures = owned.pictures};
    options.paint.milliseconds = static_cast<std::int64_t>(sane(seconds) * 1000);
    options.cancelled = [] { return PyErr_Occurred() != nullptr || PyErr_CheckSignals() != 0; };
    if (layers) {
        options.shows_layer = [&](const Map& map, const Layer& layer) {
            return layers->contains(&layer - map.layers.data());
        };
    }
    Result<Image> image = file ? render_png(owned.map, *file, options).transform([] { return Image(); })
                               : render_image(owned.map, options);
    if (PyErr_Occurred() != nullptr) throw py::error_already_set();
    const auto kept = std::make_shared<const Image>(or_raise(std::move(image)));
    return file ? py::object(py::none()) : pixels_of(kept, kept->bounds());
}

}  // namespace

py::array pixels_of(const std::shared_ptr<const Image>& image, PixelRect area) {
    constexpr py::ssize_t channels = sizeof(Color);
    area = area.intersection(image->bounds());
    const py::ssize_t width = image->size().width;
    const Color* corner = area.empty() ? nullptr : &image->pixels()[area.y * width + area.x];
    return {py::dtype::of<std::uint8_t>(), std::vector<py::ssize_t>{area.height, area.width, channels},
            std::vector<py::ssize_t>{width * channels, channels, 1}, corner, keeping(image)};
}

void bind_maps(py::module_& module) {
    bind_class<OwnedMap>(module, "Map")
        .def(py::init(&open_map))
        .def("describe", describe_map)
        .def("layers", describe_layers)
        .def("objects", objects_of)
        .def("blocks", blocks_of)
        .def("tile", describe_tile)
        .def("tile_picture", tile_picture)
        .def("render", render)
        .def("cell_at", [](const OwnedMap& owned, WorldPoint point) { return owned.map.projection.cell_at(point); })
        .def("centre", [](const OwnedMap& owned, Cell cell) {
            const Projection& projection = owned.map.projection;
            return projection.to_world(projection.centre(cell));
        });
}

}  // namespace tw::python
