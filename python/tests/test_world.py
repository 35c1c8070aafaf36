import shutil
from pathlib import Path

import numpy as np
import pytest

import tilewalk


def test_walking_across_maps(world, finish):
    hero = world.spawn_hero(speed=400)
    assert repr(hero) == f"<Actor 'hero' at {hero.cell}>" and world.find_actor("hero") == hero
    start = tilewalk.Place(hero.level, hero.cell)
    hero.walk_to("cave.tmx:key")
    types = finish(hero)
    assert "warped" in types and types[-1] == "arrived" and hero.level.file.name == "cave.tmx"
    hero.walk_to(start)
    finish(hero)
    assert (hero.level, hero.cell) == start
    with pytest.raises(tilewalk.Error, match='did you mean "Lighthouse"'):
        hero.walk_to("Lighthuse")


def test_orders(world, finish):
    hero, friend = world.spawn_hero(), world.spawn(name="friend", crowding="ignore", facing="left")
    assert friend.facing == "west"
    x, y = hero.position
    hero.running = True
    hero.steer((1, 0))
    world.advance(0.1)
    assert world.tick == 6 and hero.position[0] > x and hero.facing == "east" and hero.running
    hero.stop()
    hero.teleport(world.find_actor("Rosa").cell)
    friend.follow(hero)
    for _ in range(1500):
        world.step()
    assert np.hypot(*np.subtract(friend.cell, hero.cell)) < 3
    for order in (lambda: friend.wander(radius=2), lambda: friend.patrol([hero.cell, friend.cell])):
        friend.stop()
        order()
        assert not friend.idle


def test_a_swimmer(world):
    assert world.level.at((0, 0))[:3:2] == (True, "water")
    assert world.spawn((0, 0), terrain={"water": 2}).cell == (0, 0)
    assert world.spawn((0, 0)).cell != (0, 0)


def test_doors_and_handlers(world, finish):
    hero, door = world.spawn_hero(speed=400), world.level.find_thing("door")
    states = []
    world.on("state_changed")(lambda event: states.append(event.thing.state))
    door.locked = True
    hero.use(door)
    assert finish(hero)[-1] == "used" and door.state == "closed"
    door.locked = False
    hero.use(door)
    for _ in range(120):
        world.step()
    assert states == ["opening", "open"]
    assert repr(door) == f"<Thing 'Cottage door' at {door.cell}, open>"
    with pytest.raises(tilewalk.Error, match="did you mean"):
        door.state = "opne"
    with pytest.raises(ValueError, match="arrived"):
        world.on("arived")


def test_the_factory(island):
    world = tilewalk.World(island, factory={
        "door": lambda door: door.place(state="open", locked=True),
        "fisher": lambda fisher: fisher.spawn(name=fisher.object.name.upper()),
        "child": lambda child: None,
    })
    door = world.level.find_thing("door")
    assert (door.state, door.locked) == ("open", True)
    assert world.find_actor("OLD FINN") and not world.find_actor("Pip")


def test_placing_and_editing(world, island):
    hero, level = world.spawn_hero(), world.level
    x, y = cell = hero.cell
    rug = level.place((x * 16, y * 16), size=(16, 16), name="rug", trigger=True)
    assert ("entered", hero, rug, "") in world.step()
    assert level.at(cell).actors == [hero] and rug in level.at(cell).things
    lamp = level.place((0, 32), tileset=island.parent / "things.tsx", kind="lamp", state="lit")
    assert (lamp.class_name, lamp.state) == ("lamp", "lit")
    level.set_cost(cell, 7)
    level.set_solid(cell, True)
    assert level.at(cell)[:2] == (True, 7) and hero.cell != cell
    level.set_tile((0, 0), "Sea", 0)
    assert level.map.layer("Sea").tiles[0, 0] == 0


def test_a_world_from_an_edited_map(island):
    map = tilewalk.Map(island)
    map.layer("Sea").tiles[0, 0] = 0
    assert tilewalk.World(map).level.at((0, 0)).terrain == ""


def test_properties_come_through_a_save(world, tmp_path):
    values = {"text": "é", "count": -2**63, "share": 0.5, "done": True, "tint": tilewalk.Color(1, 2, 3),
              "friend": tilewalk.ObjectRef(4), "bag": [1, {"deep": [False]}]}
    hero = world.spawn_hero()
    for owner in (world, hero):
        for name, value in values.items():
            owner.properties[name] = value
    world.save(tmp_path / "game.save")
    hero.remove()
    assert world.restore(tmp_path / "game.save") == []
    assert repr(sorted(hero.properties.items())) == repr(sorted(values.items())) and world.properties == values
    world.properties["mixed"] = (np.int8(3), np.float32(0.5), np.True_, Path("a"))
    assert repr(world.properties["mixed"]) == repr([3, 0.5, True, Path("a")])


def test_a_restored_world_goes_on_the_same(world, island):
    world.spawn_hero().walk_to("exit")
    world.advance(0.2)
    twin = tilewalk.World(island)
    twin.restore(world.to_bytes())
    before = world.state_hash()
    for _ in range(60):
        world.step(), twin.step()
    assert world.state_hash() == twin.state_hash() != before
    with pytest.raises(tilewalk.Error):
        world.restore(world.to_bytes()[:-1])
    assert world.state_hash() == twin.state_hash()


def test_reloading_runs_the_factory_for_new_objects(island, tmp_path):
    file = Path(shutil.copytree(island.parent, tmp_path / "demo"), "island.tmx")
    made = []
    world = tilewalk.World(file, factory={"ghost": lambda ghost: made.append(ghost.spawn())})
    ghost = '<object id="999" name="Boo" type="ghost" x="376" y="424"/>'
    file.write_text(file.read_text().replace("</objectgroup>", ghost + "</objectgroup>"))
    world.reload()
    assert [actor.name for actor in made] == ["Boo"]


def test_the_route_ahead_shortens(world, finish):
    hero = world.spawn_hero()
    x, y = hero.cell
    hero.walk_to((x, y + 3))
    world.step()
    assert hero.route[-3:] == [(x, y + 1), (x, y + 2), (x, y + 3)]
    while hero.cell != (x, y + 3):
        world.step()
    assert hero.route == [(x, y + 3)]
    finish(hero)
    assert hero.route == []
