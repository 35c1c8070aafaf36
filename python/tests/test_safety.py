"""Mistakes raise exceptions, and leave the world usable."""

import gc
import math
import pickle
import threading
import traceback
import weakref

import numpy as np
import pytest

import tilewalk


class Mine(Exception):
    pass


def fail(*given):
    raise Mine


def test_stale_ids(world):
    hero, gone, door = world.spawn_hero(), world.spawn(), world.level.find_thing("door")
    properties = gone.properties
    gone.remove(), door.remove()
    assert world.spawn() != gone and not gone.exists and not door.exists and repr(gone) == "<Actor, removed>"
    for use in [lambda: gone.cell, lambda: door.state, gone.remove, door.remove, gone.wander, lambda: dict(properties),
                lambda: gone.walk_to("exit"), lambda: gone.teleport((1, 1)), lambda: hero.follow(gone),
                lambda: hero.use(door), lambda: setattr(door, "locked", True)]:
        with pytest.raises(tilewalk.Error):
            use()


def test_what_a_restore_leaves_behind(world, island):
    save = world.to_bytes()
    cave = world.load_level(island.parent / "cave.tmx")
    bat = world.spawn(tilewalk.Place(cave, (5, 5)))
    tiles = world.level.map.layer("Sea").tiles
    copy = tiles.copy()
    view = tilewalk.View(world, size=(64, 64))
    view.camera.follow(bat)
    view.render()
    world.restore(save)
    assert np.array_equal(tiles, copy) and not tiles.flags.writeable and not bat.exists
    assert repr(cave) == "<Level, gone>"
    for use in [lambda: cave.map, lambda: cave.at((1, 1)), cave.start, lambda: cave.set_cost((1, 1), 1),
                lambda: cave.place((0, 0)), lambda: world.spawn(tilewalk.Place(cave, (1, 1)))]:
        with pytest.raises(tilewalk.Error):
            use()
    view.pick_thing((32, 32))
    view.render()
    assert view.camera.level == world.level


def test_owners_live_as_long_as_they_are_needed_and_no_longer(island):
    world = tilewalk.World(island, factory={"door": lambda door: door.place()})
    view = tilewalk.Player(world, size=(64, 64)).view
    view.add_hook(lambda drawing, kept=world: None)
    world.on()(lambda event, kept=world: None)
    alive = weakref.ref(world)
    del world
    gc.collect()
    frame = view.render()
    copy = frame.copy()
    del view
    gc.collect()
    assert alive() is None and np.array_equal(frame, copy)


def test_bad_values(world, island):
    hero, endless = world.spawn_hero(), []
    endless.append(endless)
    before = world.state_hash()
    for error, use in [
        (TypeError, lambda: hero.walk_to((1.5, 2))), (TypeError, lambda: hero.use(hero)),
        (TypeError, lambda: world.spawn_hero(sped=1)), (TypeError, lambda: world.spawn(speed="fast")),
        (TypeError, lambda: world.properties.__setitem__("a", None)), (AttributeError, lambda: setattr(hero, "x", 1)),
        (ValueError, lambda: world.properties.__setitem__("a", endless)),
        (OverflowError, lambda: world.properties.__setitem__("a", 2**64)),
        (ValueError, lambda: hero.steer((math.nan, 0))), (ValueError, lambda: world.spawn(crowding="push")),
        (ValueError, lambda: hero.follow(tilewalk.World(island).spawn())),
        (ValueError, lambda: tilewalk.View(world, size=(10**6, 1))), (TypeError, lambda: pickle.dumps(world, 0)),
        (tilewalk.Error, lambda: world.spawn((1, 1), body=(-1, 1e9))), (tilewalk.Error, lambda: world.advance(-1)),
        (tilewalk.Error, lambda: hero.teleport((2**31 - 1, 0))), (tilewalk.Error, lambda: hero.patrol([])),
        (tilewalk.Error, lambda: world.level.at((56, 0))), (tilewalk.Error, lambda: world.restore(b"")),
    ]:
        with pytest.raises(error):
            use()
    assert world.state_hash() == before


def test_far_values_are_harmless(world):
    view = tilewalk.View(world, size=(32, 32), zoom=math.nan)
    far = 1e13

    def draw(drawing):
        drawing.line((-far, -far), (far, far), (1, 2, 3), width=far)
        drawing.polygon([(-far, 0), (far, far), (0, -far)], (1, 2, 3))
        drawing.rectangle((-far / 2, -far / 2, far, far), (9, 9, 9))
        drawing.text("far", (far, far), scale=255)

    view.add_hook(draw)
    view.camera.look_at((far, -far))
    view.camera.shake(far, math.inf)
    world.level.place((far, -far), size=(-far, far), trigger=True)
    world.step()
    assert (view.render()[..., :3] == 9).all()


def test_an_exception_in_the_factory(island):
    with pytest.raises(Mine) as caught:
        tilewalk.World(island, factory={"door": fail})
    assert traceback.extract_tb(caught.tb)[-1].name == "fail"

    world = tilewalk.World(island, factory={"key": fail})
    world.spawn_hero(speed=400).walk_to("cave.tmx:key")
    with pytest.raises(Mine):
        for _ in range(1000):
            world.step()
    world.restore(world.to_bytes())


def test_an_exception_in_a_hook(world):
    view = tilewalk.View(world, size=(64, 64))
    hook = view.add_hook(fail)
    with pytest.raises(Mine):
        view.render()
    view.remove_hook(hook)
    assert np.array_equal(view.render(), tilewalk.View(world, size=(64, 64)).render())


def test_an_exception_ends_play(world):
    with pytest.raises(Mine):
        tilewalk.play(world, hooks={"Sea": fail}, size=(64, 64), ticks=600)
    world.on("arrived")(fail)
    with pytest.raises(Mine):
        tilewalk.play(world, size=(64, 64), ticks=600)
    assert world.tick < 600


@pytest.mark.parametrize("misdeed", [
    lambda world, save: world.step(), lambda world, save: world.restore(save), lambda world, save: world.reload(),
    lambda world, save: tilewalk.View(world).render(), lambda world, save: tilewalk.play(world),
])
def test_callbacks_cannot_drive_their_world(island, misdeed):
    world = tilewalk.World(island, factory={"key": lambda key: misdeed(world, save)})
    world.spawn_hero()
    save = world.to_bytes()
    with pytest.raises(RuntimeError, match="a callback cannot"):
        world.load_level(island.parent / "cave.tmx").start()
    world.on()(lambda event: misdeed(world, save))
    with pytest.raises(RuntimeError, match="a callback cannot"):
        for _ in range(600):
            world.step()


@pytest.mark.parametrize("misdeed", [
    lambda view: view.world.step(), lambda view: view.world.spawn(), lambda view: view.render(),
    lambda view: view.add_hook(print), lambda view: view.remove_hook(1), lambda view: view.camera.pan((1, 1)),
    lambda view: view.hook_kind("door", None), lambda view: view.world.actors[0].remove(),
])
def test_hooks_cannot_change_anything(world, misdeed):
    view = tilewalk.View(world, size=(64, 64))
    view.add_hook(lambda drawing: misdeed(view))
    with pytest.raises(RuntimeError, match="being drawn"):
        view.render()


def test_loans_end_with_their_call(island):
    kept = []
    view = tilewalk.View(tilewalk.World(island, factory={"door": kept.append}), size=(64, 64))
    view.add_hook(kept.append)
    view.render()
    blueprint, drawing = kept
    for use in (blueprint.place, lambda: drawing.sightings, lambda: drawing.text("late", (0, 0))):
        with pytest.raises(RuntimeError, match="only as long as"):
            use()


def test_a_world_that_did_not_load(island):
    kept = []
    with pytest.raises(Mine):
        tilewalk.World(island, factory={"door": lambda door: fail(kept.append(door.place()))})
    with pytest.raises(RuntimeError, match="did not load"):
        kept[0].state


def test_another_thread_is_kept_out_during_a_callback(world):
    refusals = []

    def intrude():
        with pytest.raises(RuntimeError, match="another thread") as caught:
            world.spawn()
        refusals.append(caught)

    def hook(drawing):
        thread = threading.Thread(target=intrude)
        thread.start()
        thread.join()

    view = tilewalk.View(world, size=(64, 64))
    view.add_hook(hook)
    view.render()
    assert len(refusals) == 1
