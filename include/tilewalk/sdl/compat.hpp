#pragma once

#ifdef TILEWALK_SDL3
#define SDL_ENABLE_OLD_NAMES
#include <SDL3/SDL.h>
#define SDL_HINT_VIDEODRIVER SDL_HINT_VIDEO_DRIVER
#else
#include <SDL.h>
#endif

#include <string_view>

#include <tilewalk/base/color.hpp>

/// All that differs between SDL2 and SDL3, for code that is to build with either. Functions and constants that were
/// only renamed go by their SDL2 names.
namespace tw::sdl {

#ifdef TILEWALK_SDL3

/// What SDL's functions return, and event watches too.
using Status = bool;
/// Whether a call went well. If not, `SDL_GetError` says why.
inline bool succeeded(Status status) { return status; }

/// A resizable window, with all the pixels of a dense display; null on failure.
inline SDL_Window* create_window(const char* title, int width, int height) {
    return SDL_CreateWindow(title, width, height, SDL_WINDOW_RESIZABLE | SDL_WINDOW_HIGH_PIXEL_DENSITY);
}
/// Of the driver that SDL prefers; null on failure.
inline SDL_Renderer* create_renderer(SDL_Window* window, bool vsync) {
    SDL_Renderer* renderer = SDL_CreateRenderer(window, nullptr);
    if (renderer != nullptr) SDL_SetRenderVSync(renderer, vsync ? 1 : 0);
    return renderer;
}
/// The driver's name, such as `software`.
inline std::string_view name_of(SDL_Renderer* renderer) { return SDL_GetRendererName(renderer); }
/// The longest side, in pixels; 0 if there is no limit.
inline int largest_texture(SDL_Renderer* renderer) {
    return static_cast<int>(
        SDL_GetNumberProperty(SDL_GetRendererProperties(renderer), SDL_PROP_RENDERER_MAX_TEXTURE_SIZE_NUMBER, 0));
}
/// Whether the program has had the renderer scale what it draws, in size or in colour.
inline bool is_scaled(SDL_Renderer* renderer) {
    SDL_FPoint scale{1, 1};
    float color_scale = 1;
    SDL_RendererLogicalPresentation presentation{};
    SDL_GetRenderScale(renderer, &scale.x, &scale.y);
    SDL_GetRenderColorScale(renderer, &color_scale);
    SDL_GetRenderLogicalPresentation(renderer, nullptr, nullptr, &presentation);
    return scale.x != 1 || scale.y != 1 || color_scale != 1 || presentation != SDL_LOGICAL_PRESENTATION_DISABLED;
}

/// A colour as `SDL_Vertex` holds it.
inline SDL_FColor vertex_color(Color color) {
    const auto share = [](int channel) { return static_cast<float>(channel) / 255; };
    return {share(color.r), share(color.g), share(color.b), share(color.a)};
}
/// Draws a part of a texture. `flip` is a sum of SDL's flips, or 0.
inline Status copy(SDL_Renderer* renderer, SDL_Texture* texture, SDL_Rect from, SDL_FRect to, int flip) {
    SDL_FRect source;
    SDL_RectToFRect(&from, &source);
    if (flip == 0) return SDL_RenderTexture(renderer, texture, &source, &to);
    return SDL_RenderTextureRotated(renderer, texture, &source, &to, 0, nullptr, static_cast<SDL_FlipMode>(flip));
}
/// Reads a part of the target, row by row, into `pixels`, which must have room. It is slow.
inline Status read_pixels(SDL_Renderer* renderer, SDL_Rect area, Color* pixels) {
    SDL_Surface* read = SDL_RenderReadPixels(renderer, &area);
    const bool done = read != nullptr && SDL_ConvertPixels(read->w, read->h, read->format, read->pixels, read->pitch,
                                                           SDL_PIXELFORMAT_RGBA32, pixels, area.w * 4);
    SDL_DestroySurface(read);
    return done;
}

/// The key of a keyboard event.
inline SDL_Keycode key_of(const SDL_Event& event) { return event.key.key; }
/// Whether an event of any type says that the pointer has left a window.
inline bool is_mouse_leaving(const SDL_Event& event) { return event.type == SDL_EVENT_WINDOW_MOUSE_LEAVE; }
/// The whole clicks by which the wheel was turned away from the user. A touchpad sends many small parts of one.
inline int wheel_clicks_of(const SDL_Event& event) {
#if SDL_VERSION_ATLEAST(3, 2, 12)
    return event.wheel.integer_y;
#else
    return static_cast<int>(event.wheel.y);
#endif
}
/// What to open for the event of a gamepad that was added.
inline SDL_JoystickID gamepad_of(const SDL_Event& event) { return event.gdevice.which; }
/// The button of a gamepad's button event.
inline int gamepad_button_of(const SDL_Event& event) { return event.gbutton.button; }
/// Plugs in a gamepad that exists only in software, for tests, and returns what to open it by.
inline SDL_JoystickID attach_virtual_gamepad() {
    const SDL_VirtualJoystickDesc gamepad{.version = sizeof gamepad,
                                          .type = SDL_JOYSTICK_TYPE_GAMEPAD,
                                          .naxes = SDL_GAMEPAD_AXIS_COUNT,
                                          .nbuttons = SDL_GAMEPAD_BUTTON_COUNT};
    return SDL_AttachVirtualJoystick(&gamepad);
}

#else

using Status = int;
inline bool succeeded(Status status) { return status == 0; }

inline SDL_Window* create_window(const char* title, int width, int height) {
    SDL_StopTextInput();
    return SDL_CreateWindow(title, SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, width, height,
                            SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI);
}
inline SDL_Renderer* create_renderer(SDL_Window* window, bool vsync) {
    return SDL_CreateRenderer(window, -1, vsync ? SDL_RENDERER_PRESENTVSYNC : 0);
}
/// SDL2 only. Its name is empty if SDL fails.
inline SDL_RendererInfo info_of(SDL_Renderer* renderer) {
    SDL_RendererInfo info{.name = ""};
    SDL_GetRendererInfo(renderer, &info);
    return info;
}
inline std::string_view name_of(SDL_Renderer* renderer) { return info_of(renderer).name; }
inline int largest_texture(SDL_Renderer* renderer) {
    return SDL_min(info_of(renderer).max_texture_width, info_of(renderer).max_texture_height);
}
inline bool is_scaled(SDL_Renderer* renderer) {
    SDL_FPoint scale{1, 1};
    SDL_RenderGetScale(renderer, &scale.x, &scale.y);
    return scale.x != 1 || scale.y != 1;
}

inline SDL_Color vertex_color(Color color) { return {color.r, color.g, color.b, color.a}; }
inline Status copy(SDL_Renderer* renderer, SDL_Texture* texture, SDL_Rect from, SDL_FRect to, int flip) {
    return SDL_RenderCopyExF(renderer, texture, &from, &to, 0, nullptr, static_cast<SDL_RendererFlip>(flip));
}
inline Status read_pixels(SDL_Renderer* renderer, SDL_Rect area, Color* pixels) {
    return SDL_RenderReadPixels(renderer, &area, SDL_PIXELFORMAT_RGBA32, pixels, area.w * 4);
}

inline SDL_Keycode key_of(const SDL_Event& event) { return event.key.keysym.sym; }
inline bool is_mouse_leaving(const SDL_Event& event) {
    return event.type == SDL_WINDOWEVENT && event.window.event == SDL_WINDOWEVENT_LEAVE;
}
inline int wheel_clicks_of(const SDL_Event& event) { return event.wheel.y; }
inline SDL_JoystickID gamepad_of(const SDL_Event& event) { return event.cdevice.which; }
inline int gamepad_button_of(const SDL_Event& event) { return event.cbutton.button; }
inline int attach_virtual_gamepad() {
    return SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_GAMECONTROLLER, SDL_CONTROLLER_AXIS_MAX,
                                     SDL_CONTROLLER_BUTTON_MAX, 0);
}

#endif

}  // namespace tw::sdl
