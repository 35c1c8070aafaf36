#include <random>

#include <tilewalk/base/limits.hpp>
#include <tilewalk/map/tile_layer.hpp>

#include "support/check.hpp"

namespace tw::test {
namespace {

TEST_CASE("a finite layer is built from a plain array, and copies do not share cells") {
    const TileLayer layer = must(TileLayer::from_gids({3, 2}, std::array{1, 0, 2, 0, 0, 3}));
    CHECK(layer.at({2, 1}) == TileRef(3));
    CHECK(layer.at({3, 0}).empty());
    CHECK(layer.count_nonempty() == 3);
    TileLayer copy = layer;
    CHECK(copy == layer);
    CHECK(copy.set({1, 0}, TileRef(4)));
    CHECK_FALSE(copy.set({-1, 0}, TileRef(4)));
    CHECK(copy != layer);
    CHECK(mentions(refusal(TileLayer::from_gids({2, 2}, std::array{1, 2, 3})), "3 tile ids do not fill"));
    CHECK(mentions(refusal(TileLayer::from_gids({1, 2}, std::array{1, -1})), "-1 in cell (0, 1)"));
}

TEST_CASE("an infinite layer keeps only the blocks that hold a tile") {
    TileLayer layer;
    CHECK(layer.set({-1, -17}, TileRef(1)));
    CHECK(layer.set({100, 0}, TileRef(2)));
    CHECK(layer.set({500, 500}, TileRef()));
    CHECK_FALSE(layer.set({limits::cell_coordinate + 1, 0}, TileRef(3)));
    CHECK(layer.bounds() == CellRect::from_edges(-16, -32, 112, 16));
    layer.set({100, 0}, TileRef());
    CHECK(layer.bounds() == CellRect{-16, -32, 16, 16});
    layer.set({-1, -17}, TileRef());
    CHECK(layer == TileLayer());
}

TEST_CASE("pasting keeps the tiles under empty cells, and says whether the block fitted") {
    const std::array cells{TileRef(1), TileRef(), TileRef(3)};
    for (TileLayer layer : {TileLayer(), TileLayer({17, 1})}) {
        layer.set({15, 0}, TileRef(2));
        CHECK(layer.paste({{14, 0, 3, 1}, cells}));
        for (int x = 14; x < 17; ++x) CHECK(layer.at({x, 0}) == TileRef(x - 13));
        CHECK(layer.paste({{-2, 0, 3, 1}, cells}) == layer.infinite());
        CHECK(layer.at({0, 0}) == TileRef(3));
    }
}

TEST_CASE("the blocks over an area are those that a search of all blocks finds") {
    std::mt19937 random(5);
    const auto coordinate = [&] { return static_cast<int>(random() % 400) - 200; };
    TileLayer layer;
    for (int i = 0; i < 150; ++i) layer.set({coordinate(), coordinate()}, TileRef(i + 1));
    for (int round = 0; round < 200; ++round) {
        const CellRect area{coordinate(), coordinate(), std::abs(coordinate()), std::abs(coordinate())};
        std::vector<CellRect> expected;
        for (const auto& block : layer.blocks(layer.bounds())) {
            if (block.area.overlaps(area)) expected.push_back(block.area);
        }
        CHECK(std::ranges::equal(layer.blocks(area), expected, {}, &TileLayer::Block::area));
    }
}

}  // namespace
}  // namespace tw::test
