#pragma once

#include <filesystem>
#include <span>
#include <string_view>
#include <vector>

#include <tilewalk/base/color.hpp>
#include <tilewalk/base/files.hpp>
#include <tilewalk/base/geometry.hpp>

namespace tw {

/// Pixels in memory, row by row, as the bytes R, G, B, A, not premultiplied.
class Image {
public:
    Image() = default;
    /// Every pixel is `fill`. Neither side may be negative.
    explicit Image(Size size, Color fill = transparent)
        : size_(size), pixels_(static_cast<std::size_t>(size.area()), fill) {}

    /// @{ In pixels, from (0, 0). A default image is 0 by 0.
    [[nodiscard]] Size size() const { return size_; }
    [[nodiscard]] PixelRect bounds() const { return {0, 0, size_.width, size_.height}; }
    /// @}
    /// @{ The pixel must lie within `bounds()`.
    [[nodiscard]] Color& at(Pixel pixel) { return pixels_[index(pixel)]; }
    [[nodiscard]] Color at(Pixel pixel) const { return pixels_[index(pixel)]; }
    /// @}
    /// @{ All of them, with no gap between rows.
    [[nodiscard]] std::span<Color> pixels() { return pixels_; }
    [[nodiscard]] std::span<const Color> pixels() const { return pixels_; }
    /// @}
    bool operator==(const Image&) const = default;  ///< Compares every member.

private:
    [[nodiscard]] std::size_t index(Pixel pixel) const {
        return static_cast<std::size_t>(pixel.y) * size_.width + pixel.x;
    }

    Size size_;
    std::vector<Color> pixels_;
};

/// Decodes the bytes of a PNG, JPEG, GIF, WebP, BMP or TGA file; of an animation, the first frame.
/// The format is told from the bytes. A picture over `limits::image_pixels` is refused.
[[nodiscard]] Result<Image> decode_image(std::string_view bytes);
/// The same for a file, which an error names.
[[nodiscard]] Result<Image> load_image(const std::filesystem::path& file, const FileSource& files = *disk_files());
/// Writes a PNG. A failure leaves an existing file as it was.
[[nodiscard]] Result<> save_png(const Image& image, const std::filesystem::path& file);

}  // namespace tw
