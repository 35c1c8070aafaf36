#include <algorithm>
#include <array>
#include <cstdint>
#include <string_view>
#include <vector>

#include <isa-l/crc.h>
#include <isa-l/igzip_lib.h>

#include <tilewalk/base/limits.hpp>
#include <tilewalk/image/png_writer.hpp>

#include "codecs.hpp"
#include "draft_file.hpp"

namespace tw {
namespace {

using ByteSpan = std::span<const unsigned char>;

std::array<unsigned char, 4> big_endian(std::size_t number) {
    const auto byte = [&](int shift) { return static_cast<unsigned char>(number >> shift); };
    return {byte(24), byte(16), byte(8), byte(0)};
}

void write_chunk(DraftFile& file, std::string_view type, ByteSpan data) {
    const ByteSpan name(codecs::bytes_of(type), type.size());
    file.write(big_endian(data.size()));
    file.write(name);
    file.write(data);
    const std::uint32_t name_sum = crc32_gzip_refl(0, name.data(), name.size());
    file.write(big_endian(crc32_gzip_refl(name_sum, data.data(), data.size())));
}

void write_header(DraftFile& file, Size size) {
    constexpr std::array<unsigned char, 8> signature{0x89, 'P', 'N', 'G', '\r', '\n', 0x1A, '\n'};
    constexpr unsigned char bits_a_channel = 8;
    constexpr unsigned char color_with_alpha = 6;
    std::array<unsigned char, 13> header{0, 0, 0, 0, 0, 0, 0, 0, bits_a_channel, color_with_alpha};
    std::ranges::copy(big_endian(size.width), header.begin());
    std::ranges::copy(big_endian(size.height), header.begin() + 4);
    file.write(signature);
    write_chunk(file, "IHDR", header);
}

/// Appends a row as its difference from the one above: PNG's filter "Up".
void append_filtered(std::vector<unsigned char>& out, ByteSpan row, ByteSpan above) {
    constexpr unsigned char filter_up = 2;
    out.push_back(filter_up);
    out.resize(out.size() + row.size());
    std::ranges::transform(row, above, out.end() - std::ssize(row), std::minus<>());
}

}  // namespace

/// No PNG library compresses with ISA-L, which is several times as fast as zlib, so this writes the chunks itself.
struct PngWriter::State {
    static constexpr std::size_t piece_bytes = 1 << 17;

    DraftFile file;
    int rows_left = 0;
    std::vector<unsigned char> last_row;
    std::vector<unsigned char> filtered;
    std::vector<unsigned char> compressed = std::vector<unsigned char>(piece_bytes);
    std::vector<unsigned char> tables = std::vector<unsigned char>(ISAL_DEF_LVL2_DEFAULT);
    isal_zstream stream{};

    void start_stream() {
        isal_deflate_init(&stream);
        stream.gzip_flag = IGZIP_ZLIB;
        stream.level = 2;
        stream.level_buf = tables.data();
        stream.level_buf_size = static_cast<std::uint32_t>(tables.size());
    }

    Result<> compress_filtered(bool last) {
        stream.next_in = filtered.data();
        stream.avail_in = static_cast<std::uint32_t>(filtered.size());
        stream.end_of_stream = last ? 1 : 0;
        while (last ? stream.internal_state.state != ZSTATE_END : stream.avail_in > 0) {
            stream.next_out = compressed.data();
            stream.avail_out = static_cast<std::uint32_t>(compressed.size());
            if (isal_deflate(&stream) != COMP_OK) return fail("cannot compress the picture", file.name());
            const std::size_t count = compressed.size() - stream.avail_out;
            if (count > 0) write_chunk(file, "IDAT", {compressed.data(), count});
        }
        filtered.clear();
        return file.status();
    }
};

PngWriter::PngWriter(std::unique_ptr<State> state) : state_(std::move(state)) {}
PngWriter::PngWriter(PngWriter&&) noexcept = default;
PngWriter& PngWriter::operator=(PngWriter&&) noexcept = default;
PngWriter::~PngWriter() = default;

Result<PngWriter> PngWriter::create(const std::filesystem::path& file, Size size) {
    if (size.width <= 0 || size.height <= 0) return fail("the picture has no pixels", file);
    if (size.width > limits::image_pixels) return fail("the picture is too wide", file);
    auto state = std::make_unique<State>();
    if (const Result<> opened = state->file.open(file); !opened) return fail(opened.error());
    state->rows_left = size.height;
    state->last_row.resize(size.width * sizeof(Color));
    state->start_stream();
    write_header(state->file, size);
    return PngWriter(std::move(state));
}

Result<> PngWriter::add_rows(std::span<const Color> pixels) {
    State& state = *state_;
    const ByteSpan bytes(reinterpret_cast<const unsigned char*>(pixels.data()), pixels.size_bytes());
    const std::size_t row_bytes = state.last_row.size();
    if (bytes.size() % row_bytes != 0 || bytes.size() / row_bytes > static_cast<std::size_t>(state.rows_left)) {
        return fail("these pixels are not whole rows of the picture", state.file.name());
    }
    ByteSpan above = state.last_row;
    for (std::size_t at = 0; at < bytes.size(); at += row_bytes, --state.rows_left) {
        const ByteSpan row = bytes.subspan(at, row_bytes);
        append_filtered(state.filtered, row, above);
        above = row;
        if (state.filtered.size() < State::piece_bytes) continue;
        if (Result<> written = state.compress_filtered(false); !written) return written;
    }
    if (!bytes.empty()) std::ranges::copy(above, state.last_row.begin());
    return {};
}

Result<> PngWriter::finish() {
    State& state = *state_;
    if (state.rows_left > 0) return fail("the picture lacks some of its rows", state.file.name());
    if (Result<> written = state.compress_filtered(true); !written) return written;
    write_chunk(state.file, "IEND", {});
    return state.file.commit();
}

}  // namespace tw
