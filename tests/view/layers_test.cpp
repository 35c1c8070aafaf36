#include "painted.hpp"

namespace tw::test {

TEST_CASE("a layer added at run time lies at its index, and can be hidden and removed") {
    Painted scene(Sketch(field(10, 10)).layer("paths", {"p"}), whole_map);
    scene.villager({40, 16});
    const auto paint_over = [&](std::size_t index, char letter) {
        return scene.view.add_layer(index, [letter](const Drawing& drawing) {
            drawing.canvas.fill(ScreenRect{0, 0, 160, 160}, color_of(letter));
        });
    };
    const auto row = [&] {
        return std::string{scene.letter_at({8, 8}), scene.letter_at({24, 8}), scene.letter_at({40, 8})};
    };
    paint_over(1, '1');
    CHECK(row() == "p1H");
    const LayerId top = paint_over(View::on_top, 'T');
    const LayerId under_actors = paint_over(2, '2');
    CHECK(row() == "TTT");
    scene.view.show_layer(top, false);
    CHECK(row() == "22H");
    CHECK(!scene.view.layer_shown(top));
    CHECK(scene.view.layer_shown(under_actors));
    scene.view.remove_layer(under_actors);
    CHECK(!scene.view.layer_shown(under_actors));
    CHECK(row() == "p1H");
}

TEST_CASE("a map's layers and groups can be hidden, shown and faded, with their objects, and so can a program's") {
    Sketch sketch =
        Sketch(field(10, 10)).layer("Collision", {"c"}).layer("roof", {" r"}).objects({picture('t', {32, 16})});
    std::vector<Layer>& layers = sketch.draft().layers;
    layers.insert(layers.begin() + 2, {.name = "house", .content = GroupLayer{}});
    layers[3].parent = layers[4].parent = 2;
    Painted scene(sketch, whole_map);
    const auto row = [&] {
        return std::string{scene.letter_at({8, 8}), scene.letter_at({24, 8}), scene.letter_at({40, 8})};
    };
    CHECK(row() == ".rt");
    scene.view.show_layer("house", false);
    scene.view.show_layer("Collision", true);
    CHECK(row() == "c..");
    scene.view.show_layer("house", true);
    scene.view.fade_layer("house", 0.5);
    CHECK(std::abs(row()[1] - ('r' + '.') / 2) <= 2);
    CHECK(std::abs(row()[2] - ('t' + '.') / 2) <= 2);

    scene.view.fade_layer(
        scene.view.add_layer(View::on_top,
                             [](const Drawing& drawing) { drawing.canvas.fill(ScreenRect{0, 0, 16, 16}, black); }),
        0.5);
    CHECK(std::abs(row()[0] - 'c' / 2) <= 2);
}

TEST_CASE(
    "a layer's hook draws between it and the next, sees the actors, and is not called while the layer is hidden") {
    Painted scene(Sketch(field(10, 10)).layer("shore", {"", "", "  s"}), whole_map);
    scene.villager({32, 32});
    int calls = 0;
    scene.view.hook_layer("ground", [&](const Drawing& drawing) {
        ++calls;
        Figure mirrored = drawing.sightings.front().figure;
        mirrored.placement = {mirrored.placement.at(0, 2), mirrored.placement.across, mirrored.placement.down * -1};
        drawing.canvas.draw(mirrored);
    });
    scene.view.hook_layer("absent", [](const Drawing&) { FAIL("there is no such layer"); });
    CHECK(scene.letter_at({28, 40}) == 'H');
    CHECK(scene.letter_at({36, 40}) == 's');
    calls = 0;
    scene.view.show_layer("ground", false);
    CHECK(scene.letter_at({36, 40}) == 's');
    CHECK(calls == 0);
}

TEST_CASE("a kind's hook draws in place of each of that kind, at its depth") {
    Painted scene(Sketch(field(10, 10)).objects({picture('D', {64, 32}), picture('t', {0, 32})}), whole_map);
    scene.villager({56, 20});
    scene.villager({88, 44});
    scene.view.hook_kind("door", [](const Drawing& drawing, const Sighting& door) {
        drawing.canvas.fill(ScreenRect{door.feet.x - 24, 0, 48, 48}, color_of('g'));
    });
    CHECK(scene.letter_at({72, 24}) == 'g');
    CHECK(scene.letter_at({56, 12}) == 'g');
    CHECK(scene.letter_at({88, 36}) == 'H');
    CHECK(scene.letter_at({8, 24}) == 't');
    scene.view.hook_kind("door", {});
    CHECK(scene.letter_at({72, 24}) == 'D');
}

}  // namespace tw::test
