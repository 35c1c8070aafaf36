#include "render_command.hpp"

#include <algorithm>
#include <deque>
#include <format>
#include <set>

#include <nlohmann/json.hpp>

#include <tilewalk/base/text.hpp>
#include <tilewalk/raster/render.hpp>
#include <tilewalk/tiled/load.hpp>

#include "interruption.hpp"
#include "progress_line.hpp"

namespace tw::app {
namespace {

/// The names of a pair of `--hide-` and `--show-` flags. Like tmxrasterizer, it ignores case.
class NameFilter {
public:
    NameFilter(const std::vector<std::string>& hidden, const std::vector<std::string>& shown) {
        for (const std::string& name : hidden) hidden_.insert(lower_case(name));
        for (const std::string& name : shown) shown_.insert(lower_case(name));
        unmatched_ = hidden_;
        unmatched_.insert(shown_.begin(), shown_.end());
    }

    [[nodiscard]] bool passes(const Object& object) const { return !hides(object.name) && shows(object.name); }
    /// The name of a group stands for all that is in it.
    [[nodiscard]] bool passes(const Map& map, const Layer& layer) const {
        bool shown = false;
        for (const Layer* at = &layer; at != nullptr; at = at->parent ? &map.layers[*at->parent] : nullptr) {
            if (hides(at->name)) return false;
            shown = shown || shows(at->name);
        }
        return shown;
    }
    void note_existing(std::string_view name) {
        if (!unmatched_.empty()) unmatched_.erase(lower_case(name));
    }
    void warn_of_unmatched(std::string_view kind) const {
        for (const std::string& name : unmatched_)
            print_message(std::format("warning: no {} is named \"{}\"", kind, name));
    }

private:
    [[nodiscard]] bool hides(std::string_view name) const {
        return !hidden_.empty() && hidden_.contains(lower_case(name));
    }
    [[nodiscard]] bool shows(std::string_view name) const {
        return shown_.empty() || shown_.contains(lower_case(name));
    }

    std::set<std::string> hidden_;
    std::set<std::string> shown_;
    std::set<std::string> unmatched_;
};

/// Loads a map, or each map of a world, into `maps`.
Result<Scene> load_scene(const std::filesystem::path& file, std::deque<Map>& maps) {
    MapLoader loader({.find_project = false});  // A project's properties do not show.
    Result<TiledFile> loaded = loader.load_any(file);
    if (!loaded) return fail(loaded.error());
    if (Map* map = std::get_if<Map>(&*loaded)) return Scene(maps.emplace_back(std::move(*map)));

    const WorldFile* world = std::get_if<WorldFile>(&*loaded);
    if (world == nullptr) return fail("this is a tileset, not a map or a world", file);
    print_warnings(world->warnings);
    if (world->maps.empty()) return fail("the world has no maps", file);
    std::vector<Scene::Part> parts;
    for (const PlacedMap& placed : world->maps) {
        Result<Map> map = loader.load_map(placed.file);
        if (!map) return fail(map.error());
        parts.push_back({&maps.emplace_back(std::move(*map)), placed.origin()});
    }
    return Scene(std::move(parts));
}

/// Tiled gives a tile object of size 0 its tile's size. But it reads a JSON map's objects before the pictures of its
/// embedded tilesets, and so draws nothing for such an object there.
void hide_sizeless_objects(Map& map) {
    const std::string extension = extension_of(map.file);
    if (extension != ".json" && extension != ".tmj") return;
    for (Layer& layer : map.layers) {
        for (Object& object : layer.objects() ? layer.objects()->objects : std::span<Object>()) {
            const std::optional<TileInSet> tile = map.find_tile(object.tile);
            const bool embedded = tile && tile->tileset->file.empty() && tile->tileset->image;
            if (embedded && (object.width == 0 || object.height == 0)) object.visible = false;
        }
    }
}

void add_filters(const RenderCommandOptions& flags, const std::deque<Map>& maps, RenderOptions& options) {
    NameFilter layers(flags.hidden_layers, flags.shown_layers);
    NameFilter objects(flags.hidden_objects, flags.shown_objects);
    for (const Map& map : maps) {
        for (const Layer& layer : map.layers) {
            layers.note_existing(layer.name);
            if (layer.objects() == nullptr) continue;
            for (const Object& object : layer.objects()->objects) objects.note_existing(object.name);
        }
    }
    layers.warn_of_unmatched("layer");
    objects.warn_of_unmatched("object");

    options.shows_object = [objects](const Object& object) { return objects.passes(object); };
    options.shows_layer = [layers, &flags](const Map& map, const Layer& layer) {
        const bool kind_hidden = (flags.hide_tile_layers && layer.tiles() != nullptr) ||
                                 (flags.hide_object_layers && layer.objects() != nullptr) ||
                                 (flags.hide_image_layers && layer.image() != nullptr);
        return !kind_hidden && layers.passes(map, layer) && (flags.ignore_visibility || map.style_of(layer).visible);
    };
}

/// To tmxrasterizer, the instant at which a frame of an animation ends still belongs to that frame.
std::int64_t animation_time(const RenderCommandOptions& flags, int frame) {
    return std::max<std::int64_t>(0, flags.advance_animations + std::int64_t{flags.frame_duration} * frame - 1);
}

std::filesystem::path numbered(std::filesystem::path file, int frame) {
    const std::filesystem::path extension = file.extension();
    file.replace_extension() += std::to_string(frame);
    return file += extension;
}

/// Returns the files written.
Result<std::vector<std::string>> write_frames(const Scene& scene, const RenderCommandOptions& flags,
                                              RenderOptions options) {
    const std::filesystem::path output = path_from_utf8(flags.output);
    const int frames = std::max(1, flags.frames);
    const DeferredInterruption interruption;
    options.cancelled = DeferredInterruption::requested;
    ProgressLine progress("Rendering");
    std::vector<std::string> written;
    for (int frame = 0; frame < frames; ++frame) {
        const std::filesystem::path file = flags.frames > 0 ? numbered(output, frame) : output;
        options.paint.milliseconds = animation_time(flags, frame);
        options.progress = [&](double share) { progress.show((frame + share) / frames); };
        if (const Result<> done = render_png(scene, file, options); !done) return fail(done.error());
        written.push_back(to_utf8(file));
    }
    return written;
}

}  // namespace

Result<Answer> run_render(const RenderCommandOptions& options) {
    if (options.output.empty()) return fail("the picture needs a name");
    if (const Result<> sound = check_png_name(options.output); !sound) return fail(sound.error());

    std::deque<Map> maps;
    const Result<Scene> scene = load_scene(path_from_utf8(options.input), maps);
    if (!scene) return fail(scene.error());
    for (Map& map : maps) {
        hide_sizeless_objects(map);
        print_warnings(map.warnings);
    }

    RenderOptions render{.scale = options.scale, .tile_size = options.tile_size, .fit = options.fit};
    render.paint.smooth = !options.no_smoothing;
    render.paint.soft_edges = options.anti_aliasing;
    render.paint.shapes = render.paint.text = options.shapes;
    add_filters(options, maps, render);
    const Result<Viewport> picture = picture_viewport(*scene, render);
    if (!picture) return fail(picture.error());

    const Result<std::vector<std::string>> files = write_frames(*scene, options, render);
    if (!files) return fail(files.error());
    if (options.json) {
        print_json({{"files", *files},
                    {"width", picture->size.width},
                    {"height", picture->size.height},
                    {"left", static_cast<std::int64_t>(picture->origin.x)},
                    {"top", static_cast<std::int64_t>(picture->origin.y)},
                    {"scale_x", picture->zoom},
                    {"scale_y", picture->zoom * picture->stretch}});
    }
    return Answer::yes;
}

}  // namespace tw::app
