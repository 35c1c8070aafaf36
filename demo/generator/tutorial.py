"""Draws the tutorial's one row of tiles. Usage: python3 -m demo.generator.tutorial"""

from pathlib import Path

from .cat import cat
from .hero import Pose
from .palette import INK, NIGHT, POOL, SHADOW, STONE, WOOD
from .picture import Picture
from .rooms import floorboards
from .things import KEY
from .tileset import CELL

DOOR = "..nnnnnnnn.. .nUUuUUuUun. " + "nUUuUUuUUuun ngggUUuUUuun " + "nUUuUUuUUuun " * 2 + \
       "nUUuUUuUYyun nUUuUUuUOoun " + "nUUuUUuUUuun " * 2 + "ngggUUuUUuun nUuuUuuUuuun nnnnnnnnnnnn"


def _wall() -> Picture:
    picture = Picture(CELL, CELL)
    for row in range(4):
        for x in range(-4 * (row % 2), CELL, 8):
            picture.panel(x, 4 * row, 9, 5, (STONE[1], STONE[1], STONE[2]), STONE[0])
    return picture


def _puddle() -> Picture:
    picture = Picture(CELL, CELL)
    picture.box(0, 0, CELL, CELL, POOL[2])
    for x, y in ((2, 3), (9, 7), (4, 12)):
        picture.box(x, y, 4, 1, POOL[3])
    return picture


def _stairs() -> Picture:
    picture = Picture(CELL, CELL)
    picture.box(0, 0, CELL, CELL, NIGHT)
    for step in range(4):
        picture.box(1 + 4 * step, 1 + 2 * step, 3, 14 - 2 * step, STONE[4 - step])
    return picture


def _doorway(shut: bool) -> Picture:
    leaf, picture = Picture.parse(DOOR), _wall()
    for x, y in leaf.pixels:
        picture.dot(x + 2, y + 3, leaf.at(x, y) if shut or x < 2 else INK if y < 3 else WOOD[min(3, y // 3)])
    return picture


def _key() -> Picture:
    picture = Picture(CELL, CELL)
    picture.oval(8, 13, 6, 2, SHADOW)
    return picture.paste(Picture(CELL, CELL).paste(Picture.parse(KEY), 2, 4).outlined(WOOD[0]))


def tutorial_sheet() -> Picture:
    east = cat("east", Pose()).cut(4, 13, CELL, CELL)
    tiles = (floorboards(1), _wall(), _puddle(), _stairs(), _doorway(True), _doorway(False), _key(), east,
             east.mirrored())
    sheet = Picture(len(tiles) * CELL, CELL)
    for index, tile in enumerate(tiles):
        sheet.paste(tile, index * CELL)
    return sheet


if __name__ == "__main__":
    tutorial_sheet().save(Path(__file__).parents[2] / "examples/two_rooms/tiles.png")
