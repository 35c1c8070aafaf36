#include "grid_files.hpp"

#include <algorithm>
#include <array>
#include <format>

#include <tilewalk/base/limits.hpp>
#include <tilewalk/base/text.hpp>
#include <tilewalk/image/image.hpp>
#include <tilewalk/level/cost_image.hpp>
#include <tilewalk/map/numbers.hpp>

#include "word_lines.hpp"

namespace tw::app {
namespace {

/// Takes the lines up to `map` off the front of `lines`, and returns the size that they state.
Result<Size> take_map_header(std::span<const WordLine>& lines, const std::filesystem::path& file) {
    Size size;
    for (; !lines.empty(); lines = lines.subspan(1)) {
        const auto& [number, words] = lines.front();
        const std::string key = lower_case(words[0]);
        if (key == "map") {
            if (size.area() == 0) return fail("`width` and `height` must come before `map`", file, number);
            if (size.area() > limits::map_cells) {
                return fail(std::format("the map has more than {} cells", limits::map_cells), file, number);
            }
            lines = lines.subspan(1);
            return size;
        }
        if (key == "type") continue;
        if (key != "width" && key != "height") {
            return fail("expected `type`, `height`, `width` or `map`, as a Moving AI map begins", file, number);
        }
        const int value = words.size() == 2 ? parse_int(words[1]).value_or(0) : 0;
        if (value <= 0) return fail(std::format("`{}` needs one whole number above 0", key), file, number);
        (key == "width" ? size.width : size.height) = value;
    }
    return fail("there is no line `map`, so this is not a Moving AI map", file);
}

std::optional<Cost> cost_of_letter(char letter) {
    if (letter == '.' || letter == 'G' || letter == 'S') return Cost();
    if (letter == '@' || letter == 'O' || letter == 'T' || letter == 'W') return Cost::blocked();
    return std::nullopt;
}

Result<CostRaster> read_moving_ai(const std::filesystem::path& file) {
    const Result<std::vector<WordLine>> lines = read_word_lines(file);
    if (!lines) return fail(lines.error());
    std::span<const WordLine> rows = *lines;
    const Result<Size> size = take_map_header(rows, file);
    if (!size) return fail(size.error());
    if (std::ssize(rows) != size->height) {
        return fail(std::format("the height is {}, but there are {} rows", size->height, rows.size()), file,
                    lines->back().number);
    }
    CostRaster raster{.size = *size};
    for (const auto& [number, words] : rows) {
        if (words.size() != 1 || std::ssize(words[0]) != size->width) {
            return fail(std::format("a row must be {} letters with no spaces", size->width), file, number);
        }
        for (const char letter : words[0]) {
            const std::optional<Cost> cost = cost_of_letter(letter);
            if (!cost) return fail("a row may hold only . G S (open) and @ O T W (blocked)", file, number);
            raster.costs.push_back(*cost);
        }
    }
    return raster;
}

CostRaster raster_of_image(const Image& image) {
    CostRaster raster{.size = image.size(), .costs = std::vector<Cost>(image.pixels().size())};
    std::ranges::transform(image.pixels(), raster.costs.begin(), [](Color pixel) {
        return Cost::from_units(cost_of_pixel(pixel).value_or(0) * Cost::units_per_one);
    });
    return raster;
}

}  // namespace

bool is_grid_file(const std::filesystem::path& file) {
    constexpr std::array extensions{".map", ".png", ".jpg", ".jpeg", ".gif", ".webp", ".bmp", ".tga"};
    return std::ranges::contains(extensions, extension_of(file));
}

Result<CostRaster> read_grid_file(const std::filesystem::path& file) {
    return extension_of(file) == ".map" ? read_moving_ai(file) : load_image(file).transform(raster_of_image);
}

Result<Grid> make_grid(const CostRaster& raster, Topology topology) {
    const CellRect bounds{0, 0, raster.size.width, raster.size.height};
    Result<Grid> grid = Grid::create({.bounds = bounds, .topology = topology, .fill = Cost::blocked()});
    if (!grid) return grid;
    return grid->set_costs(bounds, raster.costs).transform([&] { return std::move(*grid); });
}

}  // namespace tw::app
