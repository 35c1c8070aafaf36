#include <algorithm>
#include <array>
#include <cmath>
#include <span>
#include <vector>

#include <SDL.h>

#include <tilewalk/raster/rasterizer.hpp>
#include <tilewalk/sdl/renderer.hpp>

namespace tw {
namespace {

using TexturePointer =
    std::unique_ptr<SDL_Texture, decltype([](SDL_Texture* texture) { SDL_DestroyTexture(texture); })>;

struct Texture {
    std::shared_ptr<const Image> image;
    TexturePointer on_device;
    bool too_large = false;
    bool in_rasterizer = false;
};

TexturePointer create_texture(SDL_Renderer* renderer, Size size, SDL_TextureAccess access) {
    return TexturePointer(SDL_CreateTexture(renderer, SDL_PIXELFORMAT_RGBA32, access, size.width, size.height));
}

void fill_texture(SDL_Texture* texture, const Image& image) {
    SDL_UpdateTexture(texture, nullptr, image.pixels().data(), image.size().width * static_cast<int>(sizeof(Color)));
}

void copy_upright(SDL_Renderer* renderer, SDL_Texture* texture, const Quad& quad) {
    const ScreenRect box = quad.box();
    const auto edge = [](double at) { return static_cast<int>(std::floor(std::clamp(at, -1e9, 1e9) + 0.5)); };
    const SDL_Rect from{quad.source.x, quad.source.y, quad.source.width, quad.source.height};
    const SDL_Rect to{edge(box.x), edge(box.y), edge(box.right()) - edge(box.x), edge(box.bottom()) - edge(box.y)};
    const int flip = (quad.across.x < 0 ? SDL_FLIP_HORIZONTAL : 0) | (quad.down.y < 0 ? SDL_FLIP_VERTICAL : 0);
    SDL_SetTextureColorMod(texture, quad.tint.r, quad.tint.g, quad.tint.b);
    SDL_SetTextureAlphaMod(texture, quad.tint.a);
    SDL_RenderCopyEx(renderer, texture, &from, &to, 0, nullptr, static_cast<SDL_RendererFlip>(flip));
}

void copy_turned(SDL_Renderer* renderer, SDL_Texture* texture, Size size, const Quad& quad) {
    const auto vertex = [&](int x, int y) {
        const ScreenPoint at = quad.corner + quad.across * x + quad.down * y;
        return SDL_Vertex{
            {static_cast<float>(at.x), static_cast<float>(at.y)},
            {quad.tint.r, quad.tint.g, quad.tint.b, quad.tint.a},
            {static_cast<float>(quad.source.x + x * quad.source.width) / static_cast<float>(size.width),
             static_cast<float>(quad.source.y + y * quad.source.height) / static_cast<float>(size.height)}};
    };
    const std::array vertices{vertex(0, 0), vertex(1, 0), vertex(1, 1), vertex(0, 1)};
    constexpr std::array triangles{0, 1, 2, 0, 2, 3};
    SDL_RenderGeometry(renderer, texture, vertices.data(), vertices.size(), triangles.data(), triangles.size());
}

}  // namespace

struct SdlRenderer::State {
    [[nodiscard]] Texture& texture(TextureId id) { return textures[static_cast<std::size_t>(id)]; }
    [[nodiscard]] bool can_draw(const DrawList& list, const Batch& batch);
    void draw_batch(const DrawList& list, const Batch& batch);
    Result<> draw_in_memory(const DrawList& list);

    SDL_Renderer* renderer = nullptr;
    std::vector<Texture> textures;
    Rasterizer rasterizer;
    TexturePointer whole_frame;
    Size whole_frame_size;
};

bool SdlRenderer::State::can_draw(const DrawList& list, const Batch& batch) {
    Texture& wanted = texture(batch.texture);
    if (!wanted.on_device && !wanted.too_large) {
        wanted.on_device = create_texture(renderer, wanted.image->size(), SDL_TEXTUREACCESS_STATIC);
        wanted.too_large = !wanted.on_device;
        if (wanted.on_device) fill_texture(wanted.on_device.get(), *wanted.image);
    }
    // Tiled fades the sum of an added layer, where SDL would fade the layer before adding it.
    const auto unfaded = [](const Quad& quad) { return quad.tint.a == 255; };
    const bool plain_add = batch.blend == Blend::add &&
                           std::ranges::all_of(std::span(list.quads).subspan(batch.first, batch.count), unfaded);
    return !wanted.too_large && (batch.blend == Blend::normal || plain_add);
}

void SdlRenderer::State::draw_batch(const DrawList& list, const Batch& batch) {
    const Texture& used = texture(batch.texture);
    SDL_Texture* handle = used.on_device.get();
    SDL_SetTextureBlendMode(handle, batch.blend == Blend::add ? SDL_BLENDMODE_ADD : SDL_BLENDMODE_BLEND);
    SDL_SetTextureScaleMode(handle, batch.smooth ? SDL_ScaleModeLinear : SDL_ScaleModeNearest);
    for (const Quad& quad : std::span(list.quads).subspan(batch.first, batch.count)) {
        if (quad.across.y == 0 && quad.down.x == 0) {
            copy_upright(renderer, handle, quad);
        } else {
            copy_turned(renderer, handle, used.image->size(), quad);
        }
    }
}

Result<> SdlRenderer::State::draw_in_memory(const DrawList& list) {
    DrawList complete = list;
    complete.uploads.clear();
    for (std::size_t id = 0; id < textures.size(); ++id) {
        Texture& each = textures[id];
        if (each.image && !std::exchange(each.in_rasterizer, true))
            complete.uploads.push_back({TextureId(id), each.image});
    }
    const Image& pixels = rasterizer.draw(complete);
    if (!whole_frame || whole_frame_size != list.size) {
        whole_frame = create_texture(renderer, list.size, SDL_TEXTUREACCESS_STREAMING);
        whole_frame_size = list.size;
    }
    if (!whole_frame) return fail(std::string("SDL cannot make a texture for the frame: ") + SDL_GetError());
    fill_texture(whole_frame.get(), pixels);
    const SDL_Rect area{0, 0, list.size.width, list.size.height};
    SDL_RenderCopy(renderer, whole_frame.get(), nullptr, &area);
    return {};
}

SdlRenderer::SdlRenderer(SDL_Renderer* renderer) : state_(std::make_unique<State>()) { state_->renderer = renderer; }
SdlRenderer::SdlRenderer(SdlRenderer&&) noexcept = default;
SdlRenderer& SdlRenderer::operator=(SdlRenderer&&) noexcept = default;
SdlRenderer::~SdlRenderer() = default;

Result<> SdlRenderer::draw(const DrawList& list) {
    State& state = *state_;
    for (const TextureId id : list.releases) {
        if (static_cast<std::size_t>(id) < state.textures.size()) state.texture(id) = {};
    }
    for (const TextureUpload& upload : list.uploads) {
        state.textures.resize(std::max(state.textures.size(), static_cast<std::size_t>(upload.texture) + 1));
        state.texture(upload.texture) = {upload.image};
    }
    const auto uploaded = [&](const Batch& batch) {
        return static_cast<std::size_t>(batch.texture) < state.textures.size() && state.texture(batch.texture).image;
    };
    if (!std::ranges::all_of(list.batches, uploaded))
        return fail("this list uses a texture from one that was never drawn here");

    SDL_SetRenderDrawColor(state.renderer, list.background.r, list.background.g, list.background.b, list.background.a);
    if (SDL_RenderClear(state.renderer) != 0) return fail(std::string("SDL cannot draw: ") + SDL_GetError());
    if (!std::ranges::all_of(list.batches, [&](const Batch& batch) { return state.can_draw(list, batch); })) {
        return state.draw_in_memory(list);
    }
    for (const Batch& batch : list.batches) state.draw_batch(list, batch);
    return {};
}

void SdlRenderer::device_lost() {
    for (Texture& each : state_->textures) each.on_device.reset();
    state_->whole_frame.reset();
}

}  // namespace tw
