#pragma once

#include <map>
#include <vector>

#include <tilewalk/draw/pictures.hpp>
#include <tilewalk/sdl/compat.hpp>
#include <tilewalk/world/world.hpp>

namespace tw::bench {

/// The loop that most games have, for orthogonal maps: it clears, then copies each visible tile of each layer, with
/// the actors in order of their feet. It does not sort them among the fringe's tiles, nor draw placeables.
class UsualLoop {
public:
    UsualLoop(SDL_Renderer* renderer, const World& world);
    UsualLoop(const UsualLoop&) = delete;
    UsualLoop& operator=(const UsualLoop&) = delete;
    ~UsualLoop();

    void draw(const Viewport& viewport);

private:
    struct Picture {
        SDL_Texture* texture = nullptr;
        SDL_Rect source{};
        WorldPoint offset;
    };
    struct Animation {
        int gid;
        TileInSet tile;
    };

    Picture cut(const Tileset& tileset, int id);
    void copy(const Viewport& viewport, const Picture& picture, WorldPoint bottom_left, Flip flip = {});
    void draw_layer(const Viewport& viewport, const TileLayer& layer, Size overhang);
    void draw_actors(const Viewport& viewport);

    SDL_Renderer* renderer_;
    const World& world_;
    Pictures pictures_;
    std::map<const Image*, SDL_Texture*> textures_;
    std::vector<Picture> tiles_;  // By gid.
    std::vector<Picture> shown_;  // The same, with the current frame of each animation.
    std::vector<Animation> animations_;
    std::vector<Size> overhangs_;  // For each layer, the cells by which its tiles reach beyond their own.
    std::map<const Kind*, std::map<int, Picture>> looks_;
    std::vector<ActorId> actors_;
    std::vector<std::pair<std::int64_t, const Actor*>> by_depth_;
};

}  // namespace tw::bench
