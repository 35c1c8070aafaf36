// Times `tilewalk render` beside tmxrasterizer, each as a whole process, and compares the sizes of their pictures.

#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <print>
#include <random>
#include <stdexcept>
#include <string>
#include <vector>

#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <tilewalk/image/image.hpp>

#include "report.hpp"

namespace tw::bench {
namespace {

namespace fs = std::filesystem;

using Words = std::vector<std::string>;

/// Runs a program with its messages silenced, and returns the milliseconds that it took.
double time_process(Words words) {
    std::vector<char*> arguments;
    for (std::string& word : words) arguments.push_back(word.data());
    arguments.push_back(nullptr);
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_addopen(&actions, STDERR_FILENO, "/dev/null", O_WRONLY, 0);

    int status = -1;
    const double milliseconds = time_ms([&] {
        pid_t process = 0;
        if (posix_spawnp(&process, arguments[0], &actions, nullptr, arguments.data(), environ) == 0)
            waitpid(process, &status, 0);
    });
    posix_spawn_file_actions_destroy(&actions);
    if (status != 0) throw std::runtime_error(words[0] + " is missing or failed");
    return milliseconds;
}

Size picture_size(const fs::path& file) {
    const Result<Image> image = load_image(file);
    if (!image) throw std::runtime_error(image.error().message());
    return image->size();
}

/// Both programs get the same flags. Ours draws shapes and text too, since tmxrasterizer always does.
void compare(const std::string& name, const fs::path& map, const Words& flags, const fs::path& scratch) {
    constexpr int runs = 7;
    const fs::path our_file = scratch / "ours.png";
    const fs::path their_file = scratch / "theirs.png";
    Words ours{TILEWALK_COMMAND, "render", "--shapes", map, our_file};
    Words theirs{"tmxrasterizer", map, their_file};
    ours.insert(ours.end(), flags.begin(), flags.end());
    theirs.insert(theirs.end(), flags.begin(), flags.end());

    std::vector<double> our_times;
    std::vector<double> their_times;
    for (int run = 0; run < runs; ++run) {
        our_times.push_back(time_process(ours));
        their_times.push_back(time_process(theirs));
    }
    if (picture_size(our_file) != picture_size(their_file)) throw std::runtime_error(name + ": the sizes differ");
    const auto kibibytes = [](const fs::path& file) { return static_cast<double>(fs::file_size(file)) / 1024; };
    report("render", name + ", time beside tmxrasterizer", median(our_times), median(their_times), "ms");
    report("render", name + ", PNG beside tmxrasterizer", kibibytes(our_file), kibibytes(their_file), "KiB");
}

/// A 128x128 map of 16 px tiles: full ground, and a sparse layer with holes in its tiles and every flip.
fs::path generate_map(const fs::path& folder) {
    std::mt19937 random(1);
    Image sheet({128, 32});
    for (std::size_t i = 0; Color& pixel : sheet.pixels()) {
        const auto shade = static_cast<std::uint8_t>(random() % 4 * 40);
        const bool hole = i++ >= sheet.pixels().size() / 2 && shade < 80;
        pixel = hole ? transparent : Color{shade, static_cast<std::uint8_t>(shade + 90), 60};
    }
    if (const Result<> saved = save_png(sheet, folder / "tiles.png"); !saved)
        throw std::runtime_error(saved.error().message());

    std::ofstream map(folder / "generated.tmx");
    map << R"(<map orientation="orthogonal" width="128" height="128" tilewidth="16" tileheight="16">)"
        << R"(<tileset firstgid="1" name="tiles" tilewidth="16" tileheight="16"><image source="tiles.png"/></tileset>)";
    for (const bool ground : {true, false}) {
        map << R"(<layer width="128" height="128"><data encoding="csv">)";
        for (int cell = 0; cell < 128 * 128; ++cell) {
            const auto tile = random() % 8;
            const auto flips = random() % 8 << 29;
            map << (cell > 0 ? "," : "") << (ground ? 1 + tile : (random() % 4 == 0 ? 9 + tile + flips : 0));
        }
        map << "</data></layer>";
    }
    map << "</map>";
    return folder / "generated.tmx";
}

void compare_all(const fs::path& shared, const fs::path& scratch) {
    const fs::path corpus = shared / "corpus/tiled";
    if (fs::exists(corpus)) {
        compare("island", corpus / "tiled-examples/rpg/island.tmx", {}, scratch);
        compare("Mana World 010-2", corpus / "themanaworld/maps/010-2.tmx", {}, scratch);
        compare("Mana World 012-3 in 1024 px", corpus / "themanaworld/maps/012-3.tmx", {"--size", "1024"}, scratch);
        compare("sticker knight", corpus / "tiled-examples/sticker-knight/map/sandbox.tmx", {}, scratch);
    } else {
        std::println(stderr, "bench_render: no shared maps, so only the generated one is drawn");
    }
    const fs::path generated = generate_map(scratch);
    compare("generated 128x128", generated, {}, scratch);
    compare("generated 128x128 at scale 0.7", generated, {"--scale", "0.7"}, scratch);
}

}  // namespace
}  // namespace tw::bench

int main(int argc, char** argv) {
    int status = EXIT_SUCCESS;
    std::filesystem::path scratch;
    try {
        setenv("QT_QPA_PLATFORM", "offscreen", 1);
        scratch = std::filesystem::temp_directory_path() / std::format("tilewalk-bench-{}", std::random_device()());
        std::filesystem::create_directory(scratch);
        tw::bench::compare_all(argc > 1 ? argv[1] : "", scratch);
    } catch (const std::exception& error) {
        std::fprintf(stderr, "bench_render: %s\n", error.what());
        status = EXIT_FAILURE;
    }
    std::error_code ignored;
    std::filesystem::remove_all(scratch, ignored);
    return status;
}
