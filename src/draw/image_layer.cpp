#include "image_layer.hpp"

#include <algorithm>
#include <cmath>

namespace tw {
namespace {

/// How a picture repeats along one axis.
struct Repetition {
    double first = 0;  ///< Where the first copy starts.
    double period = 0;
    int count = 1;

    /// Copies over `length` world pixels from `start`, which take up `pixels` on the screen.
    static Repetition over(double start, double length, int pixels, double period) {
        // Copies are made no smaller than a screen pixel, or a far zoom would draw without end.
        period = std::max(period, length / pixels);
        const double first = std::floor(start / period) * period;
        const double count = std::ceil((start + length - first) / period);
        return {first, period, count > 0 ? static_cast<int>(std::min(count, pixels + 2.0)) : 0};
    }
};

}  // namespace

std::shared_ptr<const Image> image_layer_patch(const ImageLayer& layer, std::shared_ptr<const Image> image) {
    const Size size = image->size();
    const auto enlarged = [](int side, bool repeats) {
        constexpr int wanted = 128;
        return repeats && side < wanted ? wanted / side * side : side;
    };
    const Size patch_size{enlarged(size.width, layer.repeat_x), enlarged(size.height, layer.repeat_y)};
    constexpr std::int64_t largest_patch = 1 << 22;
    if (patch_size == size || patch_size.area() > largest_patch) return image;

    Image patch(patch_size);
    for (int y = 0; y < patch_size.height; ++y) {
        for (int x = 0; x < patch_size.width; ++x) patch.at({x, y}) = image->at({x % size.width, y % size.height});
    }
    return std::make_shared<const Image>(std::move(patch));
}

void draw_image_layer(Canvas& canvas, const ImageLayer& layer, const std::shared_ptr<const Image>& patch,
                      const Brush& brush) {
    const Size screen = canvas.viewport().size;
    const WorldRect visible = canvas.viewport().visible().moved(brush.offset * -1);
    const Sprite sprite{patch, patch->bounds()};
    Repetition columns{.period = static_cast<double>(sprite.area.width)};
    Repetition rows{.period = static_cast<double>(sprite.area.height)};
    if (layer.repeat_x) columns = Repetition::over(visible.x, visible.width, screen.width, columns.period);
    if (layer.repeat_y) rows = Repetition::over(visible.y, visible.height, screen.height, rows.period);

    for (int row = 0; row < rows.count; ++row) {
        for (int column = 0; column < columns.count; ++column) {
            const WorldPoint corner{columns.first + column * columns.period, rows.first + row * rows.period};
            canvas.draw(sprite, {corner, {columns.period, 0}, {0, rows.period}}, brush);
        }
    }
}

}  // namespace tw
