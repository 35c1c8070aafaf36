#include "usual_loop.hpp"

#include <algorithm>
#include <cmath>

namespace tw::bench {

UsualLoop::UsualLoop(SDL_Renderer* renderer, const World& world)
    : renderer_(renderer), world_(world), pictures_(world.levels().files()), actors_(world.actors()) {
    const Map& map = world.level().map();
    const auto learn = [&](int gid) {
        tiles_.resize(std::max<std::size_t>(tiles_.size(), gid + 1));
        const TileInSet found = map.find_tile(TileRef(gid)).value();
        tiles_[gid] = cut(*found.tileset, found.id);
        return found;
    };
    std::vector<bool> used;
    for (const Layer& layer : map.layers) {
        Size& overhang = overhangs_.emplace_back();
        for (const TileRef tile : layer.tiles() ? layer.tiles()->cells() : std::span<const TileRef>{}) {
            if (tile.empty()) continue;
            used.resize(std::max<std::size_t>(used.size(), tile.gid() + 1));
            if (!used[tile.gid()]) {
                used[tile.gid()] = true;
                const TileInSet found = learn(tile.gid());
                if (found.tile != nullptr && !found.tile->animation.empty()) animations_.push_back({tile.gid(), found});
            }
            const SDL_Rect& source = tiles_[tile.gid()].source;
            overhang = {std::max(overhang.width, (source.w - 1) / map.projection.tile_size.width),
                        std::max(overhang.height, (source.h - 1) / map.projection.tile_size.height)};
        }
    }
    for (const auto& [gid, found] : animations_) {
        for (const Frame& frame : found.tile->animation) learn(gid - found.id + frame.tile);
    }
    shown_ = tiles_;
}

UsualLoop::~UsualLoop() {
    for (const auto& [image, texture] : textures_) SDL_DestroyTexture(texture);
}

UsualLoop::Picture UsualLoop::cut(const Tileset& tileset, int id) {
    const Sprite sprite = pictures_.tile(tileset, id).value();
    if (!sprite.image) return {};
    SDL_Texture*& texture = textures_[sprite.image.get()];
    if (texture == nullptr) {
        // ARGB is the format that SDL blends fastest.
        const auto [width, height] = sprite.image->size();
        std::vector<Uint32> pixels(sprite.image->pixels().size());
        SDL_ConvertPixels(width, height, SDL_PIXELFORMAT_RGBA32, sprite.image->pixels().data(), width * 4,
                          SDL_PIXELFORMAT_ARGB8888, pixels.data(), width * 4);
        texture = SDL_CreateTexture(renderer_, SDL_PIXELFORMAT_ARGB8888, SDL_TEXTUREACCESS_STATIC, width, height);
        SDL_UpdateTexture(texture, nullptr, pixels.data(), width * 4);
        SDL_SetTextureBlendMode(texture, SDL_BLENDMODE_BLEND);
        SDL_SetTextureScaleMode(texture, SDL_ScaleModeNearest);
    }
    return {texture, {sprite.area.x, sprite.area.y, sprite.area.width, sprite.area.height}, tileset.offset};
}

void UsualLoop::copy(const Viewport& viewport, const Picture& picture, WorldPoint bottom_left, Flip flip) {
    const ScreenPoint corner = viewport.to_screen(bottom_left + picture.offset - WorldPoint{0, 1.0 * picture.source.h});
    const auto single = [](double value) { return static_cast<float>(value); };
    const SDL_FRect to{single(corner.x), single(corner.y), single(picture.source.w * viewport.zoom),
                       single(picture.source.h * viewport.zoom)};
    sdl::copy(renderer_, picture.texture, picture.source, to,
              (flip.horizontal ? SDL_FLIP_HORIZONTAL : 0) | (flip.vertical ? SDL_FLIP_VERTICAL : 0));
}

void UsualLoop::draw_layer(const Viewport& viewport, const TileLayer& layer, Size overhang) {
    const Projection& projection = world_.level().map().projection;
    const CellRect seen = projection.cells_over(viewport.visible());
    const CellRect cells =
        CellRect::from_edges(seen.x - overhang.width, seen.y, seen.right(), seen.bottom() + overhang.height)
            .intersection(layer.bounds());
    const TileLayer::Block all{layer.bounds(), layer.cells()};
    const auto [width, height] = projection.tile_size;
    for (int y = cells.y; y < cells.bottom(); ++y) {
        for (int x = cells.x; x < cells.right(); ++x) {
            const TileRef tile = all.at({x, y});
            if (!tile.empty()) copy(viewport, shown_[tile.gid()], {1.0 * x * width, (y + 1.0) * height}, tile.flip());
        }
        // Otherwise SDL would queue gigabytes for a whole large map.
        if (cells.width > 1000) SDL_RenderFlush(renderer_);
    }
}

void UsualLoop::draw_actors(const Viewport& viewport) {
    by_depth_.clear();
    for (const ActorId id : actors_) by_depth_.emplace_back(world_.actor(id)->at.position.y, world_.actor(id));
    std::ranges::sort(by_depth_);
    for (const auto& [depth, actor] : by_depth_) {
        const State& state = actor->look->states()[actor->look->state_for(actor->gait, actor->facing)];
        const int frame =
            state.tile->frame_at((world_.tick() - actor->animation_began) * 1000 / world_.ticks_per_second());
        Picture& picture = looks_[actor->look.get()][frame];
        if (picture.texture == nullptr) picture = cut(actor->look->tileset(), frame);
        const MapPoint feet = to_map_point(actor->at.position);
        copy(viewport, picture, {std::round(feet.x - picture.source.w / 2.0), std::round(feet.y)});
    }
}

void UsualLoop::draw(const Viewport& viewport) {
    const std::int64_t now = world_.tick() * 1000 / world_.ticks_per_second();
    for (const auto& [gid, found] : animations_) shown_[gid] = tiles_[gid - found.id + found.tile->frame_at(now)];
    const Map& map = world_.level().map();
    const LayerRoles& roles = world_.level().layer_roles();
    const Color background = map.background.value_or(black);
    SDL_SetRenderDrawColor(renderer_, background.r, background.g, background.b, 255);
    SDL_RenderClear(renderer_);
    for (std::size_t i = 0; i <= map.layers.size(); ++i) {
        if (i == roles.actor_index) draw_actors(viewport);
        const bool drawn = i < map.layers.size() && map.layers[i].tiles() != nullptr && map.layers[i].style.visible &&
                           roles.roles[i] != LayerRole::collision;
        if (drawn) draw_layer(viewport, *map.layers[i].tiles(), overhangs_[i]);
    }
}

}  // namespace tw::bench
