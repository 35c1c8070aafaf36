"""Boulders, standing stones and rocks in the sea."""

import math

from .noise import chance
from .palette import FOAM, GRASS, SHADOW, STONE, WATER, Color, Ramp, faded, shade
from .picture import Picture, disc

RUNES = ("hhh h.. hhh ..h hhh", "h.h .h. .h. h.h .h.", ".h. hhh .h. .h. h.h")
# A stone's centre and radii.
Lump = tuple[float, float, float, float]


def masonry(x: int, y: int) -> Color:
    row, down = divmod(y, 4)
    column, across = divmod(x + row % 2 * 4, 7)
    if down == 3 or across == 6:
        return STONE[1]
    return STONE[2 + (chance(column, row, 6) > 0.4) + (down == 0 and across < 5)]


def stone(size: tuple[int, int], lump: Lump, seed: int, moss: float, colors: Ramp = STONE) -> Picture:
    picture = Picture(*size)
    facets = [(0.75 * math.cos(turn), 0.75 * math.sin(turn))
              for turn in (math.tau * (i + 0.7 * chance(i, seed)) / 5 for i in range(5))] + [(-0.15, -0.3)]
    for x, y, u, v in disc(*lump):
        across, down = min(facets, key=lambda facet: math.dist(facet, (u, v)))
        if v < 0.7 and u * across + v * down < 0.66:
            light = 0.55 - 0.3 * across - 0.5 * down - 0.2 * (chance(x // 2, y, seed) < 0.07)
            mossy = (v + 1) / 2 + 0.2 * u < moss * (0.6 + 0.6 * chance(x // 2, seed))
            picture.dot(x, y, shade(GRASS[:5] if mossy else colors[1:], light))
    return picture.outlined(colors[0])


def rocks(size: tuple[int, int], lumps: list[Lump], seed: int, moss: float = 0, surf: float | None = None) -> Picture:
    """Stones from back to front, on their shadows or, with a phase of `surf`, in rings of foam."""
    picture = Picture(*size)
    for x, y, across, down in lumps:
        foot = y + 0.7 * down - 1
        if surf is None:
            picture.oval(x + 1, foot, across + 1.5, 3.5, SHADOW)
        else:
            reach = 0.8 * math.sin(math.tau * surf)
            picture.oval(x, foot, across + 2.4, 4.2, faded(WATER[4], 150))
            picture.oval(x, foot, across + 1.4 + reach, 3 + reach, FOAM)
    for index, lump in enumerate(lumps):
        picture.paste(stone(size, lump, seed + index, moss))
    return picture


def standing_stone(size: tuple[int, int], x: int, foot: int, seed: int) -> Picture:
    down = 12 + 2 * seed
    picture = rocks(size, [(x, foot - 0.7 * down, 6, down)], seed, 0.2)
    return picture.paste(Picture.parse(RUNES[seed]), x - 2, foot - down - 1)
