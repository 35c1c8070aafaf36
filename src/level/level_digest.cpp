#include <bit>

#include <xxhash.h>

#include <tilewalk/level/level.hpp>

namespace tw {
namespace {

static_assert(std::endian::native == std::endian::little, "a digest must be the same on every machine");

template <class Value>
std::uint64_t digest_of(std::span<const Value> values, std::uint64_t so_far) {
    return XXH3_64bits_withSeed(values.data(), values.size_bytes(), so_far);
}

std::uint64_t digest_of(const CellRect& area, std::uint64_t so_far) { return digest_of(std::span(&area, 1), so_far); }

std::uint64_t digest_of_ground(const Landscape& landscape) {
    std::uint64_t digest = 0;
    std::vector<std::uint64_t> row;
    for (const CellRect& part : landscape.parts_of(landscape.bounds())) {
        digest = digest_of(part, digest);
        row.resize(part.width);
        for (int y = part.y; y < part.bottom(); ++y) {
            for (int x = 0; x < part.width; ++x) {
                const Ground ground = landscape.at({part.x + x, y});
                const std::uint64_t flags = ground.no_entry << 5 | ground.no_exit << 1 | (ground.solid ? 1 : 0);
                row[x] = flags << 48 | std::uint64_t{ground.terrain} << 32 | ground.cost;
            }
            digest = digest_of<std::uint64_t>(row, digest);
        }
    }
    return digest;
}

/// A sum, because footprints are visited in no particular order.
std::uint64_t digest_of_shapes(const Landscape& landscape) {
    std::uint64_t sum = 0;
    landscape.footprints().for_each(
        landscape.cells().box(landscape.bounds()), [&](const Owner&, const Footprint& each) {
            const std::uint64_t place = digest_of(std::span(&each.offset, 1), 0);
            for (const Shape& shape : *each.shapes)
                sum += digest_of<Position>(shape.points(), shape.is_line() ? ~place : place);
        });
    return sum;
}

}  // namespace

void Level::take_digest() {
    digest_ = digest_of_ground(landscape_) + digest_of_shapes(landscape_);
    for (const Layer& layer : map_.layers) {
        if (layer.tiles() == nullptr) continue;
        for (const TileLayer::Block& block : layer.tiles()->blocks(layer.tiles()->bounds()))
            digest_ = digest_of(block.cells, digest_of(block.area, digest_));
    }
}

}  // namespace tw
