#include <algorithm>
#include <format>
#include <vector>

#include <tilewalk/base/limits.hpp>
#include <tilewalk/image/png_writer.hpp>
#include <tilewalk/raster/rasterizer.hpp>
#include <tilewalk/raster/render.hpp>

namespace tw {
namespace {

using BandSink = std::function<Result<>(std::span<const Color>)>;

/// Enough rows that few tiles are cut in two, but few enough to stay in the processor's cache if the width allows.
int band_height(const Viewport& whole) {
    constexpr int cached_pixels = 1 << 17;
    constexpr int most_pixels = 1 << 22;
    const int rows = std::max(1, cached_pixels / whole.size.width / 32) * 32;
    // Zoomed far out, a band of that many rows would list most of the map's cells.
    const double scaled_rows = rows * std::min(1.0, 4 * whole.zoom * whole.stretch);
    return std::clamp(static_cast<int>(scaled_rows), 1, most_pixels / whole.size.width);
}

/// Draws a scene into one band after another.
class BandPainter {
public:
    BandPainter(const Scene& scene, const RenderOptions& options) : scene_(scene), options_(options) {}

    Result<> read_pictures() {
        Pictures pictures = options_.pictures;
        for (const Scene::Part& part : scene_.parts) {
            Result<MapPainter> painter = MapPainter::create(*part.map, pictures);
            if (!painter) return fail(painter.error());
            painters_.push_back(std::move(*painter));
        }
        return {};
    }

    Result<> draw_bands(const Viewport& whole, const BandSink& sink) {
        const int rows = band_height(whole);
        for (int top = 0; top < whole.size.height; top += rows) {
            if (options_.cancelled && options_.cancelled()) return fail("rendering was cancelled");
            Viewport band = whole;
            band.size.height = std::min(rows, whole.size.height - top);
            band.origin = whole.to_world({0, static_cast<double>(top)});
            if (Result<> taken = sink(draw(band, whole.origin).pixels()); !taken) return taken;
            if (options_.progress) options_.progress(static_cast<double>(top + band.size.height) / whole.size.height);
        }
        return {};
    }

private:
    const Image& draw(const Viewport& band, WorldPoint picture_corner) {
        canvas_.begin(band);
        PaintOptions paint = options_.paint;
        for (std::size_t i = 0; i < painters_.size(); ++i) {
            canvas_.look_at(band.origin - scene_.parts[i].position);
            paint.picture_corner = picture_corner - scene_.parts[i].position;
            draw_map(*scene_.parts[i].map, painters_[i], paint);
        }
        canvas_.look_at(band.origin);
        if (options_.overlay) options_.overlay(canvas_);
        return rasterizer_.draw(canvas_.list());
    }

    void draw_map(const Map& map, MapPainter& painter, const PaintOptions& paint) {
        for (const Layer& layer : map.layers) {
            if (!(options_.shows_layer ? options_.shows_layer(map, layer) : map.style_of(layer).visible)) continue;
            if (layer.objects() == nullptr || !options_.shows_object) {
                painter.draw_layer(canvas_, layer, paint);
                continue;
            }
            painter.visible_objects(canvas_.viewport(), layer, paint, objects_);
            for (const Object* object : objects_) {
                if (options_.shows_object(*object)) painter.draw_object(canvas_, layer, *object, paint);
            }
        }
    }

    const Scene& scene_;
    const RenderOptions& options_;
    std::vector<MapPainter> painters_;
    std::vector<const Object*> objects_;
    Canvas canvas_;
    Rasterizer rasterizer_;
};

}  // namespace

Result<> render_png(const Scene& scene, const std::filesystem::path& file, const RenderOptions& options) {
    const Result<Viewport> whole = picture_viewport(scene, options);
    if (!whole) return fail(whole.error());
    Result<PngWriter> png = PngWriter::create(file, whole->size);
    if (!png) return fail(png.error());

    BandPainter painter(scene, options);
    return painter.read_pictures()
        .and_then([&] { return painter.draw_bands(*whole, [&](auto pixels) { return png->add_rows(pixels); }); })
        .and_then([&] { return png->finish(); });
}

Result<Image> render_image(const Scene& scene, const RenderOptions& options) {
    const Result<Viewport> whole = picture_viewport(scene, options);
    if (!whole) return fail(whole.error());
    if (whole->size.area() > limits::image_pixels) {
        return fail(std::format("the picture would be {}x{}; the limit in memory is {} pixels", whole->size.width,
                                whole->size.height, limits::image_pixels));
    }
    Image image(whole->size);
    auto next = image.pixels().begin();
    const auto keep = [&](std::span<const Color> pixels) {
        next = std::ranges::copy(pixels, next).out;
        return Result<>();
    };
    BandPainter painter(scene, options);
    return painter.read_pictures().and_then([&] { return painter.draw_bands(*whole, keep); }).transform([&] {
        return std::move(image);
    });
}

}  // namespace tw
