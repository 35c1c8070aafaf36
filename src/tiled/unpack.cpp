#include "unpack.hpp"

#include <algorithm>
#include <new>

#include <libdeflate.h>
#include <zstd.h>
#include <zstd_errors.h>

namespace tw::tiled {

void Unpacker::Free::operator()(libdeflate_decompressor* state) const { libdeflate_free_decompressor(state); }
void Unpacker::Free::operator()(ZSTD_DCtx_s* state) const { ZSTD_freeDCtx(state); }

std::expected<std::size_t, UnpackFault> Unpacker::unpack(Compression compression, std::string_view packed,
                                                         std::span<std::byte> out) {
    if (compression == Compression::deflate) return inflate(packed, out);
    if (compression == Compression::zstd) return unpack_zstd(packed, out);
    if (packed.size() > out.size()) return std::unexpected(UnpackFault::too_long);
    std::ranges::copy(std::as_bytes(std::span(packed)), out.begin());
    return packed.size();
}

std::expected<std::size_t, UnpackFault> Unpacker::inflate(std::string_view packed, std::span<std::byte> out) {
    if (!deflate_) deflate_.reset(libdeflate_alloc_decompressor());
    if (!deflate_) throw std::bad_alloc();
    const auto decompress = packed.starts_with("\x1F\x8B") ? libdeflate_gzip_decompress : libdeflate_zlib_decompress;
    std::size_t written = 0;
    switch (decompress(deflate_.get(), packed.data(), packed.size(), out.data(), out.size(), &written)) {
        case LIBDEFLATE_SUCCESS: return written;
        case LIBDEFLATE_INSUFFICIENT_SPACE: return std::unexpected(UnpackFault::too_long);
        default: return std::unexpected(UnpackFault::corrupt);
    }
}

std::expected<std::size_t, UnpackFault> Unpacker::unpack_zstd(std::string_view packed, std::span<std::byte> out) {
    if (!zstd_) zstd_.reset(ZSTD_createDCtx());
    if (!zstd_) throw std::bad_alloc();
    const std::size_t written = ZSTD_decompressDCtx(zstd_.get(), out.data(), out.size(), packed.data(), packed.size());
    if (ZSTD_isError(written) == 0) return written;
    const bool too_long = ZSTD_getErrorCode(written) == ZSTD_error_dstSize_tooSmall;
    return std::unexpected(too_long ? UnpackFault::too_long : UnpackFault::corrupt);
}

}  // namespace tw::tiled
