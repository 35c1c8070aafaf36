#include "read_cells.hpp"

#include <algorithm>
#include <atomic>
#include <format>
#include <future>
#include <thread>

#include <tilewalk/base/limits.hpp>

#include "cell_decoder.hpp"
#include "fields.hpp"
#include "stray_tiles.hpp"

namespace tw::tiled {
namespace {

/// About a millisecond of work.
constexpr std::int64_t cells_worth_a_thread = 1 << 18;

/// A rectangle of cells as the file stores it: a whole layer, or a chunk.
struct Piece {
    Node data;
    CellRect area;
};

struct LayerPlan {
    CellRect area;
    Node format;  ///< What has the `encoding` and `compression` fields.
    std::vector<Piece> pieces;
};

Size size_of(CellRect area) { return {area.width, area.height}; }

CellRect read_area(Node node, Size fallback) {
    constexpr int most = limits::cell_coordinate;
    const CellRect area{int_field(node, "x"), int_field(node, "y"), strict_int(node, "width", fallback.width, 0, most),
                        strict_int(node, "height", fallback.height, 0, most)};
    if (std::min(area.x, area.y) < -most || area.x > most - area.width || area.y > most - area.height) {
        node.fail(std::format("the cells reach past the limit of {} from (0, 0)", most));
    }
    return area;
}

bool is_blank(Node data) {
    return !data.child("tile") && data.content().find_first_not_of(" \n\r\t") == std::string_view::npos;
}

LayerPlan plan_layer(Node layer, const Map& map) {
    const Node data = layer.child("data");
    LayerPlan plan{read_area(layer, map.projection.size), layer.is_xml() ? data : layer};
    for (const Node chunk : plan.format.list("chunk", "chunks")) {
        const Node cells = chunk.is_xml() ? chunk : chunk.child("data");
        if (!cells) chunk.fail("the chunk has no data");
        plan.pieces.push_back({cells, read_area(chunk, {}).moved(plan.area.corner())});
    }
    if (!plan.pieces.empty() || (map.infinite && is_blank(data))) return plan;
    if (data) {
        plan.pieces.push_back({data, plan.area});
    } else if (!plan.area.empty()) {
        layer.warn(std::format("layer {} has no data, so it is empty", in_quotes(layer.text("name"))));
    }
    return plan;
}

bool fills_layer(const LayerPlan& plan, const Piece& piece, const Map& map) {
    return !map.infinite && plan.pieces.size() == 1 && piece.area == plan.area;
}

/// The most cells that reading a layer can store. A chunk counts for every block that it touches.
std::int64_t cells_needed(const LayerPlan& plan, const Map& map) {
    constexpr int side = TileLayer::block_side;
    const auto blocks_along = [](int from, int to) { return floor_div(to + side - 1, side) - floor_div(from, side); };
    std::int64_t cells = map.infinite ? 0 : size_of(plan.area).area();
    for (const Piece& piece : plan.pieces) {
        if (fills_layer(plan, piece, map) || cells > limits::map_cells) break;
        const CellRect area = piece.area;
        const std::int64_t blocks =
            Size{blocks_along(area.x, area.right()), blocks_along(area.y, area.bottom())}.area();
        cells += blocks * side * side + (blocks > 1024 ? size_of(area).area() : 0);  // A huge one's copy counts too.
    }
    return cells;
}

struct DecodedLayer {
    TileLayer tiles;
    bool clipped = false;  ///< A chunk reaches outside a finite layer.
    std::optional<Strays> strays;
    std::exception_ptr failure;
};

/// Changes nothing that is shared, so that layers can be decoded side by side.
DecodedLayer decode_layer(const LayerPlan& plan, const Map& map, int last_unbroken, CellDecoder& decoder) try {
    DecodedLayer layer{map.infinite ? TileLayer() : TileLayer(size_of(plan.area), plan.area.corner())};
    for (const Piece& piece : plan.pieces) {
        if (fills_layer(plan, piece, map)) {
            decoder.decode(plan.format, piece.data, layer.tiles);
            continue;
        }
        TileLayer chunk(size_of(piece.area));
        decoder.decode(plan.format, piece.data, chunk);
        if (!layer.tiles.paste({piece.area, chunk.cells()})) layer.clipped = true;
    }
    if (!plan.pieces.empty()) layer.strays = find_strays(map, last_unbroken, layer.tiles);
    return layer;
} catch (...) {
    return {.failure = std::current_exception()};
}

/// Layers are taken in order and none is begun after a failure, so the first failure does not depend on timing.
std::vector<DecodedLayer> decode_layers(const std::vector<LayerPlan>& plans, const Map& map, std::size_t threads) {
    const int last_unbroken = last_unbroken_gid(map);
    std::vector<DecodedLayer> layers(plans.size());
    std::atomic<std::size_t> next = 0;
    const auto work = [&] {
        CellDecoder decoder;
        for (std::size_t i = next++; i < plans.size(); i = next++) {
            layers[i] = decode_layer(plans[i], map, last_unbroken, decoder);
            if (layers[i].failure) next = plans.size();
        }
    };
    std::vector<std::future<void>> others;
    for (std::size_t i = 1; i < std::min(threads, plans.size()); ++i) others.push_back(std::async(work));
    work();
    for (std::future<void>& other : others) other.get();
    return layers;
}

void warn_about(const DecodedLayer& layer, Node node) {
    if (layer.clipped) node.warn(std::format("cells outside layer {} are left out", in_quotes(node.text("name"))));
    if (!layer.strays) return;
    const auto [cell, count] = *layer.strays;
    node.warn(std::format("cell ({}, {}) of layer {} has tile id {}, which is in no tileset{}", cell.x, cell.y,
                          in_quotes(node.text("name")), layer.tiles.at(cell).gid(),
                          count > 1 ? std::format(" ({} such cells in all)", count) : ""));
}

}  // namespace

void read_cells(std::span<const UnreadLayer> layers, Map& map, int threads) {
    std::vector<LayerPlan> plans;
    std::int64_t cells = 0;
    for (const UnreadLayer& layer : layers) {
        cells += cells_needed(plans.emplace_back(plan_layer(layer.node, map)), map);
        if (cells > limits::map_cells) {
            layer.node.fail(std::format("the map's layers pass the limit of {} cells", limits::map_cells));
        }
    }
    std::size_t worthwhile = cells / cells_worth_a_thread;
    if (worthwhile > 1)
        worthwhile = std::min<std::size_t>(worthwhile, threads > 0 ? threads : std::thread::hardware_concurrency());
    std::vector<DecodedLayer> decoded = decode_layers(plans, map, worthwhile);
    for (std::size_t i = 0; i < layers.size(); ++i) {
        if (decoded[i].failure) std::rethrow_exception(decoded[i].failure);
        warn_about(decoded[i], layers[i].node);
        map.layers[layers[i].index].content = std::move(decoded[i].tiles);
    }
}

}  // namespace tw::tiled
