#pragma once

#include <span>
#include <string_view>
#include <utility>

#include <tilewalk/base/geometry.hpp>

namespace tw {

/// Something that the user did once, whatever key or button it was.
enum class Action {
    walk_there,     ///< Right click.
    inspect,        ///< Left click.
    use,            ///< Space, or a gamepad's A.
    switch_camera,  ///< C.
    switch_scroll,  ///< S.
    show_help,      ///< H.
    save,           ///< F5.
    load,           ///< F9.
    zoom_in,        ///< The wheel.
    zoom_out,       ///< The wheel.
    yes,            ///< Y or Enter.
    no,             ///< N, or a gamepad's B.
    escape,         ///< No to a question; otherwise, quit.
    quit,           ///< Q, or closing the window.
};

/// What the user is holding.
struct Held {
    WorldPoint direction;                          ///< Of the arrows or the stick; zero if none.
    bool run = false;                              ///< Whether the hero is to run rather than walk.
    bool operator==(const Held&) const = default;  ///< Compares every member.
};

/// What H shows: each key or button, and what it does.
[[nodiscard]] std::span<const std::pair<std::string_view, std::string_view>> key_help();

}  // namespace tw
