"""Makes the manual's pictures from Tilewalk's frames. Usage: PYTHONPATH=build/python python3 -m demo.generator.film"""

import math
from collections.abc import Callable, Iterator
from pathlib import Path

import numpy as np
from PIL import Image

import tilewalk

ROOT = Path(__file__).parents[2]
SIZE = (464, 224)
ISLAND_CENTRE = (536, 416)
SCALE = 2
TICKS_A_FRAME = 3
UNCHANGED = 255  # The index that lets the frame before show through.


def mark_route(drawing: tilewalk.Drawing, camera: tilewalk.Camera, hero: tilewalk.Actor) -> None:
    width, height = hero.level.map.tile_size
    for x, y in hero.route:
        middle_x, middle_y = camera.to_screen(((x + 0.5) * width, (y + 0.5) * height))
        drawing.rectangle((middle_x - 2, middle_y - 2, 4, 4), (51, 36, 59, 255))
        drawing.rectangle((middle_x - 1, middle_y - 1, 2, 2), (255, 250, 225, 255))


def reflect(drawing: tilewalk.Drawing) -> None:
    for seen in drawing.sightings:
        if seen.actor:
            sway = round(math.sin(drawing.seconds * 4))
            drawing.figure(seen, offset=(sway, 12), upside_down=True, tint=(240, 245, 255, 150))


def walk_home() -> Iterator[Image.Image]:
    """From the pier to the cottage, through its door and to the hearth. The camera stands still, to save bytes."""
    world = tilewalk.World(ROOT / "demo/island.tmx")
    hero, door = world.spawn_hero(at=(23, 30)), world.level.find_thing("Cottage door")
    assert door is not None
    view = tilewalk.View(world, size=SIZE)
    view.camera.look_at(ISLAND_CENTRE)
    view.add_hook(reflect, after="Shallows")
    view.add_hook(lambda drawing: mark_route(drawing, view.camera, hero), after="Details")

    def film_until(done: Callable[[], bool]) -> Iterator[Image.Image]:
        while not done():
            yield Image.fromarray(view.render()).convert("RGB")
            for _ in range(TICKS_A_FRAME):
                if any(event.type == "warped" and event.actor == hero for event in world.step()):
                    view.camera.follow(hero)

    def pause(ticks: int) -> Iterator[Image.Image]:
        end = world.tick + ticks
        return film_until(lambda: world.tick >= end)

    yield from pause(30)
    hero.use(door)
    yield from film_until(lambda: hero.idle)
    yield from pause(24)  # The door swings open.
    hero.walk_to("house:7,5")
    yield from film_until(lambda: hero.idle)
    yield from pause(60)


def save_gif(frames: list[Image.Image], file: Path) -> None:
    """All frames share a palette, and each holds only the pixels that have changed."""
    colors = np.unique(np.concatenate([np.asarray(frame).reshape(-1, 3) for frame in frames[::20]]), axis=0)
    palette = Image.fromarray(colors[np.newaxis]).quantize(UNCHANGED)
    indexed = [np.asarray(frame.quantize(palette=palette, dither=Image.Dither.NONE)) for frame in frames]
    changes = [indexed[0], *(np.where(now == before, UNCHANGED, now) for before, now in zip(indexed, indexed[1:]))]
    first, *rest = (Image.fromarray(each.astype(np.uint8).repeat(SCALE, 0).repeat(SCALE, 1)) for each in changes)
    for picture in (first, *rest):
        picture.putpalette(palette.getpalette() or [])
    first.save(file, save_all=True, append_images=rest, duration=1000 * TICKS_A_FRAME // 60, loop=0, disposal=1,
               transparency=UNCHANGED, optimize=False)


def two_rooms() -> Image.Image:
    """The tutorial's maps side by side, with the hero at the start."""
    world = tilewalk.World(ROOT / "examples/two_rooms/hall.tmx")
    world.spawn_hero()
    hall = tilewalk.View(world, size=(384, 288), zoom=2).render()
    cellar = tilewalk.View(tilewalk.World(ROOT / "examples/two_rooms/cellar.tmx"), size=(384, 288), zoom=2).render()
    return Image.fromarray(np.hstack([hall, np.zeros_like(hall[:, :24]), cellar]))


if __name__ == "__main__":
    save_gif(list(walk_home()), ROOT / "docs/demo.gif")
    two_rooms().save(ROOT / "docs/two_rooms.png", optimize=True)
