#include <random>

#include "fixtures.hpp"
#include "map_writer.hpp"

namespace tw::test {
namespace {

/// Runs of empty cells, and ids of every length with and without flips.
Gids random_gids(std::mt19937& random, CellRect area) {
    const auto count = static_cast<std::size_t>(area.width) * area.height;
    Gids gids{area};
    while (gids.values.size() < count) {
        const std::uint32_t gid = 1 + ((random() % TileRef::max_gid) >> random() % 28);
        const std::uint32_t flips = random() % 4 == 0 ? random() << 28 : 0;
        const bool gap = random() % 8 == 0;
        gids.values.insert(gids.values.end(), gap ? random() % 90 : 1, gap ? 0 : gid | flips);
    }
    gids.values.resize(count);
    return gids;
}

MapSketch random_map(std::mt19937& random) {
    const auto below = [&](int bound) { return static_cast<int>(random() % bound); };
    MapSketch map{.size = {1 + below(70), 1 + below(20)}, .infinite = below(2) == 0, .tile_count = TileRef::max_gid};
    map.layers.resize(1 + below(3));
    for (std::vector<Gids>& layer : map.layers) {
        if (!map.infinite) layer.push_back(random_gids(random, {0, 0, map.size.width, map.size.height}));
        for (int chunk = map.infinite ? below(5) : 0; chunk > 0; --chunk) {
            layer.push_back(random_gids(random, {chunk * 40 - 100, below(2000) - 1000, 1 + below(40), 1 + below(20)}));
        }
    }
    return map;
}

bool holds_exactly(const TileLayer& layer, const std::vector<Gids>& pieces) {
    std::int64_t nonempty = 0;
    for (const auto& [area, values] : pieces) {
        for (int i = 0; i < std::ssize(values); ++i) {
            if (layer.at({area.x + i % area.width, area.y + i / area.width}) != TileRef::from_stored(values[i]))
                return false;
            nonempty += values[i] != 0 ? 1 : 0;
        }
    }
    return layer.count_nonempty() == nonempty;
}

TEST_CASE("a random map loads the same from every format and encoding") {
    for (unsigned seed = 0; seed < 60; ++seed) {
        CAPTURE(seed);
        std::mt19937 random(seed);
        const MapSketch sketch = random_map(random);
        const Map first = must(load_text(write_map(sketch, Format::xml, Encoding::elements)));
        CHECK(first.warnings.empty());
        REQUIRE(first.layers.size() == sketch.layers.size());
        for (std::size_t i = 0; i < sketch.layers.size(); ++i)
            CHECK(holds_exactly(*first.layers[i].tiles(), sketch.layers[i]));
        for (const Format format : {Format::xml, Format::json}) {
            for (const Encoding encoding : all_encodings) {
                check_same_map(must(load_text(write_map(sketch, format, encoding))), first);
            }
        }
    }
}

TEST_CASE("blanks anywhere between the values of a layer change nothing") {
    for (unsigned seed = 0; seed < 40; ++seed) {
        CAPTURE(seed);
        std::mt19937 random(seed);
        const MapSketch sketch = random_map(random);
        const std::string clean = write_map(sketch, seed % 2 == 0 ? Format::xml : Format::json, Encoding::csv);
        std::string spaced;
        for (const char letter : clean) {
            if (letter == ',' && random() % 50 == 0) spaced += ' ';
            spaced += letter;
            if (letter == ',' && random() % 3 == 0)
                spaced += repeated(random() % 2 == 0 ? " \t" : "\r\n", 1 << random() % 7);
        }
        check_same_map(must(load_text(spaced)), must(load_text(clean)));
    }
}

TEST_CASE("a map that is cut short anywhere is refused, with a line") {
    std::mt19937 random(7);
    const MapSketch sketch{.size = {3, 2}, .tile_count = 9, .layers = {{random_gids(random, {0, 0, 3, 2})}}};
    for (const Format format : {Format::xml, Format::json}) {
        const std::string whole = write_map(sketch, format, Encoding::csv);
        for (std::size_t length = 0; length + 1 < whole.size(); ++length) {
            CAPTURE(length);
            const Result<Map> map = load_text(whole.substr(0, length));
            REQUIRE_FALSE(map.has_value());
            CHECK(map.error().line > 0);
        }
    }
}

TEST_CASE("threads change neither a large map nor which fault is reported") {
    std::mt19937 random(3);
    MapSketch sketch{.size = {512, 384}, .tile_count = 1000};
    for (int layer = 0; layer < 4; ++layer) sketch.layers.push_back({random_gids(random, {0, 0, 512, 384})});
    const auto load_with = [&](int threads) {
        LoadOptions options = in_memory({{"map", write_map(sketch, Format::xml, Encoding::zstd)}});
        options.threads = threads;
        return load_map("map", options);
    };
    const Map alone = must(load_with(1));
    const Map together = must(load_with(3));
    check_same_map(alone, together);
    REQUIRE(together.warnings.size() == 4);
    for (std::size_t i = 0; i < 4; ++i) CHECK(together.warnings[i].message() == alone.warnings.at(i).message());

    sketch.layers[1][0].values.pop_back();
    sketch.layers[2][0].values.clear();
    check_refused(load_with(3), "map:10", "the data has 196607");
}

}  // namespace
}  // namespace tw::test
