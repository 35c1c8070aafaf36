"""High ground. Rock is painted first, then a plateau over all but its southern rows, which are left as the face."""

import math

from .corners import FULL, Patch, Terrain
from .land import blades, turf
from .noise import chance, swell
from .palette import CLEAR, GRASS, INK, NIGHT, ROCK, SHADOW, Color, Ramp, faded, shade
from .picture import Picture
from .stones import stone
from .tileset import CELL, SOLID


def _crag(patch: Patch, x: int, y: int) -> float:
    """The light on a wall of leaning columns. They run on from tile to tile, but crack in different places."""
    shifted = (x + round(1.4 * swell(x / 8, y / 4, 6, 2))) % CELL
    column, across = divmod(shifted, 6)
    if across == 0:
        return -0.3
    crack = 2 + int(12 * chance(column, patch.seed, patch.corners))
    ledge = {-1: -0.12, 0: -0.3, 1: 0.26, 2: 0.12}.get(y - crack - (across > 3), 0)
    return 0.16 - 0.055 * across + ledge


def rock_face(patch: Patch, x: int, y: int, colors: Ramp = ROCK) -> Color:
    def depth(dx: int, dy: int) -> float:
        return patch.depth(x + dx, y + dy, 0.6) + 0.6 + 1.2 * swell((x + dx) / 4, (y + dy) / 4, 3, 4)

    if depth(0, 0) < 0:
        return SHADOW if max(depth(-2, -1), depth(0, -2)) >= 0 else CLEAR
    if min(depth(0, 1), depth(1, 0), depth(-1, 0), depth(0, -1)) < 0:
        return colors[0]
    facing = (patch.depth(x + 1, y) - patch.depth(x - 1, y)) / 2
    return shade(colors, 0.56 + 0.12 * facing + _crag(patch, x, y) - 0.15 * (depth(0, 4) < 0))


def _plateau(patch: Patch, x: int, y: int) -> Color:
    def top(dx: int, dy: int) -> bool:
        return patch.depth(x + dx, y + dy, 0.6, 5) + blades(x + dx, y + dy) > 2.4

    if patch.corners == FULL:
        return turf(patch, x, y, 4)
    if top(0, 0):
        if not top(0, 1):
            return GRASS[2]
        return turf(patch, x, y, 4) if top(-1, 0) and top(1, 0) and top(0, -1) and top(0, 2) else GRASS[5]
    if top(0, -1):
        return GRASS[1]
    return GRASS[0] if top(0, -2) else faded(ROCK[0], 110) if top(0, -3) or top(0, -4) else CLEAR


def stairs() -> Picture:
    """Steps up a face two cells high, in the middle column of three."""
    picture = Picture(3 * CELL, 2 * CELL)
    for y in range(1, 28):
        picture.box(15, y, 18, 1, ROCK[(5, 5, 4, 2, 1)[(y - 1) % 5]])
    picture.box(15, 3, 3, 25, SHADOW)
    for x in (12, 33):
        for y in range(1, 26, 7):
            picture.paste(Picture.shaded(3, 7, lambda u, v: ROCK[(5, 4, 4, 4, 3, 3, 1)[v] - u // 2]), x, y)
    return picture.outlined(ROCK[0])


def cave_mouth() -> Picture:
    """An arch of boulders in a face two cells high, around the middle column of three."""
    picture = Picture(3 * CELL, 2 * CELL)
    picture.oval(25, 28, 18, 4, SHADOW)
    picture.oval(24, 16, 14, 13, NIGHT)
    for y, color in ((14, NIGHT), (21, INK), (24, ROCK[0]), (27, ROCK[1]), (29, ROCK[2]), (31, ROCK[3])):
        picture.box(13, y, 22, 32 - y, color)
    for seed, degrees in enumerate((47, 133, 23, 157, 69, 111, 0, 180, 90)):
        turn = math.radians(degrees)
        lump = (24 + 14 * math.cos(turn), 26 - 21 * math.sin(turn), 5.4 - math.sin(turn), 6 - 1.6 * math.sin(turn))
        picture.paste(stone((picture.width, picture.height), lump, seed, 0.45 * (60 < degrees < 140), ROCK))
    return picture.paste(Picture.parse("edeedc.ed dc.dc..dc d..c....c c..d..... ...c....."), 15, 5)


def side_steps() -> Picture:
    picture = Picture(CELL, CELL)
    for step in range(3):
        picture.box(1 + 4 * step, 1 + step, 4, 13 - step, ROCK[2])
        picture.box(1 + 4 * step + (step > 0), 1 + step, 4 - (step > 0), 10, ROCK[5 - step // 2])
    return picture.outlined(ROCK[0])


ROCK_FACE = Terrain("Rock", ROCK[3], rock_face, lambda _: SOLID, fillings=0)
PLATEAU = Terrain("Plateau", GRASS[4], _plateau, lambda corners: {"walkable": True, "cost": 2} if corners == 4 else {})
