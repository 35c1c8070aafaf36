#include <algorithm>
#include <atomic>
#include <optional>

#include <tilewalk/raster/rasterizer.hpp>
#include <tilewalk/sdl/renderer.hpp>

#include "device_textures.hpp"
#include "quad_drawer.hpp"

namespace tw {
namespace {

Device device_of(SDL_Renderer* renderer, int largest_side) {
    const int own = sdl::largest_texture(renderer);
    return {.renderer = renderer,
            .largest_side = largest_side > 0 && (own == 0 || largest_side < own) ? largest_side : own,
            .software = sdl::name_of(renderer) == "software",
            .llvmpipe = is_llvmpipe(renderer)};
}

bool sdl_can_blend(const DrawList& list, const Batch& batch) {
    // Tiled fades the sum of an added layer, where SDL would fade the layer before adding it.
    const auto unfaded = [](const Quad& quad) { return quad.tint.a == 255; };
    return batch.blend == Blend::normal ||
           (batch.blend == Blend::add && std::ranges::all_of(list.quads_of(batch), unfaded));
}

/// Clips a renderer to a frame, and afterwards gives it back as it was.
class Borrowed {
public:
    Borrowed(SDL_Renderer* renderer, SDL_Rect area) : renderer_(renderer), clipped_(SDL_RenderIsClipEnabled(renderer)) {
        SDL_RenderGetClipRect(renderer, &clip_);
        SDL_GetRenderDrawBlendMode(renderer, &blend_);
        SDL_GetRenderDrawColor(renderer, &color_.r, &color_.g, &color_.b, &color_.a);
        SDL_RenderSetClipRect(renderer, &area);
    }
    Borrowed(const Borrowed&) = delete;
    Borrowed& operator=(const Borrowed&) = delete;
    ~Borrowed() {
        SDL_RenderSetClipRect(renderer_, clipped_ ? &clip_ : nullptr);
        SDL_SetRenderDrawBlendMode(renderer_, blend_);
        SDL_SetRenderDrawColor(renderer_, color_.r, color_.g, color_.b, color_.a);
    }

private:
    SDL_Renderer* renderer_;
    bool clipped_;
    SDL_Rect clip_{};
    SDL_BlendMode blend_{};
    Color color_;
};

}  // namespace

struct SdlRenderer::State {
    explicit State(const Device& used) : device(used), textures(used), quads(used) { SDL_AddEventWatch(watch, this); }
    State(const State&) = delete;
    State& operator=(const State&) = delete;
    ~State() { SDL_DelEventWatch(watch, this); }

    // SDL may call this on any thread.
    static sdl::Status SDLCALL watch(void* state, SDL_Event* event) {
        if (event->type == SDL_RENDER_DEVICE_RESET) static_cast<State*>(state)->lost = true;
        return true;
    }

    [[nodiscard]] bool better_in_memory(const DrawList& list) const;
    Result<> draw_on_device(const DrawList& list);
    Result<> draw_in_memory(const DrawList& list);

    Device device;
    std::atomic<bool> lost = false;
    DeviceTextures textures;
    QuadDrawer quads;
    Rasterizer rasterizer;
    DrawList for_rasterizer;
    std::optional<DevicePicture> whole_frame;
};

// SDL's software renderer copies as fast as anything, but blends slowly, scales more slowly still, and gets
// turned pictures wrong.
bool SdlRenderer::State::better_in_memory(const DrawList& list) const {
    if (!device.software) return false;
    constexpr double cost_of_scaling = 3;
    double blended = 0;
    for (const Batch& batch : list.batches) {
        if (textures.is_opaque(batch.texture)) continue;
        for (const Quad& quad : list.quads_of(batch)) {
            if (quad.across.y != 0 || quad.down.x != 0) return true;
            const PixelRect area = covered_pixels(quad.box(), list.size);
            blended += 1.0 * area.width * area.height * (quad.across.x == quad.source.width ? 1 : cost_of_scaling);
        }
    }
    return blended > 2 * static_cast<double>(list.size.area());
}

Result<> SdlRenderer::State::draw_on_device(const DrawList& list) {
    if (!list.covered) {
        SDL_Renderer* renderer = device.renderer;
        SDL_SetRenderDrawBlendMode(renderer, SDL_BLENDMODE_NONE);
        SDL_SetRenderDrawColor(renderer, list.background.r, list.background.g, list.background.b, list.background.a);
        if (!sdl::succeeded(SDL_RenderFillRect(renderer, nullptr))) return sdl_error("SDL cannot draw");
    }
    for (const Batch& batch : list.batches) {
        const Result<const DevicePicture*> picture = textures.picture(batch.texture);
        if (!picture) return fail(picture.error());
        const SDL_BlendMode blend = batch.blend == Blend::add           ? SDL_BLENDMODE_ADD
                                    : textures.is_opaque(batch.texture) ? SDL_BLENDMODE_NONE
                                                                        : SDL_BLENDMODE_BLEND;
        if (*picture != nullptr && !quads.draw(**picture, list.quads_of(batch), list.corner, blend, batch.smooth))
            return sdl_error("SDL cannot draw");
    }
    return {};
}

Result<> SdlRenderer::State::draw_in_memory(const DrawList& list) {
    DrawList& own = for_rasterizer;
    if (own.background.a != list.background.a) whole_frame.reset();
    own.size = list.size;
    own.background = list.background;
    own.covered = list.covered;
    own.batches = list.batches;
    own.quads = list.quads;
    textures.catch_up(own);
    const Image& pixels = rasterizer.draw(own);
    own.uploads.clear();

    const TextureUse use{.opaque = list.background.a == 255};
    if (Result<> put = put_on_device(device, whole_frame, pixels, pixels.bounds(), use); !put) return put;
    const Quad all{{}, {1.0 * list.size.width, 0}, {0, 1.0 * list.size.height}, pixels.bounds()};
    if (!quads.draw(*whole_frame, {&all, 1}, list.corner, SDL_BLENDMODE_NONE, false))
        return sdl_error("SDL cannot draw");
    return {};
}

SdlRenderer::SdlRenderer(SDL_Renderer* renderer, int largest_texture)
    : state_(renderer != nullptr ? std::make_unique<State>(device_of(renderer, largest_texture)) : nullptr) {}
SdlRenderer::SdlRenderer(SdlRenderer&&) noexcept = default;
SdlRenderer& SdlRenderer::operator=(SdlRenderer&&) noexcept = default;
SdlRenderer::~SdlRenderer() = default;

Receipt<> SdlRenderer::draw(const DrawList& list) {
    if (!state_) return fail("there is no SDL renderer to draw with");
    State& state = *state_;
    if (state.lost.exchange(false)) {
        state.textures.lose();
        state.whole_frame.reset();
    }
    if (Result<> taken = state.textures.take(list); !taken) return taken;
    if (!std::ranges::all_of(list.batches, [&](const Batch& batch) { return state.textures.holds(batch.texture); })) {
        return fail("this list uses a texture from one that was never drawn here");
    }
    const Borrowed borrowed(state.device.renderer, {list.corner.x, list.corner.y, list.size.width, list.size.height});
    const bool on_device =
        std::ranges::all_of(list.batches, [&](const Batch& batch) { return sdl_can_blend(list, batch); });
    return on_device && !state.better_in_memory(list) ? state.draw_on_device(list) : state.draw_in_memory(list);
}

void SdlRenderer::device_lost() {
    if (state_) state_->lost = true;
}

}  // namespace tw
