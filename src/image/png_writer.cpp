#include <algorithm>
#include <array>
#include <cstdint>
#include <cstring>
#include <string_view>
#include <utility>
#include <vector>

#if __has_include(<isal/crc.h>)  // Where vcpkg puts it on Windows.
#include <isal/crc.h>
#include <isal/igzip_lib.h>
#else
#include <isa-l/crc.h>
#include <isa-l/igzip_lib.h>
#endif

#include <tilewalk/base/draft_file.hpp>
#include <tilewalk/base/limits.hpp>
#include <tilewalk/image/png_writer.hpp>

#include "codecs.hpp"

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

int count_changes(std::span<const Color> pixels, const Color* neighbours) {
    const auto bits = [](const Color& color) {  // Compared as one number, many pixels are done at once.
        std::uint32_t number = 0;
        std::memcpy(&number, &color, sizeof number);
        return number;
    };
    int count = 0;
    for (std::size_t i = 0; i < pixels.size(); ++i) count += bits(pixels[i]) != bits(neighbours[i]) ? 1 : 0;
    return count;
}

void subtract(std::span<const Color> pixels, const Color* neighbours, unsigned char* out) {
    const auto* from = reinterpret_cast<const unsigned char*>(pixels.data());
    const auto* less = reinterpret_cast<const unsigned char*>(neighbours);
    for (std::size_t i = 0; i < pixels.size_bytes(); ++i) out[i] = static_cast<unsigned char>(from[i] - less[i]);
}

/// Writes a filter's number, then the row as its difference from the one above, or from the pixels to the left if far
/// more of those are equal. Keeping mostly to one filter lets repeated tiles be found.
void filter_row(std::span<const Color> row, const Color* above, unsigned char* out) {
    constexpr unsigned char filter_left = 1;
    constexpr unsigned char filter_above = 2;
    const std::span rest = row.subspan(1);
    const bool use_left = count_changes(rest, row.data()) * 2 < count_changes(row, above);
    out[0] = use_left ? filter_left : filter_above;
    subtract(row.first(1), use_left ? &transparent : above, out + 1);
    subtract(rest, use_left ? row.data() : above + 1, out + 1 + sizeof(Color));
}

}  // namespace

/// No PNG library compresses with ISA-L, which is several times as fast as zlib, so this writes the chunks itself.
struct PngWriter::State {
    static constexpr std::size_t piece_bytes = 1 << 17;

    DraftFile file;
    int rows_left = 0;
    std::vector<Color> last_row;
    std::vector<unsigned char> filtered;  // Room for a piece and one more row.
    std::size_t filtered_count = 0;
    std::vector<unsigned char> compressed = std::vector<unsigned char>(piece_bytes);
    std::vector<unsigned char> tables = std::vector<unsigned char>(ISAL_DEF_LVL2_SMALL);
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
        stream.avail_in = static_cast<std::uint32_t>(std::exchange(filtered_count, 0));
        stream.end_of_stream = last ? 1 : 0;
        while (last ? stream.internal_state.state != ZSTATE_END : stream.avail_in > 0) {
            stream.next_out = compressed.data();
            stream.avail_out = static_cast<std::uint32_t>(compressed.size());
            if (isal_deflate(&stream) != COMP_OK) return fail("cannot compress the picture", file.name());
            const std::size_t count = compressed.size() - stream.avail_out;
            if (count > 0) write_chunk(file, "IDAT", {compressed.data(), count});
        }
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
    state->last_row.resize(size.width, transparent);
    state->filtered.resize(State::piece_bytes + size.width * sizeof(Color));
    state->start_stream();
    write_header(state->file, size);
    return PngWriter(std::move(state));
}

Result<> PngWriter::add_rows(std::span<const Color> pixels) {
    State& state = *state_;
    const std::size_t width = state.last_row.size();
    if (pixels.size() % width != 0 || pixels.size() / width > static_cast<std::size_t>(state.rows_left)) {
        return fail("these pixels are not whole rows of the picture", state.file.name());
    }
    const Color* above = state.last_row.data();
    for (std::size_t at = 0; at < pixels.size(); at += width, --state.rows_left) {
        filter_row(pixels.subspan(at, width), above, &state.filtered[state.filtered_count]);
        state.filtered_count += 1 + width * sizeof(Color);
        above = &pixels[at];
        if (state.filtered_count < State::piece_bytes) continue;
        if (Result<> written = state.compress_filtered(false); !written) return written;
    }
    if (!pixels.empty()) std::copy_n(above, width, state.last_row.begin());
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
