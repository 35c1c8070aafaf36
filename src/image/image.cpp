#include <format>

#include <tilewalk/base/limits.hpp>
#include <tilewalk/image/image.hpp>
#include <tilewalk/image/png_writer.hpp>

#include "codecs.hpp"

namespace tw {
namespace {

/// TGA has no signature, but its second and third bytes have few values.
bool looks_like_tga(std::string_view bytes) {
    constexpr std::string_view kinds = "\x01\x02\x03\x09\x0A\x0B";
    return bytes.size() > 18 && (bytes[1] == 0 || bytes[1] == 1) && kinds.contains(bytes[2]);
}

}  // namespace

Result<Image> codecs::allocate(std::int64_t width, std::int64_t height) {
    if (width <= 0 || height <= 0) return fail("the picture has no pixels");
    if (width > limits::image_pixels / height) {
        return fail(std::format("the picture is {}x{}; the limit is {} pixels", width, height, limits::image_pixels));
    }
    return Image({static_cast<int>(width), static_cast<int>(height)});
}

std::unexpected<Error> codecs::damaged(std::string_view format, std::string_view reason) {
    return fail(std::format("cannot decode the {} picture: {}", format, reason));
}

Result<Image> decode_image(std::string_view bytes) {
    if (bytes.empty()) return fail("the picture file is empty");
    if (bytes.starts_with("\x89PNG")) return codecs::decode_png(bytes);
    if (bytes.starts_with("\xFF\xD8")) return codecs::decode_jpeg(bytes);
    if (bytes.starts_with("GIF8")) return codecs::decode_gif(bytes);
    if (bytes.starts_with("RIFF")) return codecs::decode_webp(bytes);
    if (bytes.starts_with("BM") || looks_like_tga(bytes)) return codecs::decode_bitmap(bytes);
    return fail("not a PNG, JPEG, GIF, WebP, BMP or TGA picture");
}

Result<Image> load_image(const std::filesystem::path& file, const FileSource& files) {
    const Result<Bytes> bytes = files.read(file);
    if (!bytes) return fail(bytes.error());
    Result<Image> image = decode_image(bytes->text());
    if (!image) image.error().file = file;
    return image;
}

Result<> save_png(const Image& image, const std::filesystem::path& file) {
    Result<PngWriter> writer = PngWriter::create(file, image.size());
    if (!writer) return fail(writer.error());
    return writer->add_rows(image.pixels()).and_then([&] { return writer->finish(); });
}

}  // namespace tw
