"""Grass, paths and cliffs."""

import math
from functools import cache, partial

from .corners import FULL, Patch, Terrain
from .markup import Properties
from .noise import chance, swell
from .palette import CLEAR, DIRT, GRASS, ROCK, SHADOW, Color, faded, shade
from .tileset import CELL, SOLID

# Blades of grass, as offsets from their root and steps along the ramp.
TUFTS = (
    {(0, 0): -1, (-1, -1): -1, (2, 0): -1, (2, -1): -1, (3, -2): -1},
    {(0, 0): -1, (0, -1): -1, (2, 0): -1},
    {(0, 0): 1, (0, -1): 1, (2, 0): 1, (3, -1): 1},
    {(0, 0): 1, (1, 0): 1},
)


@cache
def _tufts(seed: int) -> dict[tuple[int, int], int]:
    blades = {}
    for tuft in range(seed % 3):
        x, y = 1 + int(12 * chance(seed, tuft, 1)), 2 + 7 * tuft + int(7 * chance(seed, tuft, 2))
        for (dx, dy), step in TUFTS[(seed + tuft) % len(TUFTS)].items():
            blades[x + dx, y + dy] = step
    return blades


def _turf(patch: Patch, x: int, y: int, tone: int) -> Color:
    return GRASS[tone + _tufts(patch.seed).get((x, y), 0)]


def _blades(x: int, y: int) -> float:
    """Roughens an edge into upright blades."""
    return 2 * chance(x % CELL, (y + x % 2) % CELL // 2, 5) - 1


def _grass(patch: Patch, x: int, y: int) -> Color:
    def covered(dx: int, dy: int) -> bool:
        return patch.depth(x + dx, y + dy) + 0.7 * _blades(x + dx, y + dy) > 1.2

    if covered(0, 0):
        if not covered(0, 1):
            return GRASS[1]
        if not (covered(-1, 0) and covered(1, 0) and covered(0, -1)):
            return GRASS[2]
        return _turf(patch, x, y, 3) if covered(0, 3) and covered(0, -2) else GRASS[4]
    if covered(0, -1):
        return DIRT[1]
    return faded(DIRT[1], 110) if covered(0, -2) or covered(-1, 0) else CLEAR


def _tinted_grass(patch: Patch, x: int, y: int, tone: int) -> Color:
    depth = patch.depth(x, y, 1.4) + 3 * _blades(x, y)
    return _turf(patch, x, y, tone) if depth > 0 else CLEAR


def _path(patch: Patch, x: int, y: int) -> Color:
    def worn(row: int) -> float:
        return patch.depth(x, row) + _blades(x, row) - 3.4

    if worn(y) < 0:
        return faded(GRASS[1], 120) if worn(y + 1) >= 0 else CLEAR
    if worn(y - 1) < 0:
        return DIRT[1]
    if worn(y) < 1.5:
        return DIRT[2]
    for dy, color in ((0, DIRT[4]), (1, DIRT[2])):
        if chance(x // 2, y - dy, patch.seed, patch.corners) < 0.025:
            return color
    return DIRT[3]


def _crag(x: int, y: int) -> float:
    """The light on a wall of upright stones, which repeats with the tiles."""
    stones = [(column * CELL / 3 + 3 * chance(column % 3, row % 2, 1), row * 8 + 7 * chance(column % 3, row % 2, 2))
              for column in range(-1, 5) for row in range(-1, 3)]
    (near, dx, dy), (next_near, _, _) = sorted(
        (math.hypot(x - sx, (y - sy) * 0.6), x - sx, y - sy) for sx, sy in stones)[:2]
    return -0.27 if next_near - near < 0.7 else 0.06 - 0.04 * dx - 0.025 * dy


def _cliff(patch: Patch, x: int, y: int) -> Color:
    def top(dx: int, dy: int) -> bool:
        return patch.depth(x + dx, max(0, y + dy), 0.5, 2.5) + 0.8 * _blades(x + dx, y + dy) > 1

    def foot(dx: int, dy: int) -> bool:
        return patch.depth(x + dx, min(y + dy, CELL - 1), 0.5, 13.5) + swell((x + dx) / 2, (y + dy) / 4, 3, 4) > -1.5

    if patch.corners == FULL:
        return _turf(patch, x, y, 4)
    if top(0, 0):
        if not top(0, 1):
            return GRASS[2]
        return _turf(patch, x, y, 4) if top(-1, 0) and top(1, 0) and top(0, -1) and top(0, 2) else GRASS[5]
    if not foot(0, 0):
        return SHADOW if foot(-2, -1) or foot(0, -2) else CLEAR
    if top(0, -1):
        return GRASS[0]
    if not (foot(0, 1) and foot(1, 0) and foot(-1, 0) and foot(0, -1)):
        return ROCK[0]
    facing = (patch.depth(x + 1, y) - patch.depth(x - 1, y)) / 2
    return shade(ROCK, 0.54 + 0.14 * facing + _crag(x, y) - 0.2 * top(0, -2) - 0.14 * (not foot(0, 3)))


def _costing(cost: int, corners: int) -> Properties:
    return {"cost": cost} if corners >= 3 else {}


def _cliff_rules(corners: int) -> Properties:
    return {"walkable": True, "cost": 2} if corners == 4 else SOLID


LAWN = Terrain("Grass", GRASS[3], _grass, partial(_costing, 2), 2, fillings=14)
WOODLAND = Terrain("Dark grass", GRASS[2], partial(_tinted_grass, tone=2), lambda _: {}, 2)
MEADOW = Terrain("Light grass", GRASS[4], partial(_tinted_grass, tone=4), lambda _: {}, 2)
PATH = Terrain("Path", DIRT[3], _path, lambda corners: {"cost": 1} if corners == 4 else {})
CLIFF = Terrain("Cliff", ROCK[3], _cliff, _cliff_rules)
