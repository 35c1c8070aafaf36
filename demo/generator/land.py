"""Grass and paths."""

from functools import cache, partial
from itertools import product

from .corners import Patch, Terrain
from .markup import Properties
from .noise import chance
from .palette import CLEAR, DIRT, GRASS, Color, faded
from .picture import Picture
from .tileset import CELL

# Blades of grass, as offsets from their root and steps along the ramp.
TUFTS = (
    {(0, 0): -1, (-1, -1): -1, (2, 0): -1, (2, -1): -1, (3, -2): -1},
    {(0, 0): -1, (0, -1): -1, (2, 0): -1},
    {(0, 0): 1, (0, -1): 1, (2, 0): 1, (3, -1): 1},
    {(0, 0): 1, (1, 0): 1},
)
CLUMP = Picture.parse("....f.... .f..f..f. .ee.e.ee. ..ecedec. e.cdcdc.e .ddcdcdd. ..cbcbc..")


@cache
def _tufts(seed: int) -> dict[tuple[int, int], int]:
    steps = {}
    for tuft in range(seed % 3):
        x, y = 1 + int(12 * chance(seed, tuft, 1)), 2 + 7 * tuft + int(7 * chance(seed, tuft, 2))
        for (dx, dy), step in TUFTS[(seed + tuft) % len(TUFTS)].items():
            steps[x + dx, y + dy] = step
    return steps


def turf(patch: Patch, x: int, y: int, tone: int) -> Color:
    return GRASS[tone + _tufts(patch.seed).get((x, y), 0)]


def blades(x: int, y: int) -> float:
    """Roughens an edge into upright blades."""
    return 2 * chance(x % CELL, (y + x % 2) % CELL // 2, 5) - 1


def _grass(patch: Patch, x: int, y: int) -> Color:
    def covered(dx: int, dy: int) -> bool:
        return patch.depth(x + dx, y + dy) + 0.7 * blades(x + dx, y + dy) > 1.2

    if covered(0, 0):
        if not covered(0, 1):
            return GRASS[1]
        if not (covered(-1, 0) and covered(1, 0) and covered(0, -1)):
            return GRASS[2]
        return turf(patch, x, y, 3) if covered(0, 3) and covered(0, -2) else GRASS[4]
    if covered(0, -1):
        return DIRT[1]
    return faded(DIRT[1], 110) if covered(0, -2) or covered(-1, 0) else CLEAR


def _tinted_grass(patch: Patch, x: int, y: int, tone: int) -> Color:
    depth = patch.depth(x, y, 1.4) + 3 * blades(x, y)
    return turf(patch, x, y, tone) if depth > 0 else CLEAR


def _path(patch: Patch, x: int, y: int) -> Color:
    def worn(row: int) -> float:
        return patch.depth(x, row, 1.3) + blades(x, row) - 4.3

    if worn(y) < 0:
        return faded(GRASS[1], 120) if worn(y + 1) >= 0 else CLEAR
    if worn(y - 1) < 0:
        return DIRT[1]
    if worn(y) < 1.2:
        return DIRT[2]
    for dy, color in ((0, DIRT[4]), (1, DIRT[2])):
        if chance(x // 2, y - dy, patch.seed, patch.corners) < 0.025:
            return color
    return DIRT[3]


@cache
def _thicket(corners: int) -> Picture:
    """Overlapping clumps, rooted wherever the terrain is."""
    picture = Picture(CELL, CELL)
    for row, column in product(range(-1, 6), range(-1, 3)):
        x = column * 8 + row % 2 * 4 + int(3 * chance(column % 2, row % 4, 1))
        y = row * 4 + int(3 * chance(column % 2, row % 4, 2))
        if Patch(corners, 0).depth(x, y - 2, 0) > 0:
            picture.paste(CLUMP if column % 2 else CLUMP.mirrored(), x - 4, y - 6)
    return picture


def _tall_grass(patch: Patch, x: int, y: int) -> Color:
    return _thicket(patch.corners).at(x, y)


def _costing(cost: int, corners: int) -> Properties:
    return {"cost": cost} if corners >= 3 else {}


LAWN = Terrain("Grass", GRASS[3], _grass, partial(_costing, 2), variants=2, fillings=4)
WOODLAND = Terrain("Dark grass", GRASS[2], partial(_tinted_grass, tone=2), lambda _: {}, variants=2)
MEADOW = Terrain("Light grass", GRASS[4], partial(_tinted_grass, tone=4), lambda _: {}, variants=2)
PATH = Terrain("Path", DIRT[3], _path, partial(_costing, 1))
TALL_GRASS = Terrain("Tall grass", GRASS[1], _tall_grass, partial(_costing, 6), variants=1, fillings=0)
