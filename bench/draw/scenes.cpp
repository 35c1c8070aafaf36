#include "scenes.hpp"

#include <cmath>
#include <numeric>
#include <random>

#include <tilewalk/image/image.hpp>

namespace tw::bench {
namespace {

constexpr int tile = 16;
constexpr int kinds = 16;  // Of tile, for each layer. The atlas has a row for each layer, and one for water.

WorldRect whole_map(const World& world) {
    return world.level().map().projection.box(world.level().landscape().bounds());
}

ActorDef walker_def(World& world) {
    return {.look = world.load_kind(TILEWALK_DEMO "/hero.tsx").value(), .crowding = Crowding::ignore};
}

/// The animations on the most cells come first. One that would make the period over ten minutes is left out.
std::int64_t animation_period(const World& world) {
    const Map& map = world.level().map();
    std::vector<std::int64_t> cells_by_gid;
    for (const Layer& layer : map.layers) {
        for (const TileRef each : layer.tiles() ? layer.tiles()->cells() : std::span<const TileRef>{}) {
            cells_by_gid.resize(std::max<std::size_t>(cells_by_gid.size(), each.gid() + 1));
            ++cells_by_gid[each.gid()];
        }
    }
    std::vector<std::pair<std::int64_t, std::int64_t>> animations;  // Cells, and milliseconds.
    for (int gid = 1; gid < std::ssize(cells_by_gid); ++gid) {
        const std::optional<TileInSet> found = map.find_tile(TileRef(gid));
        if (cells_by_gid[gid] == 0 || !found || found->tile == nullptr) continue;
        std::int64_t length = 0;
        for (const Frame& frame : found->tile->animation) length += frame.milliseconds;
        if (length > 0) animations.emplace_back(cells_by_gid[gid], length);
    }
    std::ranges::sort(animations, std::greater());
    std::int64_t period = 1000;
    for (const auto& [cells, length] : animations) {
        if (const std::int64_t longer = std::lcm(period, length); longer <= 600'000) period = longer;
    }
    return period / 1000 * world.ticks_per_second();
}

/// Speckled squares for the ground and the water, and discs with a soft edge for the rest.
ImageRef generated_atlas(std::mt19937& random) {
    Image atlas({kinds * tile, 5 * tile});
    for_each_cell({0, 0, atlas.size().width, atlas.size().height}, [&](Cell at) {
        const int row = at.y / tile;
        const double inside = row == 0 || row == 4 ? 1 : 7.5 - std::hypot(at.x % tile - 7.5, at.y % tile - 7.5);
        const auto channel = [&](int base) { return static_cast<std::uint8_t>(base + random() % 32); };
        atlas.at({at.x, at.y}) = {channel(row % 4 * 60), channel(120 + at.x / tile * 6), channel(row * 50),
                                  static_cast<std::uint8_t>(255 * std::clamp(inside, 0.0, 1.0))};
    });
    const std::filesystem::path file =
        std::filesystem::temp_directory_path() / ("tilewalk-atlas-" + std::to_string(std::random_device()()) + ".png");
    require(save_png(atlas, file));
    const Bytes bytes = disk_files()->read(file).value();
    std::filesystem::remove(file);
    return {.embedded = std::string(bytes.text()), .declared_size = atlas.size()};
}

}  // namespace

DrawScene::DrawScene(std::string its_name, World its_world, double its_zoom)
    : name(std::move(its_name)), world(std::move(its_world)), zoom(its_zoom), period(animation_period(world)) {
    ActorDef def = walker_def(world);
    def.at = world.start();
    hero = world.spawn(def).value();
    const auto room = [&](double map, int shown) { return std::clamp((map - shown / zoom) / 2, 0.0, 600 / zoom); };
    radius = {room(whole_map(world).width, screen.width), room(whole_map(world).height, screen.height)};
    advance();
}

void DrawScene::advance() {
    angle += 5 / std::max({radius.x * zoom, radius.y * zoom, 1.0});
    const WorldPoint exact =
        whole_map(world).centre() + WorldPoint{radius.x * std::cos(angle), radius.y * std::sin(angle)};
    centre = {std::round(exact.x * zoom) / zoom, std::round(exact.y * zoom) / zoom};
    static_cast<void>(world.teleport(hero, {{}, to_position({centre.x, centre.y})}));
    world.step();
}

void DrawScene::restart() {
    angle = 0;
    while (world.tick() % period != 0) world.step();
}

void DrawScene::add_crowd(int count) {
    std::mt19937 random(3);
    radius = {64, 64};
    const Cell middle = world.level().map().projection.cell_at(whole_map(world).centre());
    const auto off_middle = [&](int pixels) {
        const int cells = pixels / tile - 14;
        return static_cast<int>(random() % static_cast<unsigned>(cells)) - cells / 2;
    };
    ActorDef def = walker_def(world);
    for (int i = 0; i < count; ++i) {
        const Cell home = middle + Cell{off_middle(screen.width), off_middle(screen.height)};
        def.at = world.spot({{}, home});
        def.speed = 10.0 + random() % 30;
        def.order = Patrol{{home + Cell{i % 2 * 4 - 2, i % 3 - 1}, home}};
        world.spawn(def).value();
    }
}

World generated_world(int side) {
    std::mt19937 random(7);
    constexpr int water = 4 * kinds;
    Tileset tiles{.name = "generated", .tile_size = {tile, tile}, .image = generated_atlas(random)};
    tiles.tiles.push_back(
        {.id = water, .animation = {{water, 200}, {water + 1, 200}, {water + 2, 200}, {water + 3, 200}}});
    Map map{.projection = {.size = {side, side}, .tile_size = {tile, tile}}};
    map.add_tileset(std::make_shared<const Tileset>(std::move(tiles))).value();

    int first_gid = 1;
    for (const auto& [name, percent] : {std::pair{"ground", 100U}, {"details", 35U}, {"fringe", 10U}, {"above", 10U}}) {
        TileLayer layer({side, side});
        auto cell = layer.cells().begin();
        for_each_cell(layer.bounds(), [&, share = percent](Cell at) {
            const bool lake = first_gid == 1 && (at.x / 12 + at.y / 9 * 3) % 10 == 0;
            const auto roll = static_cast<unsigned>(random());
            *cell++ = TileRef(lake                         ? water + 1
                              : roll / kinds % 100 < share ? first_gid + static_cast<int>(roll % kinds)
                                                           : 0);
        });
        map.layers.push_back({.name = name, .content = std::move(layer)});
        first_gid += kinds;
    }
    WorldOptions options;
    options.maps.rules = Rules{};
    return World::from(std::move(map), std::move(options)).value();
}

}  // namespace tw::bench
