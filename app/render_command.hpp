#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "output.hpp"

namespace tw::app {

/// The flags are tmxrasterizer's, with `shapes` and `json` added.
struct RenderCommandOptions {
    std::string input;
    std::string output;
    double scale = 1;
    int tile_size = 0;
    int fit = 0;
    bool anti_aliasing = false;
    bool no_smoothing = false;
    bool ignore_visibility = false;
    bool hide_tile_layers = false;
    bool hide_object_layers = false;
    bool hide_image_layers = false;
    std::vector<std::string> hidden_layers;
    std::vector<std::string> shown_layers;
    std::vector<std::string> hidden_objects;
    std::vector<std::string> shown_objects;
    int advance_animations = 0;
    int frames = 0;  ///< 0 for one picture, whose name has no number.
    int frame_duration = 100;
    bool shapes = false;
    bool json = false;
};

[[nodiscard]] Result<Answer> run_render(const RenderCommandOptions& options);

}  // namespace tw::app
