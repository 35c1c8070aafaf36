#include "cell_decoder.hpp"

#include <algorithm>
#include <bit>
#include <format>

#include "base64.hpp"
#include "csv.hpp"
#include "fields.hpp"

namespace tw::tiled {
namespace {

[[noreturn]] void fail_length(Node data, const TileLayer& target, std::string_view found) {
    data.fail(std::format("wrong data length: {}x{} cells need {} tile ids, but the data has {}", target.bounds().width,
                          target.bounds().height, target.cells().size(), found));
}

std::size_t decode_csv(Node data, std::span<TileRef> cells) {
    const std::string_view text = data.content();
    const auto [count, bad_value] = parse_csv(text, cells, !data.is_xml());
    if (!bad_value.empty()) {
        const auto lines_before = std::ranges::count(text.substr(0, bad_value.data() - text.data()), '\n');
        data.fail(std::format("{} is not a tile id", in_quotes(bad_value)), static_cast<int>(lines_before));
    }
    return count;
}

/// One element for each cell, or a JSON array that does not start with a number.
std::size_t decode_items(Node data, std::span<TileRef> cells) {
    std::size_t count = 0;
    for (const Node item : data.items("tile")) {
        const std::optional<TileRef> tile = item.is_xml() ? strict_gid(item) : parse_gid(item.content());
        if (!tile) item.fail(std::format("{} is not a tile id", in_quotes(item.content())));
        if (count < cells.size()) cells[count] = *tile;
        ++count;
    }
    return count;
}

Compression read_compression(Node format) {
    const std::string_view name = format.text("compression");
    if (name.empty()) return Compression::none;
    if (name == "zlib" || name == "gzip") return Compression::deflate;
    if (name == "zstd") return Compression::zstd;
    format.at("compression")
        .fail(std::format("unknown compression {}; Tiled has zlib, gzip and zstd", in_quotes(name)));
}

}  // namespace

void CellDecoder::decode(Node format, Node data, TileLayer& target) {
    const std::string_view encoding = format.text("encoding");
    if (encoding == "base64") return decode_packed(format, data, target);
    if (!encoding.empty() && encoding != "csv") {
        format.at("encoding").fail(std::format("unknown encoding {}; Tiled has csv and base64", in_quotes(encoding)));
    }
    const bool is_text = data.is_xml() ? encoding == "csv" : !data.is(JsonKind::array);
    const std::size_t count = (is_text ? decode_csv : decode_items)(data, target.cells());
    if (count != target.cells().size()) fail_length(data, target, std::to_string(count));
}

void CellDecoder::decode_packed(Node format, Node data, TileLayer& target) {
    const Compression compression = read_compression(format);
    if (!decode_base64(data.content(), packed_)) data.fail("the data is not valid base64");
    const std::span<std::byte> bytes = std::as_writable_bytes(target.cells());
    const auto written = unpacker_.unpack(packed_.empty() ? Compression::none : compression, packed_, bytes);
    if (!written && written.error() == UnpackFault::corrupt) {
        data.fail(std::format("the {} data is corrupt", format.text("compression")));
    }
    if (!written) fail_length(data, target, "more");
    if (*written != bytes.size()) fail_length(data, target, std::to_string(*written / sizeof(TileRef)));
    if constexpr (std::endian::native == std::endian::big) {
        for (TileRef& tile : target.cells()) std::ranges::reverse(std::as_writable_bytes(std::span(&tile, 1)));
    }
}

}  // namespace tw::tiled
