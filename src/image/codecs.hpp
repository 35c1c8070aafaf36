#pragma once

#include <cstdint>
#include <string_view>

#include <tilewalk/image/image.hpp>

namespace tw::codecs {

/// A transparent image of the size that a file's header gives, if that is within the limit.
[[nodiscard]] Result<Image> allocate(std::int64_t width, std::int64_t height);
/// The error for a file that a codec gave up on.
[[nodiscard]] std::unexpected<Error> damaged(std::string_view format, std::string_view reason);

[[nodiscard]] inline const unsigned char* bytes_of(std::string_view text) {
    return reinterpret_cast<const unsigned char*>(text.data());
}
[[nodiscard]] inline unsigned char* bytes_of(Image& image) {
    return reinterpret_cast<unsigned char*>(image.pixels().data());
}

[[nodiscard]] Result<Image> decode_png(std::string_view bytes);
[[nodiscard]] Result<Image> decode_jpeg(std::string_view bytes);
[[nodiscard]] Result<Image> decode_gif(std::string_view bytes);
[[nodiscard]] Result<Image> decode_webp(std::string_view bytes);
/// BMP and TGA.
[[nodiscard]] Result<Image> decode_bitmap(std::string_view bytes);

}  // namespace tw::codecs
