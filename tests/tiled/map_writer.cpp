#include "map_writer.hpp"

#include <format>
#include <memory>

#include <libdeflate.h>
#include <zstd.h>

#include <tilewalk/base/text.hpp>

namespace tw::test {
namespace {

std::string compressed(const std::string& bytes, Encoding encoding) {
    if (encoding == Encoding::base64) return bytes;
    std::string packed(bytes.size() + bytes.size() / 8 + 256, '\0');
    if (encoding == Encoding::zstd) {
        packed.resize(ZSTD_compress(packed.data(), packed.size(), bytes.data(), bytes.size(), 3));
        return packed;
    }
    const std::unique_ptr<libdeflate_compressor, void (*)(libdeflate_compressor*)> state(libdeflate_alloc_compressor(6),
                                                                                         libdeflate_free_compressor);
    const auto compress = encoding == Encoding::gzip ? libdeflate_gzip_compress : libdeflate_zlib_compress;
    packed.resize(compress(state.get(), bytes.data(), bytes.size(), packed.data(), packed.size()));
    return packed;
}

bool is_packed(Encoding encoding) { return encoding != Encoding::csv && encoding != Encoding::elements; }

std::string_view compression_name(Encoding encoding) {
    constexpr std::array names{"", "", "zlib", "gzip", "zstd", ""};
    return names.at(static_cast<std::size_t>(encoding));
}

std::string rows_of(const Gids& gids) {
    std::string text;
    for (std::size_t row = 0; row < gids.values.size(); row += gids.area.width) {
        text += std::format("{}\n{}", row == 0 ? "" : ",",
                            joined(std::span(gids.values).subspan(row, gids.area.width), ","));
    }
    return text + '\n';
}

std::string xml_cells(const Gids& gids, Encoding encoding) {
    if (is_packed(encoding)) return "\n   " + to_packed_text(gids.values, encoding) + "\n  ";
    if (encoding == Encoding::csv) return rows_of(gids);
    std::string text;
    for (const std::uint32_t gid : gids.values)
        text += gid == 0 ? "<tile/>\n" : std::format("<tile gid=\"{}\"/>\n", gid);
    return text;
}

std::string json_cells(const Gids& gids, Encoding encoding) {
    return is_packed(encoding) ? '"' + to_packed_text(gids.values, encoding) + '"' : '[' + rows_of(gids) + ']';
}

std::string xml_layer(const MapSketch& map, const std::vector<Gids>& pieces, Encoding encoding) {
    std::string text =
        std::format("<layer name=\"tiles\" width=\"{}\" height=\"{}\">\n<data", map.size.width, map.size.height);
    if (encoding != Encoding::elements) text += is_packed(encoding) ? " encoding=\"base64\"" : " encoding=\"csv\"";
    if (!compression_name(encoding).empty()) text += std::format(" compression=\"{}\"", compression_name(encoding));
    text += '>';
    for (const Gids& gids : pieces) {
        const auto [x, y, width, height] = gids.area;
        text += map.infinite ? std::format(R"(<chunk x="{}" y="{}" width="{}" height="{}">{}</chunk>)", x, y, width,
                                           height, xml_cells(gids, encoding))
                             : xml_cells(gids, encoding);
    }
    return text + "</data>\n</layer>\n";
}

std::string json_layer(const MapSketch& map, const std::vector<Gids>& pieces, Encoding encoding) {
    std::vector<std::string> chunks;
    for (const Gids& gids : map.infinite ? std::span(pieces) : std::span<const Gids>()) {
        const auto [x, y, width, height] = gids.area;
        chunks.push_back(std::format(R"({{"data":{},"x":{},"y":{},"width":{},"height":{}}})",
                                     json_cells(gids, encoding), x, y, width, height));
    }
    return std::format(
        R"({{{},"encoding":"{}","compression":"{}","name":"tiles","type":"tilelayer","width":{},"height":{}}})",
        map.infinite ? std::format("\"chunks\":[{}]", joined(chunks, ","))
                     : "\"data\":" + json_cells(pieces.at(0), encoding),
        is_packed(encoding) ? "base64" : "csv", compression_name(encoding), map.size.width, map.size.height);
}

}  // namespace

std::string to_base64(std::string_view bytes) {
    constexpr std::string_view letters = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    std::string text;
    for (std::size_t start = 0; start < bytes.size(); start += 3) {
        const std::string_view group = bytes.substr(start, 3);
        std::uint32_t bits = 0;
        for (std::size_t i = 0; i < group.size(); ++i) bits |= static_cast<unsigned char>(group[i]) << (16 - 8 * i);
        for (std::size_t i = 0; i < 4; ++i) text += i <= group.size() ? letters[(bits >> (18 - 6 * i)) & 63] : '=';
    }
    return text;
}

std::string to_packed_text(std::span<const std::uint32_t> gids, Encoding encoding) {
    std::string bytes;
    for (const std::uint32_t gid : gids) {
        for (const int shift : {0, 8, 16, 24}) bytes += static_cast<char>(gid >> shift);
    }
    return to_base64(compressed(bytes, encoding));
}

std::string write_map(const MapSketch& map, Format format, Encoding encoding) {
    const bool xml = format == Format::xml;
    std::vector<std::string> layers;
    layers.reserve(map.layers.size());
    for (const auto& pieces : map.layers) layers.push_back((xml ? xml_layer : json_layer)(map, pieces, encoding));
    if (xml) {
        return std::format(R"(<?xml version="1.0" encoding="UTF-8"?>
<map orientation="orthogonal" width="{}" height="{}" tilewidth="16" tileheight="16" infinite="{:d}">
<tileset firstgid="1" name="set" tilewidth="16" tileheight="16" tilecount="{}"><image source="set.png"/></tileset>
{}</map>
)",
                           map.size.width, map.size.height, map.infinite, map.tile_count, joined(layers, ""));
    }
    return std::format(
        R"({{"orientation":"orthogonal","width":{},"height":{},"tilewidth":16,"tileheight":16,"infinite":{},
"layers":[{}],
"tilesets":[{{"firstgid":1,"name":"set","tilewidth":16,"tileheight":16,"tilecount":{},"image":"set.png"}}]}}
)",
        map.size.width, map.size.height, map.infinite, joined(layers, ",\n"), map.tile_count);
}

}  // namespace tw::test
