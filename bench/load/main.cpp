// Loads maps with Tilewalk and with libtiled. Every load starts with nothing cached but the system's pages. No picture
// lies beside the maps, so none is decoded. Ours runs with its default options. Those include the search for a project,
// which libtiled's reader never makes, so the real maps are also timed without it.
#include <cstdio>
#include <print>
#include <random>
#include <sstream>
#include <stdexcept>

#include <tilewalk/tiled/load.hpp>

#include "libtiled_peer.hpp"
#include "peak_memory.hpp"
#include "report.hpp"
#include "support/scratch_folder.hpp"
#include "tiled/map_writer.hpp"

namespace tw::bench {
namespace {

namespace fs = std::filesystem;

TimedLoad load_with_tilewalk(const fs::path& file, bool find_project = true) {
    Result<Map> map;
    TimedLoad load{time_ms([&] { map = load_map(file, {.find_project = find_project}); })};
    if (!map) throw std::runtime_error(map.error().message());
    for (const Layer& layer : map->layers) {
        if (layer.tiles() != nullptr) load.nonempty_cells += layer.tiles()->count_nonempty();
    }
    return load;
}

/// Reports the median times of the two loaders, which take turns.
template <class Ours, class Theirs>
void compare(std::string_view name, int rounds, Ours ours, Theirs theirs) {
    std::vector<double> our_times;
    std::vector<double> their_times;
    for (int round = 0; round < rounds; ++round) {
        const TimedLoad our_load = ours();
        const TimedLoad their_load = theirs();
        if (our_load.nonempty_cells != their_load.nonempty_cells) throw std::runtime_error("the loaders disagree");
        our_times.push_back(our_load.milliseconds);
        their_times.push_back(their_load.milliseconds);
    }
    report("load", std::format("{}, against libtiled", name), median(our_times), median(their_times), "ms");
}

void compare_real_map(const fs::path& corpus, const fs::path& name, int rounds) {
    const Result<Map> map = load_map(corpus / name);
    if (!map) throw std::runtime_error(map.error().message());
    test::ScratchFolder folder;
    for (const fs::path& source : map->sources) {
        const Bytes bytes = disk_files()->read(source).value();
        folder.write(source.lexically_relative(corpus), bytes.text());
    }
    const fs::path file = folder.path() / name;
    for (const bool find_project : {true, false}) {
        compare(
            name.filename().string() + (find_project ? "" : " without our project search"), rounds,
            [&] { return load_with_tilewalk(file, find_project); }, [&] { return load_with_libtiled(file); });
    }
}

/// Full ground under three ever sparser layers, in runs of random length: about 45 MB as text and 6 MB as zlib.
test::MapSketch large_map() {
    constexpr int side = 2048;
    test::MapSketch map{.size = {side, side}, .tile_count = 512};
    std::mt19937 random(1);
    for (const unsigned percent_filled : {100, 35, 15, 5}) {
        std::vector<std::uint32_t> gids;
        while (std::ssize(gids) < map.size.area()) {
            const std::uint32_t gid = random() % 100 < percent_filled ? 1 + random() % map.tile_count : 0;
            gids.insert(gids.end(), 1 + random() % 10, gid);
        }
        gids.resize(map.size.area());
        map.layers.push_back({{{0, 0, side, side}, std::move(gids)}});
    }
    return map;
}

/// What this program does when it is run as `bench_load --once LOADER FILE`.
void load_once(std::string_view loader, const fs::path& file) {
    const TimedLoad load = loader == "tilewalk" ? load_with_tilewalk(file) : load_with_libtiled(file);
    std::println("{} {} {}", load.milliseconds, load.nonempty_cells, peak_memory_mib());
}

/// A process for each load shows its peak memory. That of ours includes Qt's libraries, which it does not use.
TimedLoad load_in_new_process(std::string_view loader, const fs::path& file, double& peak_mib) {
    const std::string command =
        std::format("'{}' --once {} '{}'", fs::canonical("/proc/self/exe").string(), loader, file.string());
    // NOLINTNEXTLINE(bugprone-command-processor): both paths are our own.
    const std::unique_ptr<FILE, int (*)(FILE*)> output(popen(command.c_str(), "r"), pclose);
    std::array<char, 100> line{};
    TimedLoad load;
    double its_mib = 0;
    if (!output || std::fgets(line.data(), line.size(), output.get()) == nullptr ||
        !(std::istringstream(line.data()) >> load.milliseconds >> load.nonempty_cells >> its_mib)) {
        throw std::runtime_error("failed: " + command);
    }
    peak_mib = std::max(peak_mib, its_mib);
    return load;
}

void compare_large_map(const test::MapSketch& map, std::string_view kind, test::Format format,
                       test::Encoding encoding) {
    test::ScratchFolder folder;
    const fs::path file =
        folder.write(format == test::Format::xml ? "large.tmx" : "large.tmj", write_map(map, format, encoding));
    const std::string name =
        std::format("2048x2048x4 as {} ({:.0f} MB)", kind, static_cast<double>(fs::file_size(file)) / 1e6);
    double our_peak = 0;
    double their_peak = 0;
    compare(
        name, 5, [&] { return load_in_new_process("tilewalk", file, our_peak); },
        [&] { return load_in_new_process("libtiled", file, their_peak); });
    report("load", name + ", peak memory, against libtiled", our_peak, their_peak, "MiB");
}

void run(const fs::path& shared) {
    const fs::path corpus = fs::absolute(shared / "corpus/tiled").lexically_normal();
    if (fs::is_directory(corpus)) {
        compare_real_map(corpus, "tiled-examples/rpg/island.tmx", 1001);
        compare_real_map(corpus, "themanaworld/maps/012-3.tmx", 101);
    } else {
        std::println(stderr, "There is no {}, so only generated maps are loaded.", corpus.string());
    }
    const test::MapSketch map = large_map();
    compare_large_map(map, "CSV", test::Format::xml, test::Encoding::csv);
    compare_large_map(map, "zlib", test::Format::xml, test::Encoding::zlib);
    compare_large_map(map, "JSON", test::Format::json, test::Encoding::csv);
}

}  // namespace
}  // namespace tw::bench

int main(int argc, char** argv) try {
    if (argc == 4 && std::string_view(argv[1]) == "--once") {
        tw::bench::load_once(argv[2], argv[3]);
    } else {
        tw::bench::run(argc > 1 ? argv[1] : "../shared");
    }
    return 0;
} catch (const std::exception& error) {
    std::fprintf(stderr, "bench_load: %s\n", error.what());
    return 1;
}
