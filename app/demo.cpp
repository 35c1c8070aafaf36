#include "demo.hpp"

#include <cmath>
#include <format>

namespace tw {

std::shared_ptr<MemoryFiles> demo_files();

namespace app {
namespace {

/// The demo's files, and the disk for those that flags name.
class DemoSource final : public FileSource {
public:
    [[nodiscard]] Result<Bytes> read(const std::filesystem::path& file) const override {
        return built_in_->read(file).or_else([&](const Error&) { return disk_files()->read(file); });
    }
    [[nodiscard]] std::vector<std::filesystem::path> list(const std::filesystem::path& folder) const override {
        return built_in_->list(folder);
    }

private:
    std::shared_ptr<const FileSource> built_in_ = demo_files();
};

std::string pick_up(World& world, ActorId hero, PlaceableId key) {
    const std::string name = world.placeable(key)->object.name;
    world.set_property(hero, name, true);
    world.remove(key);
    return std::format("You pick up the {}.", name);
}

std::string try_lock(World& world, ActorId hero, PlaceableId id) {
    const Properties properties = world.placeable(id)->object.properties;
    const std::string key = properties.get("key", "");
    if (!world.actor(hero)->properties.get(key, false)) return std::format("It is locked. You need the {}.", key);
    world.set_locked(id, false);
    world.use(hero, id);
    return std::format("The {} fits! {}", key, properties.get("description", ""));
}

bool is_over_water(const Level& level, const WorldRect& area) {
    const Landscape& land = level.landscape();
    bool water = false;
    for_each_cell(level.map().projection.cells_over(area),
                  [&](Cell cell) { water = water || land.terrain_names()[land.at(cell).terrain] == "water"; });
    return water;
}

/// Draws each actor upside down under its feet, row by row so that it can ripple. The land's layers come later, and
/// hide all that is not on the water.
void draw_reflections(const Drawing& drawing) {
    constexpr Color watery{240, 245, 255, 150};
    constexpr double bank_height = 7;
    const double phase = static_cast<double>(drawing.milliseconds_since()) / 160;
    for (const auto& [whose, figure, feet] : drawing.sightings) {
        const auto [x, y, width, height] = figure.sprite.area;
        const double surface = 2 * (feet.y + bank_height) - figure.placement.at(0, 1).y;
        const WorldRect image{figure.placement.corner.x, surface, 1.0 * width, 1.0 * height};
        if (!whose.actor || !is_over_water(drawing.level(), image)) continue;
        for (int row = 0; row < height; ++row) {
            const double sway = std::round(std::sin(phase - row * 0.6) * std::min(1.0, row / 12.0));
            drawing.canvas.draw({figure.sprite.image, {x, y + height - 1 - row, width, 1}},
                                {{image.x + sway, image.y + row}, {image.width, 0}, {0, 1}}, {.tint = watery});
        }
    }
}

}  // namespace

void add_demo_reflections(View& view) {
    for (const char* topmost_water : {"Shallows", "Deep"}) view.hook_layer(topmost_water, draw_reflections);
}

std::filesystem::path set_up_demo(WorldOptions& options) {
    options.maps.load = {.files = std::make_shared<DemoSource>(), .find_project = false};
    options.factory.add("key", [](World& world, Blueprint blueprint) {
        blueprint.placeable.trigger = true;
        world.place(blueprint.placeable);
    });
    options.factory.add("chest", [](World& world, Blueprint blueprint) {
        blueprint.placeable.locked = blueprint.object.properties.contains("key");
        world.place(blueprint.placeable);
    });
    return "built-in/island.tmx";
}

std::string react_in_demo(World& world, const Event& event) {
    const Placeable* thing = world.placeable(event.thing);
    if (thing == nullptr) return {};
    if (event.type == EventType::entered && thing->object.class_name == "key")
        return pick_up(world, event.actor, event.thing);
    return event.type == EventType::used && thing->locked ? try_lock(world, event.actor, event.thing) : "";
}

}  // namespace app
}  // namespace tw
