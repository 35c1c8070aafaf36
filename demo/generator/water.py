"""The sea in three depths, and the surf on the sand."""

import math
from functools import partial

from .corners import FULL, Patch, Terrain
from .markup import Properties
from .noise import chance, swell
from .palette import CLEAR, FOAM, SAND, WATER, Color, faded
from .picture import Picture, over
from .tileset import CELL, WATERY

FRAMES = 8
SEA = WATER[0]


def _ripple(patch: Patch, x: int, y: int, level: int) -> Color:
    """Water in which a wavelet rises, drifts and sinks again. Most tiles are calm."""
    if patch.corners != FULL or patch.seed < 5:
        return WATER[level]
    age = (patch.phase + patch.seed * 3 / FRAMES) % 1
    reach = 4.4 * math.sin(math.pi * age)
    along = x - int(5 + 3 * chance(patch.seed, level) + 3 * age)
    crest = 2 + int(11 * chance(patch.seed, level, 1)) + (abs(along) in (2, 3))
    if abs(along) < reach and y == crest:
        return WATER[level + (2 if abs(along) < reach - 2.5 else 1)]
    return WATER[level]


def open_sea(seed: int) -> list[Picture]:
    return [Picture.shaded(CELL, CELL, partial(_ripple, Patch(FULL, seed, frame / FRAMES), level=0))
            for frame in range(FRAMES)]


def _bank(patch: Patch, x: int, y: int, level: int) -> Color:
    """Shallower water, whose rim wavers row by row as if seen through the waves."""
    sway = 0.9 * math.sin(math.tau * (patch.phase + y / 8)) + 0.7 * math.sin(math.tau * (x / CELL - patch.phase))
    depth = patch.depth(x, y, 1.6) + sway
    if depth > 3:
        return _ripple(patch, x, y, level)
    return faded(WATER[level], 128) if depth > -4 else CLEAR


def _dry_sand(patch: Patch, x: int, y: int) -> Color:
    if patch.corners == FULL and patch.seed % 3 == 0:
        along, row = x - 2 - patch.seed % 5, 3 + patch.seed * 5 % 9
        if 0 <= along < 8 and y == row + (along in (0, 1, 6, 7)):
            return SAND[2]
    grain = chance(x, y, patch.seed, patch.corners)
    return SAND[2] if grain < 0.014 else SAND[4] if grain > 0.985 else SAND[3]


def _beach(patch: Patch, x: int, y: int) -> Color:
    depth = patch.depth(x, y)
    lace = swell(x / 4, y / 4, 7, 4)
    waterline = 1.3 * math.cos(math.tau * (patch.phase - 0.15)) - 0.2 + 0.5 * lace
    if depth > 4.2 + 0.6 * lace:
        return _dry_sand(patch, x, y)
    if depth > waterline:
        return SAND[2] if depth > 2.4 else SAND[1]
    if depth > waterline - 1.3:
        return FOAM
    wave = -6.6 + 5.2 * patch.phase
    if abs(depth - wave) < 0.5 and lace < 0.2 + patch.phase:
        return over(faded(FOAM, int(70 + 200 * patch.phase)), WATER[4])
    return WATER[5] if depth > -2.6 else WATER[4] if depth > -5.8 else CLEAR


def _beach_rules(corners: int) -> Properties:
    return {"walkable": True, "cost": 3} if corners >= 3 else WATERY


SHELF = Terrain("Shelf", WATER[1], partial(_bank, level=1), lambda _: WATERY, variants=2, frames=FRAMES)
REEF = Terrain("Reef", WATER[2], partial(_bank, level=2), lambda _: WATERY, variants=2, frames=FRAMES)
SHALLOWS = Terrain("Shallows", WATER[3], partial(_bank, level=3), lambda _: WATERY, variants=2, frames=FRAMES)
BEACH = Terrain("Sand", SAND[3], _beach, _beach_rules, frames=FRAMES)
