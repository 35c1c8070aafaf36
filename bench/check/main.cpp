// Checks generated games of 100 and of 1,000 linked maps. No other program checks levels, so the baseline is our own
// smaller game, or our own single thread.
#include <cstdio>
#include <random>
#include <stdexcept>

#include <tilewalk/check/check.hpp>

#include "peak_memory.hpp"
#include "report.hpp"
#include "support/scratch_folder.hpp"

namespace tw::bench {
namespace {

constexpr int side = 64;

/// Grass with scattered rocks and trees, but for a clear road along the top, where the warps lie.
std::string ground_of(std::mt19937& random) {
    std::string cells;
    for (int i = 0; i < side * side; ++i)
        cells += i < 2 * side || random() % 5 != 0 ? "1," : random() % 4 == 0 ? "3," : "2,";
    cells.pop_back();
    return cells;
}

/// Each map leads to the next, to the one before and to a distant one. Every tenth has a warp to no map.
void write_game(test::ScratchFolder& folder, int maps) {
    folder.write("tiles.tsx", R"(<tileset name="tiles" tilewidth="16" tileheight="16"><tile id="0"/>
<tile id="1"><properties><property name="collides" type="bool" value="true"/></properties></tile>
<tile id="2"><objectgroup><object x="4" y="6" width="8" height="8"/></objectgroup></tile></tileset>)");
    std::mt19937 random(1);
    for (int map = 0; map < maps; ++map) {
        std::string warps;
        int id = 0;
        for (const int to : {(map + 1) % maps, (map + maps - 1) % maps, map % 10 == 0 ? maps + map : map * 7 % maps}) {
            ++id;
            warps += std::format(R"(<object id="{}" type="warp" x="{}" y="0" width="16" height="16"><properties>
<property name="dest_map" value="map{}"/><property name="dest_x" value="1"/><property name="dest_y" value="1"/>
</properties></object>)",
                                 id, id * 256, to);
        }
        folder.write(std::format("map{}.tmx", map),
                     std::format(R"(<map width="{0}" height="{0}" tilewidth="16" tileheight="16">
<tileset firstgid="1" source="tiles.tsx"/><layer name="ground"><data encoding="csv">{1}</data></layer>
<objectgroup>{2}</objectgroup></map>)",
                                 side, ground_of(random), warps));
    }
}

double median_check_ms(const test::ScratchFolder& game, int maps, int threads) {
    std::vector<double> times(3);
    for (double& time : times) {
        Result<CheckReport> checked = fail("");
        time = time_ms([&] { checked = check_game({game.path()}, {.threads = threads}); });
        if (!checked) throw std::runtime_error(checked.error().message());
        if (std::ranges::count(checked->faults, FaultKind::warp_to_missing_map, &Fault::kind) != maps / 10) {
            throw std::runtime_error("the check did not find the broken warps");
        }
    }
    return median(times);
}

void run() {
    test::ScratchFolder small;
    test::ScratchFolder large;
    write_game(small, 100);
    write_game(large, 1000);
    const double small_ms = median_check_ms(small, 100, 0);
    const double small_mib = peak_memory_mib();
    const double large_ms = median_check_ms(large, 1000, 0);
    report("check", "1,000 maps of 64x64, against ten times 100", large_ms, 10 * small_ms, "ms");
    report("check", "1,000 maps, peak memory, against 100", peak_memory_mib(), small_mib, "MiB");
    report("check", "1,000 maps, against one thread", large_ms, median_check_ms(large, 1000, 1), "ms");
}

}  // namespace
}  // namespace tw::bench

int main() try {
    tw::bench::run();
    return 0;
} catch (const std::exception& error) {
    std::fprintf(stderr, "bench_check: %s\n", error.what());
    return 1;
}
