#pragma once

#include <cstddef>
#include <expected>
#include <memory>
#include <span>
#include <string_view>

struct libdeflate_decompressor;
struct ZSTD_DCtx_s;

namespace tw::tiled {

enum class Compression { none, deflate, zstd };
enum class UnpackFault { corrupt, too_long };

/// Decompresses into a buffer of the expected size, so the data cannot choose how much memory it takes.
class Unpacker {
public:
    /// The number of bytes written. `deflate` takes zlib and gzip alike, as Tiled does.
    [[nodiscard]] std::expected<std::size_t, UnpackFault> unpack(Compression compression, std::string_view packed,
                                                                 std::span<std::byte> out);

private:
    struct Free {
        void operator()(libdeflate_decompressor* state) const;
        void operator()(ZSTD_DCtx_s* state) const;
    };
    std::expected<std::size_t, UnpackFault> inflate(std::string_view packed, std::span<std::byte> out);
    std::expected<std::size_t, UnpackFault> unpack_zstd(std::string_view packed, std::span<std::byte> out);

    std::unique_ptr<libdeflate_decompressor, Free> deflate_;
    std::unique_ptr<ZSTD_DCtx_s, Free> zstd_;
};

}  // namespace tw::tiled
