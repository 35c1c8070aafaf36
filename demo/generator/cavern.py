"""The cave's rock, its pool, and what gives light there."""

import math
from functools import partial

from .cliffs import rock_face
from .corners import FULL, Patch, Terrain
from .landmarks import flames
from .markup import Properties
from .noise import chance, swell
from .palette import CAVE, CLEAR, FOAM, GOLD, INK, NIGHT, POOL, SHADOW, Color, Ramp, faded
from .picture import Picture, over
from .tileset import CELL, SOLID, WATERY

SCONCE = "#4433# .#32#. .#jh#. .#32#. .#32#. ..##.."
TOADSTOOLS = """
...nnnn......
..nUWUUn.....
.nUUUUWun....
.nWUUuuun.nn.
..nnkjnn.nUWn
....kj...nuun
.nn.kj....kj.
nUWn~~~...kj~
.kj~.........
"""
RUBBLE = ("..ih..... .ihhg.... .ggg~.ih. ......gg~", "ih...... gg~..... ....ih.. ...ihhg. ...ggg~~")


def floor(seed: int) -> Picture:
    def grit(x: int, y: int) -> Color:
        for dy, color in ((0, CAVE[4]), (1, CAVE[2])):
            if chance(x // 3, y - dy, seed) < 0.012 * (seed % 4) and y - dy in range(CELL - 1):
                return over(faded(color, 150), CAVE[3])
        return CAVE[3]

    return Picture.shaded(CELL, CELL, grit)


def _damp(patch: Patch, x: int, y: int) -> Color:
    depth = patch.depth(x, y, 1.5) + 2 * swell(x / 2, y / 2, 8, 8)
    return faded(CAVE[1], 110) if depth > 0 else CLEAR


def _roof(patch: Patch, x: int, y: int) -> Color:
    depth = patch.depth(x, y, 0.6) + 1.2 * swell(x / 4, y / 4, 3, 4)
    if patch.corners == FULL or depth > 6:
        return NIGHT
    return CLEAR if depth < -0.6 else CAVE[0 if depth < 0.4 else 4 if depth < 1.5 else 2 if depth < 3.5 else 0]


def _pool(patch: Patch, x: int, y: int) -> Color:
    depth = patch.depth(x, y)
    if depth < -1:
        return CAVE[4] if depth > -2.4 else CLEAR
    if patch.depth(x, y - 4) < -1:
        return CAVE[1 + (x % 4 > 0 and patch.depth(x, y - 2) < -1)]
    if min(depth, patch.depth(x, y - 4)) < 0.2 + 0.8 * math.sin(math.tau * (patch.phase + x / CELL)):
        return POOL[4]
    return POOL[3] if depth < 4 else _drip(patch, x, y, 2)


def _drip(patch: Patch, x: int, y: int, tone: int) -> Color:
    """Still water. On a few tiles, a ring spreads."""
    age = (patch.phase + patch.seed * 3 / 8) % 1
    ring = abs(math.hypot(x - 7.5, 2 * (y - 7.5)) - 1 - 7 * age) < 0.8
    return POOL[tone + (ring and patch.corners == FULL and patch.seed in (3, 4)) * (1 + (age < 0.5))]


def _deep(patch: Patch, x: int, y: int) -> Color:
    depth = patch.depth(x, y, 1.5) + math.sin(math.tau * (patch.phase + y / 8))
    return _drip(patch, x, y, 1) if depth > 2 else faded(POOL[1], 128) if depth > -4 else CLEAR


def _rock_rules(corners: int) -> Properties:
    return SOLID if corners >= 2 else {}


def _pool_rules(corners: int) -> Properties:
    return WATERY if corners >= 2 else {}


def _shard(lean: float, height: int, colors: Ramp) -> Picture:
    shard = Picture(CELL, 2 * CELL)
    for rise in range(height):
        half = min(2, (height - rise + 1) // 2)
        for dx in range(-half, half):
            tip = rise > height - 5
            shard.dot(8 + dx + lean * rise, 28 - rise, colors[(4, 3, 2, 1)[dx + 2] + (tip and dx < 1)])
    return shard.outlined(colors[0])


def crystals(colors: Ramp, height: int, phase: float) -> Picture:
    picture = Picture(CELL, 2 * CELL)
    picture.oval(8, 28, 8, 3.5, faded(colors[3], 70))
    for x, y, lean, part in ((0, -1, 0.06, 1), (-3, 0, -0.2, 0.6), (3, 1, 0.25, 0.45)):
        picture.paste(_shard(lean, round(height * part), colors), x, y)
    if reach := {1: 1, 2: 2, 3: 1}.get((int(8 * phase) + height) % 8, 0):
        picture.box(7 - reach, 31 - height, 2 * reach + 1, 1, FOAM)
        picture.box(7, 31 - height - reach, 1, 2 * reach + 1, FOAM)
    return picture


def stalagmite(height: int) -> Picture:
    picture = Picture(CELL, 2 * CELL)
    picture.oval(9, 28, 7, 3, SHADOW)
    for centre, base, tall in ((7, 28, height), (11, 29, height // 2)):
        cone = Picture(CELL, 2 * CELL)
        for rise in range(tall):
            half = 1 + round(tall / 5.5 * (1 - rise / tall)**1.3) - (rise == 0)
            for dx in range(-half, half):
                cone.dot(centre + dx, base - rise, CAVE[(5 if dx < -half / 3 else 4 if dx < half / 3 else 2)
                                                        - ((rise + dx // 3) % 6 == 2)])
        picture.paste(cone.outlined(CAVE[0]))
    return picture


def stepping_stone(seed: int) -> Picture:
    stone = Picture(CELL, CELL)
    stone.oval(8, 9, 6.5 - seed, 5, CAVE[2])
    stone.oval(8, 7, 6.5 - seed, 4.5, CAVE[5])
    stone.oval(8.5, 7.5, 6 - seed, 4, CAVE[4])
    return stone.outlined(CAVE[0]).outlined(POOL[4])


def torch(phase: float) -> Picture:
    picture = Picture(CELL, 2 * CELL).paste(Picture.parse(SCONCE), 5, 19)
    flames(picture, 8, 18.5, phase, 11)
    return picture


def glow(color: Color, cells: int, phase: float = 0) -> Picture:
    """Rings of light, to lay over everything."""
    picture = Picture(cells * CELL, cells * CELL)
    middle = picture.width / 2
    for part in (1, 0.72, 0.46, 0.24):
        radius = (middle - 2) * part + math.sin(math.tau * phase)
        picture.oval(middle, middle, radius, radius * 0.9, faded(color, 26))
    return picture


def daylight() -> Picture:
    """It falls in through a passage in the middle column of three."""
    picture = Picture(3 * CELL, 4 * CELL)
    for step in range(6):
        picture.oval(24, 64, 20 - 1.6 * step, 60 - 9 * step, faded(GOLD[3], 30 + 8 * step))
    return picture


FACE = Terrain("Rock", CAVE[2], partial(rock_face, colors=(INK, *CAVE[:5])), _rock_rules, fillings=0)
ROOF = Terrain("Dark", CAVE[0], _roof, _rock_rules, variants=2, fillings=0)
DAMP = Terrain("Damp", CAVE[2], _damp, lambda _: {}, variants=2, fillings=0)
WATER = Terrain("Pool", POOL[2], _pool, _pool_rules, variants=2, frames=8, fillings=0)
DEEP = Terrain("Deep", POOL[1], _deep, lambda _: WATERY, variants=2, frames=8, fillings=1)
