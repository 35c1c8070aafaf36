import shutil
import time

import numpy as np
import pytest

import tilewalk

RED = [255, 0, 0, 255]


@pytest.fixture
def view(world):
    view = tilewalk.View(world, size=(160, 120), zoom=2)
    view.camera.follow(world.spawn_hero())
    return view


def test_the_camera_follows_and_picks(view):
    hero, camera = view.camera.target, view.camera
    assert view.render().shape == (120, 160, 4)
    assert camera.to_screen(hero.position) == (80, 60) and camera.to_world((80, 60)) == hero.position
    assert view.pick((80, 60)) == (hero.level, hero.cell) and view.pick_thing((80, 50)) == hero
    camera.look_at((200, 200))
    camera.pan((10, 0))
    view.render()
    assert camera.target is None and camera.visible == (170, 170, 80, 60)
    camera.glide_to((300, 300), 0.1)
    view.world.advance(0.2)
    view.render()
    assert camera.visible == (260, 270, 80, 60)
    camera.size = (448, 320)
    camera.zoom_to_fit()
    assert view.render().shape == (320, 448, 4) and camera.zoom == 0.5


def test_a_frame_is_not_drawn_over(view):
    first = view.render()
    copy = first.copy()
    view.camera.pan((40, 0))
    assert not np.array_equal(view.render(), copy) and np.array_equal(first, copy)


def test_hiding_a_layer(view):
    before = view.render()
    view.show_layer("Objects", False)
    view.show_layer("Path", False)
    assert not np.array_equal(view.render(), before)


@pytest.mark.parametrize("draw", [
    lambda drawing: drawing.rectangle((0, 0, 8, 8), (255, 0, 0)),
    lambda drawing: drawing.polygon([(0, 0), (20, 0), (0, 20)], RED),
    lambda drawing: drawing.line((0, 0), (9, 9), RED, width=3),
    lambda drawing: drawing.text("Hi", (0, 0), RED),
])
def test_hooks_draw(view, draw):
    before = view.render()
    hook = view.add_hook(draw)
    assert RED in view.render()[:9, :9].reshape(-1, 4).tolist()
    view.remove_hook(hook)
    assert np.array_equal(view.render(), before)


def test_a_reflection_lies_under_the_feet(view):
    def reflect(drawing):
        [hero] = [seen for seen in drawing.sightings if seen.actor == drawing.camera.target]
        drawing.figure(hero, upside_down=True, offset=(0, 4), tint=(0, 0, 0))

    before = view.render()
    view.add_hook(reflect)
    rows = np.nonzero(view.render() != before)[0]
    assert 60 <= rows.min() < 70 and rows.max() > 100


def test_a_hook_for_a_kind(view):
    view.camera.follow(view.world.find_actor("Old Finn"))
    before = view.render()
    view.hook_kind("fisher", lambda drawing, seen: drawing.figure(seen))
    assert np.array_equal(view.render(), before)
    view.hook_kind("fisher", lambda drawing, seen: None)
    assert not np.array_equal(view.render(), before)
    view.hook_kind("fisher", None)
    assert np.array_equal(view.render(), before)


def test_a_view_follows_a_restore(view):
    world = view.world
    before, save = view.render(), world.to_bytes()
    world.level.set_tile(view.camera.target.cell, "Above", 1)
    assert not np.array_equal(view.render(), before)
    world.restore(save)
    assert np.array_equal(view.render(), before)


def test_slow_frames_do_not_carry_the_player_past_its_last_tick(world):
    player = tilewalk.Player(world, size=(160, 120))
    player.view.add_hook(lambda drawing: time.sleep(0.1))
    player.run(ticks=4)
    assert world.tick == 4


def test_the_player_runs_handlers_and_hooks(world):
    player = tilewalk.Player(world, size=(160, 120))
    ticks = []
    player.view.add_hook(lambda drawing: ticks.append(drawing.world.tick), after="Sea")

    @world.on("arrived")
    def leave(event):
        if event.actor == player.hero:
            player.say("Here.")
            player.quit()

    x, y = player.hero.cell
    player.hero.walk_to((x, y - 1))
    player.run(ticks=600)
    assert player.hero.cell == (x, y - 1) and 0 < ticks[-1] < 600
    assert player.view.render()[..., :3].any()


def test_the_player_follows_a_map_that_is_saved(root, tmp_path):
    cellar = shutil.copytree(root / "examples/two_rooms", tmp_path / "game") / "cellar.tmx"
    world = tilewalk.World(cellar)
    player = tilewalk.Player(world, size=(160, 120), reload=True)
    cellar.write_text(cellar.read_text().replace('"Tom"', '"Thomas"'))

    @world.on("arrived")
    def leave(event):
        if event.actor.name == "Thomas":
            player.quit()

    player.run(ticks=1200)
    assert world.find_actor("Thomas")


def test_a_click_gives_an_order_even_before_the_first_frame_of_a_restored_world(view, finish):
    hero = view.camera.target
    x, y = hero.cell
    view.render()
    view.world.restore(view.world.to_bytes())
    view.click(hero, (80, 60 + 32))
    finish(hero)
    assert hero.cell == (x, y + 1)
