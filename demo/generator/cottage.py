"""The cottage from outside. Its door is a placeable, which goes in the third column."""

import math
from itertools import product

from .noise import chance
from .palette import CLOTH, INK, PLASTER, ROOF, SHADOW, STONE, WOOD, Color, faded, shade
from .picture import Picture
from .stones import masonry
from .tileset import CELL

SIZE = (6 * CELL, 7 * CELL)
DOOR_X = 40
EAVES = 80

WINDOW = """
.bbb111111111111bbb.
.bdb1UUWU55UUUU1bdb.
.bcb1UWUU54UUWu1bcb.
.bdb1WUUu54UWuu1bdb.
.bcb155555444441bcb.
.bdb1UUuu54Uuuu1bdb.
.bcb1Uuun54uuun1bcb.
.bbb1upnR54nWdn1bbb.
...dpPpdRQRdWyWpd...
...cdpcdcRcdcWpPpc..
...1c44c4444c44c1...
...12222222222221...
"""
ATTIC_WINDOW = """
...111111...
..15555441..
.15UW54UU41.
15UWU54UWu31
155555444431
15UUu54Uuu31
14Uuu54uun31
.14un43nn31.
..14333331..
...111111...
"""
LANTERN = "..#.. .###. #yYy# #YWY# #OyO# .###."
IVY = ".ed.. eddc. .dcb. ..ed. .eddc ed.cb dcc.. .bed. .eddc edccb ddcb. .cbed eddcc dccbb"


def _shingle(x: int, y: int, light: float) -> Color:
    """Rows of round-ended tiles."""
    row, down = divmod(y, 5)
    column, across = divmod(x + row % 2 * 3, 6)
    gap = down == 4 or (across == 0 and down > 1) or (across == 5 and down == 3)
    wear = 0.16 * (chance(column, row, 4) > 0.8) - 0.14 * (chance(column, row, 5) > 0.88)
    return shade(ROOF, light - 0.2 if gap else light + wear + 0.16 * (down == 3 and across < 4))


def _roof() -> Picture:
    roof = Picture(*SIZE)
    for y in range(36, EAVES):
        inset = round(11 * ((EAVES - y) / 44)**0.8)
        for x in range(2 + inset, 94 - inset):
            hip = 0.16 * (x < 6 + inset) - 0.2 * (x > 88 - inset)
            roof.dot(x, y, _shingle(x, y, 0.68 - (y - 36) / 260 + hip))
    for x in range(12, 84):
        for y, step in enumerate((5, 4, 3, 1)):
            roof.dot(x, 33 + y, ROOF[max(0, step - 2 * (x % 6 == 5))])
    return roof.outlined(ROOF[0])


def _beam(picture: Picture, x: int, y: int, width: int, height: int) -> None:
    picture.box(x, y, width, height, WOOD[1])
    picture.box(x, y, width - 1, height - 1, WOOD[2])


def _walls() -> Picture:
    walls = Picture(*SIZE)
    for x, y in product(range(6, 90), range(EAVES, 109)):
        walls.dot(x, y, masonry(x, y + 1) if y > 102 else PLASTER[2 + (chance(x // 2, y, 2) > 0.05)])
    for x in (6, 27, 50, 87):
        _beam(walls, x, EAVES, 3, 23)
    _beam(walls, 6, 101, 84, 2)
    walls.box(6, EAVES, 84, 4, SHADOW)
    for x in (8, 60):
        walls.paste(Picture.parse(WINDOW), x, 87)
    walls.oval(DOOR_X, 93, 9, 7.5, WOOD[1])
    walls.box(DOOR_X - 9, 93, 18, 16, WOOD[1])
    walls.box(DOOR_X - 7, 92, 14, 17, INK)
    walls.paste(Picture.parse(LANTERN), 53, 88)
    return walls.outlined(INK).paste(Picture.parse(IVY), 85, 95).paste(Picture.parse(IVY).mirrored(), 83, 84)


def _gable() -> Picture:
    """It juts out over the door, under two slopes of its own."""
    gable = Picture(*SIZE)
    for dx in range(-22, 22):
        x, top = DOOR_X + dx, 56 + round(abs(dx + 0.5) * 1.15)
        for y in range(max(top - 12, 44 + round(abs(dx + 0.5) * 1.5)), top):
            gable.dot(x, y, _shingle(y, abs(dx), 0.84 if dx < 0 else 0.36))
        gable.box(x, top, 1, EAVES + 2 - top, PLASTER[3])
        gable.box(x, EAVES, 1, 2, WOOD[2])
        gable.box(x, top + 3, 1, min(3, EAVES - 1 - top), SHADOW)
        for dy, color in enumerate((WOOD[4], WOOD[3], WOOD[1])):
            gable.dot(x, top + dy, color)
    return gable.paste(Picture.parse(ATTIC_WINDOW), DOOR_X - 6, 68).outlined(ROOF[0])


def _chimney() -> Picture:
    chimney = Picture(*SIZE).paste(Picture.shaded(11, 19, masonry), 67, 28)
    chimney.box(75, 28, 3, 19, SHADOW)
    chimney.box(66, 23, 13, 6, STONE[4])
    chimney.box(66, 27, 13, 2, STONE[2])
    chimney.box(68, 24, 9, 2, STONE[0])
    return chimney.outlined(INK)


def cottage(frames: int = 8) -> list[Picture]:
    house = Picture(*SIZE)
    house.box(8, 84, 87, 28, SHADOW)
    house.paste(_walls()).paste(_roof()).paste(_gable())
    house.box(70, 38, 12, 12, SHADOW)
    house.paste(_chimney())
    house.paste(Picture.parse("h" + "k" * 16 + "h h" + "j" * 16 + "h " + "h" * 18), DOOR_X - 9, 109)
    return [_smoking(house, frame / frames) for frame in range(frames)]


def _smoking(house: Picture, phase: float) -> Picture:
    picture = Picture(*SIZE).paste(house)
    for puff in range(3):
        age = (phase + puff) / 3
        picture.oval(72 + 9 * age**2 + math.sin(7 * age), 22 - 18 * age, 2.5 + 3 * age, 2 + 2.5 * age,
                     faded(CLOTH[3], int(230 - 200 * age)))
    return picture
