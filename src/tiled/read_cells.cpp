#include "read_cells.hpp"

#include <algorithm>
#include <bit>

#include <fmt/core.h>

#include <tilewalk/base/limits.hpp>

#include "base64.hpp"
#include "csv.hpp"
#include "fields.hpp"
#include "stray_tiles.hpp"
#include "unpack.hpp"

namespace tw::tiled {
namespace {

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

std::int64_t cells_in(CellRect area) { return Size{area.width, area.height}.area(); }

CellRect read_area(Node node, Size fallback) {
    constexpr int most = limits::cell_coordinate;
    const CellRect area{strict_int(node, "x", 0, -most, most), strict_int(node, "y", 0, -most, most),
                        strict_int(node, "width", fallback.width, 0, most),
                        strict_int(node, "height", fallback.height, 0, most)};
    if (std::max(area.right(), area.bottom()) > most) {
        node.fail(fmt::format("the cells reach past the limit of {} from (0, 0)", most));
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
        layer.warn(fmt::format("layer {} has no data, so it is empty", in_quotes(layer.text("name"))));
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
    std::int64_t cells = map.infinite ? 0 : cells_in(plan.area);
    for (const Piece& piece : plan.pieces) {
        if (fills_layer(plan, piece, map) || cells > limits::map_cells) break;
        const CellRect area = piece.area;
        const std::int64_t blocks =
            Size{blocks_along(area.x, area.right()), blocks_along(area.y, area.bottom())}.area();
        cells += blocks * side * side + (blocks > 1024 ? cells_in(area) : 0);  // A huge one's copy counts too.
    }
    return cells;
}

class CellDecoder {
public:
    /// Fills `cells`, which has the size of the piece.
    void decode(Node format, const Piece& piece, std::span<TileRef> cells) {
        const std::string_view encoding = format.text("encoding");
        if (encoding == "base64") return decode_packed(format, piece, cells);
        if (!encoding.empty() && encoding != "csv") {
            format.at("encoding")
                .fail(fmt::format("unknown encoding {}; Tiled has csv and base64", in_quotes(encoding)));
        }
        const bool text = piece.data.is_xml() ? encoding == "csv" : !piece.data.is(JsonKind::array);
        const std::size_t count = text ? decode_csv(piece.data, cells) : decode_items(piece.data, cells);
        if (count != cells.size()) fail_length(piece, std::to_string(count));
    }

private:
    [[noreturn]] static void fail_length(const Piece& piece, std::string_view found) {
        piece.data.fail(fmt::format("wrong data length: {}x{} cells need {} tile ids, but there are {}",
                                    piece.area.width, piece.area.height, cells_in(piece.area), found));
    }

    static std::size_t decode_csv(Node data, std::span<TileRef> cells) {
        const std::string_view text = data.content();
        const auto [count, bad_value] = parse_csv(text, cells, !data.is_xml());
        if (!bad_value.empty()) {
            data.fail(
                fmt::format("{} is not a tile id", in_quotes(bad_value)),
                static_cast<int>(std::count(text.begin(), text.begin() + (bad_value.data() - text.data()), '\n')));
        }
        return count;
    }

    static std::size_t decode_items(Node data, std::span<TileRef> cells) {
        std::size_t count = 0;
        for (const Node item : data.items("tile")) {
            const std::optional<TileRef> tile = item.is_xml() ? strict_gid(item) : parse_gid(item.content());
            if (!tile) item.fail(fmt::format("{} is not a tile id", in_quotes(item.content())));
            if (count < cells.size()) cells[count] = *tile;
            ++count;
        }
        return count;
    }

    static Compression read_compression(Node format) {
        const std::string_view name = format.text("compression");
        if (name.empty()) return Compression::none;
        if (name == "zlib" || name == "gzip") return Compression::deflate;
        if (name == "zstd") return Compression::zstd;
        format.at("compression")
            .fail(fmt::format("unknown compression {}; Tiled has zlib, gzip and zstd", in_quotes(name)));
    }

    void decode_packed(Node format, const Piece& piece, std::span<TileRef> cells) {
        const Compression compression = read_compression(format);
        if (!decode_base64(piece.data.content(), packed_)) piece.data.fail("the data is not valid base64");
        if (packed_.empty() && cells.empty()) return;
        const auto written = unpacker_.unpack(compression, packed_, std::as_writable_bytes(cells));
        if (!written && written.error() == UnpackFault::corrupt) {
            piece.data.fail(fmt::format("the {} data is corrupt", format.text("compression")));
        }
        if (!written) fail_length(piece, "more");
        if (*written != cells.size_bytes()) fail_length(piece, std::to_string(*written / sizeof(TileRef)));
        if constexpr (std::endian::native == std::endian::big) {
            for (TileRef& tile : cells) std::ranges::reverse(std::as_writable_bytes(std::span(&tile, 1)));
        }
    }

    Unpacker unpacker_;
    std::string packed_;
};

TileLayer read_layer_cells(const LayerPlan& plan, const Map& map, CellDecoder& decoder) {
    TileLayer layer = map.infinite ? TileLayer() : TileLayer({plan.area.width, plan.area.height}, plan.area.corner());
    for (const Piece& piece : plan.pieces) {
        if (fills_layer(plan, piece, map)) {
            decoder.decode(plan.format, piece, layer.cells());
            continue;
        }
        TileLayer chunk({piece.area.width, piece.area.height});
        decoder.decode(plan.format, piece, chunk.cells());
        if (!layer.paste({piece.area, chunk.cells()}))
            piece.data.warn("the chunk's cells outside the layer are left out");
    }
    return layer;
}

}  // namespace

void read_cells(std::span<const UnreadLayer> layers, Map& map) {
    std::vector<LayerPlan> plans;
    std::int64_t cells = 0;
    for (const UnreadLayer& layer : layers) {
        cells += cells_needed(plans.emplace_back(plan_layer(layer.node, map)), map);
        if (cells > limits::map_cells) {
            layer.node.fail(fmt::format("the map's layers pass the limit of {} cells", limits::map_cells));
        }
    }
    CellDecoder decoder;
    const int last_unbroken = last_unbroken_gid(map);
    for (std::size_t i = 0; i < layers.size(); ++i) {
        Layer& layer = map.layers[layers[i].index];
        layer.content = read_layer_cells(plans[i], map, decoder);
        if (!plans[i].pieces.empty()) warn_of_strays(map, last_unbroken, layer, layers[i].node);
    }
}

}  // namespace tw::tiled
