#include "check_picture.hpp"

#include <algorithm>
#include <deque>
#include <format>
#include <set>

#include <tilewalk/base/text.hpp>
#include <tilewalk/nav/explain.hpp>
#include <tilewalk/view/marks.hpp>

#include "map_sheet.hpp"
#include "output.hpp"

namespace tw::app {
namespace {

constexpr std::size_t most_maps_drawn = 16;
constexpr Color reached_tint{40, 230, 120, 105};
constexpr Color unreached_tint{150, 60, 220, 105};
constexpr Color wall_tint{10, 10, 30, 110};
constexpr Color error_mark{255, 50, 60};
constexpr Color warning_mark{255, 200, 40};

std::vector<std::filesystem::path> maps_to_draw(const CheckReport& report,
                                                const std::vector<std::filesystem::path>& named) {
    const auto maps_among = [&](const std::set<std::filesystem::path>& identities) {
        std::vector<std::filesystem::path> maps = report.maps;
        std::erase_if(maps, [&](const std::filesystem::path& map) { return !identities.contains(identity_of(map)); });
        return maps;
    };
    std::set<std::filesystem::path> wanted;
    for (const std::filesystem::path& file : named) wanted.insert(identity_of(file));
    if (auto maps = maps_among(wanted); !maps.empty()) return maps;
    for (const Fault& fault : report.faults) {
        if (fault.cell) wanted.insert(identity_of(fault.file));
    }
    const auto maps = maps_among(wanted);
    return maps.empty() ? report.maps : maps;
}

void mark_faults(Canvas& canvas, const Map& map, const CheckReport& report, const LabelFont& font, WorldRect panel) {
    const Viewport& viewport = canvas.viewport();
    const ScreenPoint corner = viewport.to_screen(panel.corner());
    const ScreenRect room{corner.x, corner.y, panel.width * viewport.zoom, panel.height * viewport.zoom};
    const int scale = room.width > 1500 ? 2 : 1;
    Tags tags(canvas, font, room, scale);
    tags.add(to_utf8(map.file.filename()), corner);
    for (const Fault& fault : report.faults) {
        if (!fault.cell || fault.file != map.file) continue;
        const WorldRect box = map.projection.box(*fault.cell);
        if (!box.overlaps(panel)) continue;
        const Color color = fault.severity == Severity::error ? error_mark : warning_mark;
        cross_out_cell(canvas, map.projection, *fault.cell, color);
        const ScreenPoint below = viewport.to_screen({box.x, box.bottom()}) + ScreenPoint{0, 3};
        tags.add(to_string(fault.kind), below, color);
    }
}

}  // namespace

Result<> save_check_picture(const CheckReport& report, const std::vector<std::filesystem::path>& named,
                            const std::filesystem::path& file) {
    const LabelFont font;
    std::deque<ReachableGround> grounds;
    std::vector<Panel> panels;
    for (const std::filesystem::path& map : maps_to_draw(report, named)) {
        if (grounds.size() == most_maps_drawn) {
            print_message(
                std::format("the picture shows only the first {} maps; name a map to see it", most_maps_drawn));
            break;
        }
        Result<ReachableGround> read = report.reachable_ground(map);
        if (!read) continue;  // That is among the faults.
        const ReachableGround& ground = grounds.emplace_back(std::move(*read));
        for (const CellRect& island : islands_of(*ground.level)) {
            const auto draw_marks = [&, island](Canvas& canvas) {
                const Level& level = *ground.level;
                tint_cells(canvas, level, [&](Cell cell) {
                    if (ground.reached.at(cell) != 0) return reached_tint;
                    return fits_in(level, level.rules().hero.mover, cell) ? unreached_tint : wall_tint;
                });
                mark_faults(canvas, level.map(), report, font, level.map().projection.box(island));
            };
            panels.push_back({ground.level.get(), island, draw_marks});
        }
    }
    return save_sheet(panels, file);
}

}  // namespace tw::app
