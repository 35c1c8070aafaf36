#include "games.hpp"

#include <format>
#include <random>
#include <stdexcept>

#include <tilewalk/image/image.hpp>
#include <tilewalk/level/cell_table.hpp>

namespace tw::bench {
namespace {

constexpr std::string_view tileset = R"(<tileset name="tiles" tilewidth="16" tileheight="16" tilecount="8" columns="8">
<image source="tiles.png" width="128" height="16"/>
<tile id="1"><properties><property name="cost" type="int" value="3"/></properties></tile>
<tile id="2"><properties><property name="collides" type="bool" value="true"/></properties></tile>
<tile id="3"><objectgroup><object x="3" y="9" width="10" height="7"><ellipse/></object></objectgroup></tile>
<tile id="4"><objectgroup><object x="0" y="0" width="16" height="3"/></objectgroup></tile>
<tile id="5" type="gate"><properties><property name="state" value="shut"/><property name="on_use" value="open"/>
</properties><objectgroup><object x="0" y="6" width="16" height="4"/></objectgroup></tile>
<tile id="6" type="gate"><properties><property name="state" value="open"/></properties></tile>
<tile id="7" type="villager"><properties><property name="state" value="stand_south"/></properties></tile></tileset>)";

class MapWriter {
public:
    MapWriter(const Game& game, Cell place) : game_(game), place_(place), random_(place.y * 1000 + place.x + 1) {}

    std::string text() {
        std::string cells;
        if (!game_.infinite) cells = csv({0, 0, game_.side, game_.side});
        const int chunks = game_.infinite ? (game_.side + 15) / 16 : 0;
        for_each_cell({0, 0, chunks, chunks}, [&](Cell chunk) {
            cells += std::format(R"(<chunk x="{}" y="{}" width="16" height="16">{}</chunk>)", chunk.x * 16,
                                 chunk.y * 16, csv({chunk.x * 16, chunk.y * 16, 16, 16}));
        });
        add_objects();
        return std::format(R"(<map orientation="{0}" width="{1}" height="{1}" tilewidth="16" tileheight="16"
infinite="{2:d}" hexsidelength="8" staggeraxis="y" staggerindex="odd"><tileset firstgid="1" source="tiles.tsx"/>
<layer name="ground"><data encoding="csv">{3}</data></layer><objectgroup>{4}</objectgroup></map>)",
                           game_.orientation, game_.side, game_.infinite, cells, objects_);
    }

private:
    int below(int count) { return static_cast<int>(random_() % count); }
    Cell any_cell() { return {road + below(game_.side - 2 * road), road + below(game_.side - 2 * road)}; }

    std::string csv(const CellRect& area) {
        std::string cells;
        for_each_cell(area, [&](Cell cell) {
            const int roll = CellRect{0, 0, game_.side, game_.side}.grown(-road).contains(cell) ? below(1000) : 999;
            const int tree = roll - game_.rocks_in_1000;
            cells += tree < 0 ? "3," : tree < game_.trees_in_1000 ? (tree % 2 ? "4," : "5,") : roll % 10 ? "1," : "2,";
        });
        cells.pop_back();
        return cells;
    }

    void add(Cell cell, std::string_view attributes, std::string_view content = "") {
        objects_ += std::format(R"(<object id="{}" x="{}" y="{}" width="16" height="16" {}>{}</object>)", ++last_id_,
                                cell.x * 16, cell.y * 16, attributes, content);
    }

    void add_warp(Cell cell, Cell map, Cell to) {
        add(cell, "",
            std::format(R"(<properties><property name="dest_map" value="{}"/>
<property name="dest_x" value="{}"/><property name="dest_y" value="{}"/></properties>)",
                        map_name(map), to.x, to.y));
    }

    void add_objects() {
        add({road / 2, road / 2}, R"(name="start")");
        const int thousands = game_.side * game_.side / 1000;
        for (int i = 0; i < game_.objects_in_1000 * thousands; i += 6) {
            const Cell home = any_cell();
            add(home, std::format(R"(name="beat {}")", i), R"(<polyline points="0,0 64,0"/>)");
            add(home, R"(gid="8")",
                std::format(R"(<properties><property name="patrol" value="beat {}"/></properties>)", i));
            add(any_cell(), R"(gid="6")");
            add(any_cell(), R"(gid="4")");
            add(any_cell(), R"(type="collision-line")", R"(<polyline points="0,0 40,10 50,50"/>)");
            add(any_cell(), R"(type="puddle")");
        }
        for (int i = 0; i < game_.doors_in_1000 * thousands; ++i) {
            const Cell door = any_cell();
            add_warp(door, place_, door + Cell{below(road), below(road)});
        }
        if (game_.joints != Joints::warps) return;
        const Cell middle{game_.side / 2, game_.side / 2};
        for (const Cell way : {Cell{1, 0}, {0, 1}, {-1, 0}, {0, -1}}) {
            if (CellRect{0, 0, game_.maps_across, game_.maps_across}.contains(place_ + way))
                add_warp(middle + way * (middle.x - 2), place_ + way, middle - way * (middle.x - 4));
        }
    }

    const Game& game_;
    Cell place_;
    std::mt19937 random_;
    std::string objects_;
    int last_id_ = 0;
};

}  // namespace

std::string map_name(Cell place_in_square) { return std::format("map_{}_{}", place_in_square.x, place_in_square.y); }

void write_game(const Game& game, test::ScratchFolder& folder) {
    folder.write("tiles.tsx", tileset);
    const Result<> saved = save_png(Image({128, 16}, {90, 160, 70}), folder.path() / "tiles.png");
    if (!saved) throw std::runtime_error(saved.error().message());
    std::string layout;
    for_each_cell({0, 0, game.maps_across, game.maps_across}, [&](Cell place) {
        folder.write(map_name(place) + ".tmx", MapWriter(game, place).text());
        const int pixels = game.side * 16;
        layout += std::format(R"(,{{"fileName": "{0}.tmx", "x": {1}, "y": {2}, "width": {3}, "height": {3}}})",
                              map_name(place), place.x * pixels, place.y * pixels, pixels);
    });
    if (game.joints == Joints::world_file)
        folder.write("land.world", std::format(R"({{"type": "world", "maps": [{}]}})", layout.substr(1)));
}

}  // namespace tw::bench
