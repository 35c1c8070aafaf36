#include "info_command.hpp"

#include <format>

#include <nlohmann/json.hpp>

#include <tilewalk/base/text.hpp>
#include <tilewalk/tiled/load.hpp>

#include "cell_info.hpp"
#include "info_json.hpp"

namespace tw::app {
namespace {

std::string summary_of(const Tileset& tileset) {
    const auto count = tileset.image ? tileset.id_count() : static_cast<int>(tileset.tiles.size());
    const std::string tiles = count ? counted(*count, "tile") : "tiles";
    if (!tileset.image) return tiles + ", each with its own picture";
    return std::format("{} of {}x{} from {}", tiles, tileset.tile_size.width, tileset.tile_size.height,
                       tileset.image->file.empty() ? "an embedded picture" : to_utf8(tileset.image->file.filename()));
}

std::string summary_of(const Layer& layer) {
    if (layer.tiles() != nullptr) return counted(layer.tiles()->count_nonempty(), "tile");
    if (layer.objects() != nullptr) return counted(std::ssize(layer.objects()->objects), "object");
    if (layer.is_group()) return "group";
    return layer.image()->image ? "picture " + to_utf8(layer.image()->image->file.filename()) : "no picture";
}

void print_row(std::string_view name, std::string_view summary) {
    print_line(std::format("  {:<24} {}", name, summary));
}

void print_properties(const Properties& properties) {
    if (!properties.empty()) print_line("Properties");
    for (const Property& property : properties) print_row(property.name, json_text(property.value));
}

void print_summary(const Map& map) {
    const Projection& grid = map.projection;
    const CellRect cells = map.bounds();
    const std::string extent = std::format("{}x{} cells", cells.width, cells.height);
    print_line(
        std::format("{}: {} map, {}, each {}x{} pixels", to_utf8(map.file), to_string(grid.orientation),
                    map.infinite ? std::format("infinite, using {} from ({}, {})", extent, cells.x, cells.y) : extent,
                    grid.tile_size.width, grid.tile_size.height));
    if (!map.tilesets.empty()) print_line("Tilesets");
    for (const auto& [first_gid, tileset] : map.tilesets) {
        print_row(tileset->name, std::format("{}, first id {}", summary_of(*tileset), first_gid));
    }
    if (!map.layers.empty()) print_line("Layers, from the bottom up");
    for (const Layer& layer : map.layers) {
        std::string indent;
        for (auto group = layer.parent; group; group = map.layers[*group].parent) indent += "  ";
        print_row(indent + layer.name, summary_of(layer) + (layer.style.visible ? "" : ", hidden"));
    }
    print_properties(map.properties);
}

void print_summary(const WorldFile& world) {
    print_line(std::format("{}: world of {}", to_utf8(world.file), counted(std::ssize(world.maps), "map")));
    for (const auto& [file, area] : world.maps) {
        const std::string size = area.empty() ? "" : std::format("{}x{} pixels ", area.width, area.height);
        print_row(to_utf8(file.lexically_proximate(world.file.parent_path())),
                  std::format("{}at ({}, {})", size, area.x, area.y));
    }
    print_properties(world.properties);
}

void print_summary(const Tileset& tileset) {
    print_line(std::format("{}: tileset {}, {}", to_utf8(tileset.file), tileset.name, summary_of(tileset)));
    print_properties(tileset.properties);
}

template <class Contents>
void report(const Contents& contents, bool json) {
    if constexpr (requires { contents.warnings; }) print_warnings(contents.warnings);
    if (json) {
        print_json(info_json(contents));
    } else {
        print_summary(contents);
    }
}

void report(const std::shared_ptr<const Tileset>& tileset, bool json) { report(*tileset, json); }

}  // namespace

Result<Answer> run_info(const InfoOptions& options) {
    if (!options.cell.empty()) return report_cell(options.map, options.cell, options.json);
    const Result<TiledFile> loaded = MapLoader().load_any(path_from_utf8(options.map.file));
    if (!loaded) return fail(loaded.error());
    std::visit([&](const auto& contents) { report(contents, options.json); }, *loaded);
    return Answer::yes;
}

}  // namespace tw::app
