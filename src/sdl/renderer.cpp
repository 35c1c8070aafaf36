#include <algorithm>
#include <atomic>
#include <optional>
#include <utility>
#include <vector>

#include <tilewalk/raster/rasterizer.hpp>
#include <tilewalk/sdl/renderer.hpp>

#include "quad_drawer.hpp"

namespace tw {
namespace {

struct Texture {
    bool uploaded = false;
    std::weak_ptr<const Image> image;  // Holding it would keep the canvas from ever releasing it.
    bool opaque = false;
    std::optional<DevicePicture> on_device;
    bool in_rasterizer = false;
    PixelRect changed_since;  // It was last given to the rasterizer.
};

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
    State(SDL_Renderer* used, int largest) : renderer(used), largest_side(sdl::largest_texture(used)), quads(used) {
        if (largest > 0 && (largest_side == 0 || largest < largest_side)) largest_side = largest;
        SDL_AddEventWatch(watch, this);
    }
    State(const State&) = delete;
    State& operator=(const State&) = delete;
    ~State() { SDL_DelEventWatch(watch, this); }

    // SDL may call this on any thread.
    static sdl::Status SDLCALL watch(void* state, SDL_Event* event) {
        if (event->type == SDL_RENDER_DEVICE_RESET) static_cast<State*>(state)->lost = true;
        return true;
    }

    [[nodiscard]] Texture& texture(TextureId id) {
        textures.resize(std::max(textures.size(), static_cast<std::size_t>(id) + 1));
        return textures[static_cast<std::size_t>(id)];
    }
    Result<> put_on_device(std::optional<DevicePicture>& picture, const Image& image, PixelRect changed,
                           bool opaque) const;
    Result<> take_uploads(const DrawList& list);
    [[nodiscard]] bool better_in_memory(const DrawList& list);
    Result<> draw_on_device(const DrawList& list);
    Result<> draw_in_memory(const DrawList& list);

    SDL_Renderer* renderer;
    int largest_side;
    std::atomic<bool> lost = false;
    std::vector<Texture> textures;
    QuadDrawer quads;
    Rasterizer rasterizer;
    DrawList for_rasterizer;
    std::optional<DevicePicture> whole_frame;
};

Result<> SdlRenderer::State::put_on_device(std::optional<DevicePicture>& picture, const Image& image, PixelRect changed,
                                           bool opaque) const {
    if (picture && picture->size() == image.size()) return picture->copy(image, changed.intersection(image.bounds()));
    picture.reset();
    return DevicePicture::create(renderer, image.size(), largest_side, opaque).and_then([&](DevicePicture made) {
        return picture.emplace(std::move(made)).copy(image, image.bounds());
    });
}

Result<> SdlRenderer::State::take_uploads(const DrawList& list) {
    if (lost.exchange(false)) {
        for (Texture& each : textures) each.on_device.reset();
        whole_frame.reset();
    }
    for (const TextureId id : list.releases) {
        if (texture(id).in_rasterizer) for_rasterizer.releases.push_back(id);
        texture(id) = {};
    }
    // A failure does not stop the others, which will not come again. It is tried again when the texture is used.
    Result<> outcome;
    for (const TextureUpload& upload : list.uploads) {
        Texture& taken = texture(upload.texture);
        if (upload.changed.empty() || !taken.uploaded) taken = {true, upload.image, upload.opaque};
        taken.changed_since = taken.changed_since.united(upload.changed);
        if (Result<> put = put_on_device(taken.on_device, *upload.image, upload.changed, taken.opaque); !put) {
            taken.on_device.reset();
            outcome = std::move(put);
        }
    }
    return outcome;
}

// SDL's software renderer copies as fast as anything, but blends slowly, scales more slowly still, and gets
// turned pictures wrong.
bool SdlRenderer::State::better_in_memory(const DrawList& list) {
    if (!quads.in_software()) return false;
    constexpr double cost_of_scaling = 3;
    double blended = 0;
    for (const Batch& batch : list.batches) {
        if (texture(batch.texture).opaque) continue;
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
        SDL_SetRenderDrawBlendMode(renderer, SDL_BLENDMODE_NONE);
        SDL_SetRenderDrawColor(renderer, list.background.r, list.background.g, list.background.b, list.background.a);
        if (!sdl::succeeded(SDL_RenderFillRect(renderer, nullptr))) return sdl_error("SDL cannot draw");
    }
    for (const Batch& batch : list.batches) {
        Texture& used = texture(batch.texture);
        if (!used.on_device) {
            const std::shared_ptr<const Image> image = used.image.lock();
            if (!image) continue;
            if (Result<> put = put_on_device(used.on_device, *image, {}, used.opaque); !put) return put;
        }
        const SDL_BlendMode blend = batch.blend == Blend::add ? SDL_BLENDMODE_ADD
                                    : used.opaque             ? SDL_BLENDMODE_NONE
                                                              : SDL_BLENDMODE_BLEND;
        if (!quads.draw(*used.on_device, list.quads_of(batch), list.corner, blend, batch.smooth))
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
    for (std::size_t id = 0; id < textures.size(); ++id) {
        Texture& each = textures[id];
        const PixelRect changed = std::exchange(each.changed_since, {});
        const bool known = std::exchange(each.in_rasterizer, each.uploaded);
        if (each.uploaded && (!known || !changed.empty()))
            own.uploads.push_back({TextureId(id), each.image.lock(), known ? changed : PixelRect{}, each.opaque});
    }
    const Image& pixels = rasterizer.draw(own);
    own.releases.clear();
    own.uploads.clear();

    if (Result<> put = put_on_device(whole_frame, pixels, pixels.bounds(), list.background.a == 255); !put) return put;
    const Quad all{{}, {1.0 * list.size.width, 0}, {0, 1.0 * list.size.height}, pixels.bounds()};
    if (!quads.draw(*whole_frame, {&all, 1}, list.corner, SDL_BLENDMODE_NONE, false))
        return sdl_error("SDL cannot draw");
    return {};
}

SdlRenderer::SdlRenderer(SDL_Renderer* renderer, int largest_texture)
    : state_(renderer != nullptr ? std::make_unique<State>(renderer, largest_texture) : nullptr) {}
SdlRenderer::SdlRenderer(SdlRenderer&&) noexcept = default;
SdlRenderer& SdlRenderer::operator=(SdlRenderer&&) noexcept = default;
SdlRenderer::~SdlRenderer() = default;

Receipt<> SdlRenderer::draw(const DrawList& list) {
    if (!state_) return fail("there is no SDL renderer to draw with");
    State& state = *state_;
    if (Result<> taken = state.take_uploads(list); !taken) return taken;
    if (!std::ranges::all_of(list.batches, [&](const Batch& batch) { return state.texture(batch.texture).uploaded; })) {
        return fail("this list uses a texture from one that was never drawn here");
    }
    const Borrowed borrowed(state.renderer, {list.corner.x, list.corner.y, list.size.width, list.size.height});
    const bool on_device =
        std::ranges::all_of(list.batches, [&](const Batch& batch) { return sdl_can_blend(list, batch); });
    return on_device && !state.better_in_memory(list) ? state.draw_on_device(list) : state.draw_in_memory(list);
}

void SdlRenderer::device_lost() {
    if (state_) state_->lost = true;
}

}  // namespace tw
