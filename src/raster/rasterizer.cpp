#include <algorithm>
#include <bit>
#include <vector>

#include <pixman.h>

#include <tilewalk/raster/rasterizer.hpp>

#include "pixels.hpp"
#include "sampler.hpp"

namespace tw {
namespace {

struct Unref {
    void operator()(pixman_image_t* image) const { pixman_image_unref(image); }
};
using Surface = std::unique_ptr<pixman_image_t, Unref>;

/// Shows pixman memory that it does not own.
Surface surface_over(void* texels, Size size) {
    constexpr auto format = std::endian::native == std::endian::little ? PIXMAN_a8b8g8r8 : PIXMAN_r8g8b8a8;
    return Surface(pixman_image_create_bits(format, size.width, size.height, static_cast<Texel*>(texels),
                                            size.width * static_cast<int>(sizeof(Texel))));
}

pixman_op_t operator_for(Blend blend) {
    switch (blend) {
        case Blend::normal: break;
        case Blend::add: return PIXMAN_OP_ADD;
        case Blend::multiply: return PIXMAN_OP_MULTIPLY;
        case Blend::screen: return PIXMAN_OP_SCREEN;
        case Blend::overlay: return PIXMAN_OP_OVERLAY;
        case Blend::darken: return PIXMAN_OP_DARKEN;
        case Blend::lighten: return PIXMAN_OP_LIGHTEN;
        case Blend::color_dodge: return PIXMAN_OP_COLOR_DODGE;
        case Blend::color_burn: return PIXMAN_OP_COLOR_BURN;
        case Blend::hard_light: return PIXMAN_OP_HARD_LIGHT;
        case Blend::soft_light: return PIXMAN_OP_SOFT_LIGHT;
        case Blend::difference: return PIXMAN_OP_DIFFERENCE;
        case Blend::exclusion: return PIXMAN_OP_EXCLUSION;
    }
    return PIXMAN_OP_OVER;
}

struct Texture {
    PixelRect bounds;
    std::vector<Texel> texels;
    Surface surface;  ///< Null if it is too large for pixman, which would silently draw nothing from it.
    bool opaque = false;

    Texture() = default;
    Texture(const Image& image, bool is_opaque)
        : bounds(image.bounds()), texels(image.pixels().size()), opaque(is_opaque) {
        constexpr int longest_side = 32'000;
        premultiply(image.pixels(), texels);
        if (std::max(bounds.width, bounds.height) <= longest_side) surface = surface_over(texels.data(), image.size());
    }

    void update(const Image& image, PixelRect area) {
        for (int y = area.y; y < area.bottom(); ++y) {
            const std::size_t start = static_cast<std::size_t>(y) * bounds.width + area.x;
            premultiply(image.pixels().subspan(start, area.width), std::span(texels).subspan(start));
        }
    }
};

pixman_op_t operator_for(const Quad& quad, const Batch& batch, const Texture& texture) {
    const bool hides = texture.opaque && batch.blend == Blend::normal && quad.upright();
    return hides ? PIXMAN_OP_SRC : operator_for(batch.blend);
}

Quad shrunk(Quad quad, int times) {
    for (ScreenPoint* point : {&quad.corner, &quad.across, &quad.down}) *point = {point->x / times, point->y / times};
    return quad;
}

}  // namespace

struct Rasterizer::State {
    static constexpr Size block_size{Sampler::widest, 32};

    std::vector<Texture> textures;
    Image frame;  // It holds texels while it is drawn.
    Surface frame_surface;
    Size extent;  // The part of `frame` that is in use.
    std::vector<Texel> block = std::vector<Texel>(block_size.area());
    Surface block_surface = surface_over(block.data(), block_size);

    void upload(const TextureUpload& upload) {
        const auto index = static_cast<std::size_t>(upload.texture);
        textures.resize(std::max(textures.size(), index + 1));
        if (upload.image && !upload.changed.empty() && textures[index].bounds == upload.image->bounds()) {
            textures[index].update(*upload.image, upload.changed.intersection(upload.image->bounds()));
        } else {
            textures[index] = upload.image ? Texture(*upload.image, upload.use.opaque) : Texture();
        }
    }

    void resize(Size size) {
        if (frame.size() == size) return;
        frame = Image(size);
        frame_surface = surface_over(frame.pixels().data(), size);
    }

    /// Draws a list into the corner of `frame`, made smaller by a whole number.
    void draw(const DrawList& list, int shrink) {
        for (const TextureId texture : list.releases) upload({texture});
        for (const TextureUpload& each : list.uploads) upload(each);
        extent = {list.size.width / shrink, list.size.height / shrink};
        if (extent.width <= 0 || extent.height <= 0) return;
        if (!list.covered) {
            pixman_fill(pixman_image_get_data(frame_surface.get()), frame.size().width, 32, 0, 0, extent.width,
                        extent.height, premultiplied(list.background));
        }
        for (const Batch& batch : list.batches) {
            const auto index = static_cast<std::size_t>(batch.texture);
            if (index >= textures.size()) continue;
            for (const Quad& quad : list.quads_of(batch))
                draw(shrink > 1 ? shrunk(quad, shrink) : quad, batch, textures[index]);
        }
    }

    void combine(pixman_op_t way, const Surface& source, Pixel from, PixelRect area) const {
        pixman_image_composite32(way, source.get(), nullptr, frame_surface.get(), from.x, from.y, 0, 0, area.x, area.y,
                                 area.width, area.height);
    }

    void tint_block(PixelRect area, Color tint) {
        const Texel factors = premultiplied(tint);
        for (int y = 0; y < area.height; ++y) {
            for (Texel& texel : std::span(block).subspan(static_cast<std::size_t>(y) * block_size.width, area.width)) {
                texel = modulated(texel, factors);
            }
        }
    }

    /// Tiled fades the sum of an added layer, which saturates, and not what is added.
    void saturate_block(PixelRect area) {
        for (int y = 0; y < area.height; ++y) {
            for (int x = 0; x < area.width; ++x) {
                Texel& texel = block[static_cast<std::size_t>(y) * block_size.width + x];
                texel = least(texel, ~std::bit_cast<Texel>(frame.at(area.corner() + Pixel{x, y})));
            }
        }
    }

    void draw_sampled(const Quad& quad, const Batch& batch, const Texture& texture, PixelRect area) {
        const Sampler sampler(quad, batch, texture.texels, texture.bounds.width);
        for (int y = area.y; y < area.bottom(); y += block_size.height) {
            const PixelRect rows = sampler.narrowed(area.intersection({area.x, y, area.width, block_size.height}));
            for (int x = rows.x; x < rows.right(); x += block_size.width) {
                const PixelRect piece = rows.intersection({x, rows.y, block_size.width, rows.height});
                sampler.sample(piece, block);
                if (batch.blend == Blend::add && quad.tint.a < 255) {
                    tint_block(piece, quad.tint.with_alpha(255));
                    saturate_block(piece);
                    tint_block(piece, white.with_alpha(quad.tint.a));
                } else if (quad.tint != white) {
                    tint_block(piece, quad.tint);
                }
                combine(operator_for(quad, batch, texture), block_surface, {}, piece);
            }
        }
    }

    void draw(const Quad& quad, const Batch& batch, const Texture& texture) {
        const PixelRect area = covered_pixels(quad.box().grown(quad.upright() ? 0 : 1), extent);
        const bool flat = quad.across.x * quad.down.y == quad.across.y * quad.down.x;
        if (area.empty() || flat || quad.source.empty() || texture.bounds.intersection(quad.source) != quad.source)
            return;
        if (!texture.surface || !quad.is_plain_copy()) return draw_sampled(quad, batch, texture, area);

        const Pixel corner{static_cast<int>(std::floor(quad.corner.x + 0.5)),
                           static_cast<int>(std::floor(quad.corner.y + 0.5))};
        combine(operator_for(quad, batch, texture), texture.surface, quad.source.corner() + area.corner() - corner,
                area);
    }
};

Rasterizer::Rasterizer() : state_(std::make_unique<State>()) {}
Rasterizer::Rasterizer(Rasterizer&&) noexcept = default;
Rasterizer& Rasterizer::operator=(Rasterizer&&) noexcept = default;
Rasterizer::~Rasterizer() = default;

const Image& Rasterizer::draw(const DrawList& list) {
    State& state = *state_;
    state.resize({std::max(0, list.size.width), std::max(0, list.size.height)});
    state.draw(list, 1);
    if (list.background.a < 255) unpremultiply(state.frame.pixels());
    return state.frame;
}

void Rasterizer::draw_into(Image& target, Pixel corner, const DrawList& list, int shrink) {
    State& state = *state_;
    const Size held = state.frame.size();
    // Room for any part of the target, so that no later frame has to allocate.
    state.resize({std::max(held.width, target.size().width), std::max(held.height, target.size().height)});
    state.draw(list, shrink);
    for (int y = 0; y < state.extent.height && state.extent.width > 0; ++y)
        std::copy_n(&state.frame.at({0, y}), state.extent.width, &target.at(corner + Pixel{0, y}));
}

}  // namespace tw
