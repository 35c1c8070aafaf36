#include <set>

#include <tilewalk/view/camera.hpp>

#include "support/play.hpp"

namespace tw::test {
namespace {

/// A camera at zoom 3 that follows a hero, who walks at 80 pixels a second, from the middle of a field.
struct Chase {
    explicit Chase(const Following& style) {
        camera.follow(hero, style);
        camera.update(play.world);
    }
    void run(double seconds, int frames_a_second = 60) {
        for (long frame = std::lround(seconds * frames_a_second); frame > 0; --frame) {
            play.world.advance(1.0 / frames_a_second);
            camera.update(play.world);
        }
    }
    [[nodiscard]] ScreenPoint hero_on_screen() const {
        return camera.viewport().to_screen(camera.feet_of(play.world, play.actor(hero)));
    }

    Play play{Sketch(field(99, 99))};
    ActorId hero = play.spawn({50, 50});
    Camera camera{{320, 240}, 3};
};

}  // namespace

TEST_CASE("following a diagonal walk, the hero keeps one screen pixel and the scroll never reverses") {
    for (const bool whole_pixels : {false, true}) {
        Play play(Sketch(field(60, 60)));
        const ActorId hero = play.spawn({20, 20}, {.speed = 37, .order = WalkTo{at(30, 30)}});
        Camera camera({321, 240}, 3);
        camera.set_whole_pixels(whole_pixels);
        camera.follow(hero);
        std::set<std::pair<long, long>> hero_pixels;
        std::set<long> fractions;
        for (WorldPoint last; !play.actor(hero).idle(); last = camera.viewport().origin) {
            play.world.advance(1.0 / 143);
            camera.update(play.world);
            const ScreenPoint feet = camera.viewport().to_screen(camera.feet_of(play.world, play.actor(hero)));
            hero_pixels.emplace(std::lround(feet.x * 100), std::lround(feet.y * 100));
            fractions.insert(std::lround(camera.viewport().origin.x * 3) % 3);
            REQUIRE(camera.viewport().origin.x >= last.x);
            REQUIRE(camera.viewport().origin.y >= last.y);
        }
        CHECK(hero_pixels.size() == 1);
        CHECK(fractions.size() == (whole_pixels ? 1 : 3));
    }
}

TEST_CASE("a map narrower than the view is centred, while the other axis follows") {
    Play play(Sketch(field(10, 60)));
    Camera camera({320, 240}, 1);
    camera.follow(play.spawn({9, 30}));
    camera.update(play.world);
    CHECK(camera.viewport().origin == WorldPoint{-80, 368});
}

TEST_CASE("the camera never leaves the map, and moves back from an edge at once") {
    Play play(Sketch(field(40, 40)));
    Camera camera({320, 240}, 2);
    camera.update(play.world);
    CHECK(camera.viewport().origin == WorldPoint{0, 0});
    for (int frame = 0; frame < 300; ++frame) camera.pan({10, 10});
    CHECK(camera.viewport().origin == WorldPoint{480, 520});
    camera.pan({-1, 0});
    CHECK(camera.viewport().origin == WorldPoint{479, 520});
}

TEST_CASE("a free camera zooms about the pointer") {
    Play play(Sketch(field(99, 99)));
    Camera camera({320, 240}, 2);
    camera.look_at({}, {800, 800});
    camera.update(play.world);
    const WorldPoint before = camera.viewport().to_world({40, 200});
    camera.zoom_about({40, 200}, 4);
    CHECK(camera.viewport().to_world({40, 200}) == before);
}

TEST_CASE("every way of following takes the same course at any frame rate") {
    const Following style{.lag = 0.3, .dead_zone = {24, 16}, .look_ahead = 0.5};
    const auto course = [&](int frames_a_second) {
        Chase chase(style);
        std::vector<WorldPoint> origins;
        for (const Cell goal : {Cell{60, 50}, Cell{50, 56}, Cell{40, 40}}) {
            must(chase.play.world.walk_to(chase.hero, at(goal.x, goal.y)));
            chase.run(1, frames_a_second);
            origins.push_back(chase.camera.viewport().origin);
        }
        return origins;
    };
    const std::vector<WorldPoint> fast = course(240);
    for (const int rate : {15, 60}) {
        const std::vector<WorldPoint> slow = course(rate);
        for (std::size_t i = 0; i < fast.size(); ++i)
            CHECK(std::hypot(slow[i].x - fast[i].x, slow[i].y - fast[i].y) < 0.8);
    }
}

TEST_CASE("a lag trails a steady walker by that long, on one pixel, and a look ahead leads it") {
    for (const auto& [style, lead] :
         {std::pair{Following{.lag = 0.25}, -20.0}, {Following{.look_ahead = 0.25}, 20.0}}) {
        Chase chase(style);
        must(chase.play.world.steer(chase.hero, {1, 0}));
        chase.run(3);
        for (int frame = 0; frame < 50; ++frame) {
            chase.run(1.0 / 143, 143);
            REQUIRE(std::abs(chase.hero_on_screen().x - (160 - 3 * lead)) < 0.01);
        }
        must(chase.play.world.stop(chase.hero));
        chase.run(3);
        CHECK(std::abs(chase.hero_on_screen().x - 160) < 0.01);
    }
}

TEST_CASE("the camera is still while the hero is in the dead zone, and then is dragged") {
    Chase chase({.dead_zone = {64, 32}});
    const WorldPoint start = chase.camera.viewport().origin;
    must(chase.play.world.steer(chase.hero, {1, 0}));
    for (int frame = 0; frame < 50; ++frame) {
        chase.run(1.0 / 143, 143);
        REQUIRE(chase.camera.viewport().origin == start);
    }
    chase.run(1);
    CHECK(std::abs(chase.hero_on_screen().x - (160 + 3 * 32)) < 0.01);
}

TEST_CASE("anchors choose the point that is followed and its place on the screen, and a teleport is a cut") {
    Chase chase({.lag = 1, .target_anchor = {0, -10}, .screen_anchor = {0.25, 0.5}});
    const auto is_anchored = [&] {
        return std::hypot(chase.hero_on_screen().x - 80, chase.hero_on_screen().y - 150) < 0.01;
    };
    CHECK(is_anchored());
    must(chase.play.world.teleport(chase.hero, chase.play.world.spot(at(20, 20))));
    chase.run(1.0 / 60);
    CHECK(is_anchored());
}

TEST_CASE("a scroll is steady, and a glide is slow at both ends, even while the world is paused") {
    Chase chase({});
    const WorldPoint start = chase.camera.viewport().visible().centre();
    const auto moved = [&] { return std::round(chase.camera.viewport().visible().centre().x - start.x); };
    chase.camera.scroll({30, 0});
    chase.run(2, 24);
    CHECK(moved() == 60);

    chase.camera.glide_to(start + WorldPoint{124, 0}, 1);
    for (const double expected : {70, 92, 114, 124}) {
        CHECK(chase.camera.gliding());
        chase.camera.advance(0.25);
        chase.camera.update(chase.play.world);
        CHECK(moved() == expected);
    }
    CHECK_FALSE(chase.camera.gliding());
}

TEST_CASE("a shake stays within its distance, and leaves the camera where it was") {
    Chase chase({});
    const WorldPoint start = chase.camera.viewport().origin;
    chase.camera.shake(6, 0.5);
    double furthest = 0;
    for (int frame = 0; frame < 31; ++frame) {
        chase.run(1.0 / 60);
        furthest = std::max(furthest, std::abs(chase.camera.viewport().origin.x - start.x));
    }
    CHECK(furthest > 3);
    CHECK(furthest <= 6);
    CHECK(chase.camera.viewport().origin == start);
}

TEST_CASE("the camera keeps to a rectangle at any zoom, or to nothing, and fits its bounds on request") {
    Chase chase({});
    Camera& camera = chase.camera;
    const WorldRect room{100, 200, 400, 300};
    camera.set_bounds(room);
    for (const double zoom : {0.81, 1.939, 7.0}) {
        camera.set_zoom(zoom);
        for (const double way : {-1e6, 1e6}) {
            camera.pan({way, way});
            const WorldRect seen = camera.viewport().visible();
            CHECK(room.grown(1e-6).intersection(seen).width == doctest::Approx(seen.width));
            CHECK(std::abs(way < 0 ? seen.y - room.y : seen.bottom() - room.bottom()) * zoom < 1);
        }
    }
    camera.zoom_to_fit();
    CHECK(camera.viewport().visible() == room);
    camera.set_bounds(WorldRect{});
    camera.look_at({}, {-5000, 0});
    CHECK(camera.viewport().visible().centre().x == doctest::Approx(-5000));
    CHECK(camera.visible_cells().empty());
}

TEST_CASE("the camera tells which cells show, and ignores what is not a number") {
    Chase chase({});
    Camera& camera = chase.camera;
    camera.set_zoom(2);
    camera.look_at({}, {240, 220});
    const double nothing = std::nan("");
    camera.pan({nothing, 0});
    camera.scroll({0, nothing});
    camera.glide_to({1, 1}, nothing);
    camera.shake(nothing, 1);
    camera.zoom_about({nothing, 0}, nothing);
    chase.run(0.1);
    CHECK(camera.visible_cells() == CellRect{10, 10, 10, 8});
}

}  // namespace tw::test
