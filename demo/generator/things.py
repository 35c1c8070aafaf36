"""Placeables: things with states. Each is two cells high and stands on the lower one."""

import math

from .markup import Properties
from .palette import CLOTH, GOLD, INK, SHADOW, WOOD, faded
from .picture import Picture
from .tileset import CELL, Box, Tileset

SIZE = (CELL, 2 * CELL)
WHOLE_CELL: Box = (0, CELL, CELL, CELL)
FLAT_KINDS = ("door", "key")  # The hero steps into their cells, and must not vanish behind them.

DOOR_LEAF = """
....nnnnnn....
..nnUUuUUunn..
.nUUnnnnnnUun.
.nUnYYnyYynun.
nUUnYynyyOnuun
nUUnnnnnnnnuun
nUUnyynyOOnuun
nUUnnnnnnnnuun
nUUuUUuUUuUuun
ngggUUuUUuUuun
nUUuUUuUUuUuun
nUUuUUuUUuYyun
nUUuUUuUUuOoun
nUUuUUuUUunuun
nUUuUUuUUuUuun
nUUuUUuUUuUuun
ngggUUuUUuUuun
nUUuUUuUUuUuun
nuUuuUuuUuuuun
nuuuuuuuuuuuun
nnnnnnnnnnnnnn
"""
CHEST_BODY = """
1yO222yy222Oo1
1yO33yYyO33Oo1
1yO33y##O33Oo1
1yO333OO333Oo1
1Oo22222222oo1
.111111111111.
"""
# From shut to wide open. Each sits on the body.
CHEST_LIDS = (
    "..1111111111.. .1YyRQQQQRyO1. 1YyRRRRRRRRyO1 1yORRRRRRRROo1 1yOrrrrrrrrOo1 1ooqqqyyqqqoo1 11111111111111",
    "..1111111111.. .1YyRQQQQRyO1. 1yORRRRRRRROo1 1yOrrrrrrrrOo1 1ooqqqyyqqqoo1 11111111111111 1#oOyYYYYyOo#1 "
    "11111111111111",
    ".111111111111. 1yORRRRRRRROo1 1ooqqqyyqqqoo1 11111111111111 .1qqqqqqqqqq1. .1qqqqqqqqqq1. 1##oOyYyOyo##1 "
    "1oOyYyOyYyOOo1 11111111111111",
    "..1111yy1111.. .1OOOOOOOOOo1. 1Oqqqqqqqqqqo1 1Oqrrrrrrrrqo1 1Oqrrrrrrrrqo1 1Oqrrrrrrrrqo1 1oqqqqYyqqqqo1 "
    "11111yYyO11111 1#oOYyOUyYOo#1 1oyYyRyYyOyyO1 11111111111111",
)
KEY = ".YYy........ Yy.yO....... y...OYYyyyyO yO.OOoooOoOo .OOo....O.O. ........o.o."
GLINTS = ("W", ".Y. YWY .Y.", "..Y.. ..W.. YWWWY ..W.. ..Y..")
LAMP_SHADE = "...wwwV... ..wWwwVV.. ..wWwwVV.. .wWwwwwVV. .wWwwwwVV. wWwwwwwVVV rRrRrRrqrq"
LAMP_STAND = "..Oo.. " + "..42.. " * 4 + ".4432. " + "..42.. " * 5 + ".4432. 443322"


def _door(swing: float) -> Picture:
    """The leaf turns inwards on its left edge, and shows the lit floor."""
    leaf = Picture.parse(DOOR_LEAF)
    doorway = Picture(leaf.width, leaf.height)
    for x, y in leaf.pixels:
        doorway.dot(x, y, INK if y < 9 else WOOD[min(4, (y - 8) // 3)])
    width = max(3, round(leaf.width * math.cos(swing * math.pi / 2)))
    for x, y in leaf.pixels:
        if x < width and (color := leaf.at(x * (leaf.width - 1) // (width - 1), y + round(swing * x * 0.6)))[3]:
            doorway.dot(x, y, color)
            doorway.dot(x, y, faded(INK, round(70 * swing)))
    return Picture(*SIZE).paste(doorway, 1, 8)


def _glint(picture: Picture, x: int, y: int, age: int) -> Picture:
    """A star that grows and shrinks while `age` runs from 0 to 4."""
    size = 2 - abs(age - 2)
    return picture.paste(Picture.parse(GLINTS[size]), x - size, y - size) if size >= 0 else picture


def _chest(lid: str) -> Picture:
    picture = Picture(*SIZE)
    picture.oval(8.5, 29, 8, 3, SHADOW)
    chest = Picture.parse(lid + CHEST_BODY)
    return picture.paste(chest, 1, 30 - chest.height)


def _key(frame: int) -> Picture:
    picture = Picture(*SIZE)
    picture.oval(8, 28, 6, 2, SHADOW)
    picture.paste(Picture(*SIZE).paste(Picture.parse(KEY), 2, 18 + frame // 5).outlined(WOOD[0]))
    return _glint(_glint(picture, 3, 18, frame), 12, 20, frame - 4)


def _lamp(glow: float) -> Picture:
    lamp = Picture(*SIZE).paste(Picture.parse(LAMP_STAND), 5, 15).paste(Picture.parse(LAMP_SHADE), 3, 8).outlined(INK)
    picture = Picture(*SIZE)
    if not glow:
        picture.oval(9, 28, 6, 2.5, SHADOW)
        return picture.paste(lamp)
    for reach in (glow, glow - 0.2):
        picture.oval(8, 11, 8 * reach, 10 * reach, faded(GOLD[2], 60))
        picture.oval(8, 27, 8 * reach, 4.5 * reach, faded(GOLD[2], 70))
    return picture.paste(lamp.recolored(dict(zip(CLOTH[1:], (GOLD[2], GOLD[3], CLOTH[3])))))


def things_tileset() -> Tileset:
    things = Tileset("things", 10, SIZE)

    def add(kind: str, state: str, frames: list[Picture], shape: Box | None, period: int = 90, **links: str) -> None:
        properties: Properties = {"flat": True} if kind in FLAT_KINDS else {}
        things.state(kind, state, frames, {**properties, **links}, period).shape = shape

    swings = [_door(swing) for swing in (0.3, 0.5, 0.7)]
    add("door", "closed", [_door(0)], WHOLE_CELL, on_use="opening")
    add("door", "opening", swings, WHOLE_CELL, next="open")
    add("door", "open", [_door(0.9)], None, on_use="closing")
    add("door", "closing", swings[::-1], WHOLE_CELL, next="closed")
    chest: Box = (1, 19, 14, 11)
    add("chest", "closed", [_chest(CHEST_LIDS[0])], chest, on_use="opening")
    add("chest", "opening", [_chest(lid) for lid in CHEST_LIDS[1:]], chest, 120, next="open")
    add("chest", "open", [_glint(_chest(CHEST_LIDS[-1]), 9, 19, age) for age in range(6)], chest, 140)
    foot: Box = (4, 22, 8, 7)
    add("lamp", "unlit", [_lamp(0)], foot, on_use="lit")
    add("lamp", "lit", [_lamp(1), _lamp(0.94)], foot, 400, on_use="unlit")
    add("key", "glinting", [_key(frame) for frame in range(10)], None, 110)
    things.start_row()
    things.place_frames()
    return things
