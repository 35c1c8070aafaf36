#include "codecs.hpp"

#include <algorithm>
#include <cstring>
#include <memory>

#include <spng.h>
#include <stb_image.h>
#include <turbojpeg.h>
#include <webp/demux.h>

namespace tw::codecs {
namespace {

/// The bytes that stb has yet to read. It takes a short file for black pixels, so running out is noted here.
struct BitmapInput {
    std::string_view rest;
    bool ran_out = false;

    static int read(void* user, char* into, int wanted) {
        auto& input = *static_cast<BitmapInput*>(user);
        const std::size_t count = input.rest.copy(into, static_cast<std::size_t>(wanted));
        input.rest.remove_prefix(count);
        input.ran_out |= count == 0 && wanted > 0;
        return static_cast<int>(count);
    }
    static void skip(void* user, int count) {
        auto& input = *static_cast<BitmapInput*>(user);
        input.rest.remove_prefix(std::min(input.rest.size(), static_cast<std::size_t>(count)));
    }
    static int at_end(void* user) { return static_cast<BitmapInput*>(user)->rest.empty() ? 1 : 0; }
};

}  // namespace

Result<Image> decode_png(std::string_view bytes) {
    const std::unique_ptr<spng_ctx, decltype(&spng_ctx_free)> png(spng_ctx_new(0), spng_ctx_free);
    spng_ihdr header{};
    int status = spng_set_png_buffer(png.get(), bytes.data(), bytes.size());
    if (status == 0) status = spng_get_ihdr(png.get(), &header);
    if (status != 0) return damaged("PNG", spng_strerror(status));

    Result<Image> image = allocate(header.width, header.height);
    if (!image) return image;
    status =
        spng_decode_image(png.get(), bytes_of(*image), image->pixels().size_bytes(), SPNG_FMT_RGBA8, SPNG_DECODE_TRNS);
    if (status != 0) return damaged("PNG", spng_strerror(status));
    return image;
}

Result<Image> decode_jpeg(std::string_view bytes) {
    const std::unique_ptr<void, decltype(&tjDestroy)> jpeg(tjInitDecompress(), tjDestroy);
    int width = 0;
    int height = 0;
    int sampling = 0;
    int space = 0;
    if (tjDecompressHeader3(jpeg.get(), bytes_of(bytes), bytes.size(), &width, &height, &sampling, &space) != 0) {
        return damaged("JPEG", tjGetErrorStr2(jpeg.get()));
    }
    Result<Image> image = allocate(width, height);
    if (!image) return image;

    const bool inks = space == TJCS_CMYK || space == TJCS_YCCK;
    if (tjDecompress2(jpeg.get(), bytes_of(bytes), bytes.size(), bytes_of(*image), width, 0, height,
                      inks ? TJPF_CMYK : TJPF_RGBA, TJFLAG_LIMITSCANS) != 0) {
        return damaged("JPEG", tjGetErrorStr2(jpeg.get()));
    }
    if (inks) {  // They are stored inverted, with black where alpha would be.
        for (Color& pixel : image->pixels()) pixel = (pixel * Color{pixel.a, pixel.a, pixel.a}).with_alpha(255);
    }
    return image;
}

Result<Image> decode_webp(std::string_view bytes) {
    WebPBitstreamFeatures features{};
    if (WebPGetFeatures(bytes_of(bytes), bytes.size(), &features) != VP8_STATUS_OK) {
        return damaged("WebP", "its header is damaged");
    }
    Result<Image> image = allocate(features.width, features.height);
    if (!image) return image;

    const WebPData data{bytes_of(bytes), bytes.size()};
    const std::unique_ptr<WebPAnimDecoder, decltype(&WebPAnimDecoderDelete)> webp(WebPAnimDecoderNew(&data, nullptr),
                                                                                  WebPAnimDecoderDelete);
    std::uint8_t* frame = nullptr;
    int timestamp = 0;
    if (WebPAnimDecoderGetNext(webp.get(), &frame, &timestamp) == 0)
        return damaged("WebP", "it is damaged or cut short");
    std::memcpy(bytes_of(*image), frame, image->pixels().size_bytes());
    return image;
}

Result<Image> decode_bitmap(std::string_view bytes) {
    constexpr stbi_io_callbacks callbacks{BitmapInput::read, BitmapInput::skip, BitmapInput::at_end};
    const std::string_view format = bytes.starts_with("BM") ? "BMP" : "TGA";
    int width = 0;
    int height = 0;
    int channels = 0;
    if (stbi_info_from_memory(bytes_of(bytes), static_cast<int>(bytes.size()), &width, &height, &channels) == 0) {
        return damaged(format, "its header is damaged, or names a compression that is not supported");
    }
    Result<Image> image = allocate(width, std::abs(std::int64_t{height}));  // A top-down BMP has a negative height.
    if (!image) return image;

    BitmapInput input{bytes};
    const std::unique_ptr<stbi_uc, decltype(&stbi_image_free)> pixels(
        stbi_load_from_callbacks(&callbacks, &input, &width, &height, &channels, STBI_rgb_alpha), stbi_image_free);
    if (!pixels || image->size() != Size{width, height}) return damaged(format, "it is damaged");
    if (input.ran_out) return damaged(format, "it is cut short");
    std::memcpy(bytes_of(*image), pixels.get(), image->pixels().size_bytes());
    return image;
}

}  // namespace tw::codecs
