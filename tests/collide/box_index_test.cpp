#include <tilewalk/collide/box_index.hpp>

#include "support/check.hpp"
#include "support/dice.hpp"

namespace tw::test {

TEST_CASE("the index finds each thing that touches an area, once") {
    Dice dice(1);
    const auto any_box = [&] {
        const int most = dice.chance(10) ? 2000 : 40;
        return Box{dice.between(-500, 500), dice.between(-500, 500), dice.between(0, most), dice.between(0, most)};
    };
    BoxIndex index(16);
    std::vector<Box> boxes;
    for (std::uint32_t key = 0; key < 300; ++key) index.add(key, boxes.emplace_back(any_box()));
    for (std::uint32_t key = 200; key < 300; ++key) index.remove(key, boxes[key]);

    for (int round = 0; round < 300; ++round) {
        const Box area = any_box();
        std::vector<std::uint32_t> expected;
        std::vector<std::uint32_t> found;
        for (std::uint32_t key = 0; key < 200; ++key) {
            if (touches(boxes[key], area)) expected.push_back(key);
        }
        index.for_each(area, [&](std::uint32_t key) { found.push_back(key); });
        std::ranges::sort(found);
        REQUIRE(found == expected);
    }
}

}  // namespace tw::test
