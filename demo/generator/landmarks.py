"""The larger things that stand on the island."""

import math

from .noise import chance
from .palette import (AMBER, BLUE, CLOTH, FOAM, GOLD, GRASS, INK, RED, ROCK, SHADOW, STONE, WATER, WOOD, Color, faded,
                      shade)
from .picture import Picture, disc
from .tileset import CELL

DOOR = "..1111.. .134431. 13433431 13433431 13433431 13433y31 13433431 13433431 12322321 jkkkkjji"
WINDOW = ".##. #Uu# #un# #un# wwww"


def _roundness(side: float) -> float:
    """The light on an upright cylinder, from its left side at -1 to its right side at 1."""
    return 0.98 - 0.62 * abs(side + 0.4)


def _tower() -> Picture:
    picture = Picture(3 * CELL, 6 * CELL)
    for rise in range(56):
        half = 14 - rise * 0.09 + (rise < 7)
        for x in range(-round(half), round(half)):
            side = max(-1, min(1, (x + 0.5) / half))
            colors = STONE[1:] if rise < 7 else RED[:3] + RED[2:] if (rise - 7) // 12 % 2 else CLOTH
            mortar = rise < 7 and (rise % 3 == 0 or (x + rise // 3 * 3) % 6 == 0)
            light = _roundness(side) - 0.3 * (mortar or rise > 50)
            picture.dot(24 + x, 88 - rise + round(4 * math.sqrt(1 - side * side)), shade(colors, light))
    picture.paste(Picture.parse(DOOR), 20, 83)
    for y in (62, 48):
        picture.paste(Picture.parse(WINDOW), 22, y)
    return picture


def lighthouse(glow: float) -> Picture:
    tower = _tower()
    tower.oval(24, 35, 14, 4.5, STONE[0])
    tower.oval(24, 33, 14, 4.5, STONE[2])
    for x in range(-7, 7):
        tower.box(24 + x, 19, 1, 14, BLUE[0] if x in (-7, -3, 2, 6) else GOLD[2 + (abs(x + 0.5) < 2 + 4 * glow)])
    for row in range(10):
        half = round(10 * math.sin((row + 1) / 10 * 1.35))
        for x in range(-half, half):
            tower.dot(24 + x, 10 + row, shade(RED, _roundness(x / half) - 0.4 * (row == 9)))
    tower.box(23, 6, 2, 4, GOLD[1])
    tower = tower.outlined(INK)
    for x in range(-14, 14):
        y = 27 + round(4.5 * math.sqrt(1 - ((x + 0.5) / 14)**2))
        tower.box(24 + x, y, 1, 5 if x % 4 == 2 or x == 13 else 1, INK)
    picture = Picture(tower.width, tower.height)
    picture.oval(28, 89, 19, 7, SHADOW)
    for radius in (13, 18):
        picture.oval(24, 24, radius + 3 * glow, radius + 3 * glow, faded(GOLD[3], 44))
    return picture.paste(tower)


def waterfall(phase: float) -> Picture:
    """A spring, and its fall over the cliff in the fourth row."""
    water = Picture(4 * CELL, 5 * CELL)
    water.oval(31, 20, 24, 12, WATER[3])
    water.oval(36, 29, 17, 12, WATER[3])
    water.box(20, 32, 24, 19, WATER[3])
    picture = water.outlined(WATER[4]).outlined(ROCK[1]).outlined(GRASS[2])
    picture.oval(30, 21, 16, 7, WATER[2])
    for x, y, u, v in disc(30, 21, 4 + 13 * phase, 2 + 6 * phase):
        if math.hypot(u, v) > 0.86 and chance(x // 3, y) > phase - 0.3:
            picture.dot(x, y, WATER[4])
    for x in range(20, 44):
        for y in range(34, 68):
            streak = (y / CELL - 2 * phase + chance(x // 2, 9)) % 1
            if y >= 48 + (x in (20, 21, 42, 43)):
                picture.dot(x, y, FOAM if y < 51 and streak < 0.7 else shade(WATER[2:] + (FOAM,), streak))
            elif streak > 0.8 and x % 4 == 1:
                picture.dot(x, y, WATER[5])
    for color, spread in ((WATER[5], 2), (FOAM, 0)):
        for puff in range(7):
            radius = 3.4 + spread + 1.2 * math.sin(math.tau * (2 * phase + chance(puff)))
            picture.oval(19 + puff * 4.4, 66 + spread + puff % 2, radius, radius * 0.8, color)
    return picture


def stairs() -> Picture:
    picture = Picture(CELL, CELL)
    for y in range(CELL):
        picture.box(0, y, CELL, 1, ROCK[(5, 4, 2, 1)[y % 4]])
    for x in (0, CELL - 1):
        picture.box(x, 0, 1, CELL, ROCK[0])
    return picture


def campfire(phase: float) -> Picture:
    picture = Picture(CELL, 2 * CELL)
    picture.oval(8, 26, 7, 4, WOOD[0])
    for stone in range(8):
        angle = math.tau * stone / 8
        picture.paste(Picture.parse(".jj. hjih .gg."), round(6 + 6 * math.cos(angle)), round(25 + 4 * math.sin(angle)))
    picture.line((4, 27), (11, 25), WOOD[3])
    for color, size in ((RED[2], 1.0), (AMBER[3], 0.78), (GOLD[3], 0.45)):
        height = size * (13 + 1.5 * math.sin(2 * math.tau * phase))
        for rise in range(round(height)):
            part = rise / height
            sway = 1.8 * part * math.sin(math.tau * (phase - part))
            picture.oval(8 + sway, 26.5 - rise, 4.2 * size * math.sin(0.8 + 2.3 * part) + 0.2, 0.6, color)
    for puff in (0, 0.5):
        age = (phase + puff) % 1
        picture.oval(8 + 2 * math.sin(5 * age), 12 - 9 * age, 1.3 + 1.5 * age, 1.3 + age,
                     faded(CLOTH[3], int(200 - 150 * age)))
    return picture


def tent() -> Picture:
    canvas = Picture(3 * CELL, 2 * CELL)
    for depth in range(12, -1, -1):
        for x in range(-19, 19):
            ridge = 10 + round(abs(x + 0.5)) - depth * 3 // 4
            colors = CLOTH[1:] if depth // 3 % 2 else AMBER[2:5]
            canvas.box(24 + x, ridge, 1, 2 if depth else 30 - ridge, colors[2 if x < 0 else 0] if depth else AMBER[3])
    for row in range(14):
        half = round(1 + row * row / 30)
        canvas.box(22 - half, 16 + row, 2 * half + 4, 1, AMBER[5])
        canvas.box(24 - half, 16 + row, 2 * half, 1, WOOD[0])
    picture = Picture(canvas.width, canvas.height)
    picture.oval(27, 27, 21, 5, SHADOW)
    return picture.paste(canvas.outlined(AMBER[0]))


def boulder(size: tuple[int, int], across: float, down: float, seed: int, base: Color = SHADOW) -> Picture:
    """A faceted stone at the bottom of a picture, on a shadow or in a ring of foam."""
    stone = Picture(*size)
    x, y = size[0] / 2, size[1] - 3 - down * 0.7
    facets = [(0.75 * math.cos(turn), 0.75 * math.sin(turn))
              for turn in (math.tau * (i + 0.7 * chance(i, seed)) / 5 for i in range(5))] + [(-0.15, -0.3)]
    for column, row, u, v in disc(x, y, across, down):
        fu, fv = min(facets, key=lambda facet: math.dist(facet, (u, v)))
        if v < 0.7 and u * fu + v * fv < 0.66:
            stone.dot(column, row, shade(STONE[1:], 0.55 - 0.3 * fu - 0.5 * fv))
    picture = Picture(*size)
    picture.oval(x + (base == SHADOW), size[1] - 4, across + 1.5, 3.5, base)
    return picture.paste(stone.outlined(STONE[0]))
