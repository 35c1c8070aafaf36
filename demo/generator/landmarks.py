"""The larger things that stand on the island."""

import math
from itertools import product

from .noise import chance
from .palette import AMBER, BLUE, CLOTH, FOAM, GOLD, GRASS, INK, RED, ROCK, SHADOW, STONE, WATER, WOOD, faded, shade
from .picture import Picture, disc
from .tileset import CELL

DOOR = "..1111.. .134431. 13433431 13433431 13433431 13433y31 13433431 13433431 12322321 jkkkkjji"
WINDOW = ".nn. nUUn nUun nuun nuun jjii"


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
            picture.box(24 + x, 87 - rise + round(4 * math.sqrt(1 - side * side)), 1, 2, shade(colors, light))
    picture.paste(Picture.parse(DOOR), 20, 83)
    for y in (63, 51):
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


def _spring() -> Picture:
    water = Picture(4 * CELL, 5 * CELL)
    for x, y, across, down in ((22, 15, 15, 8), (36, 20, 20, 10), (38, 29, 14, 9), (33, 39, 12, 9), (32, 47, 12, 5)):
        water.oval(x, y, across, down, WATER[3])
    water.oval(31, 20, 14, 5.5, WATER[2])
    return water.outlined(WATER[5]).outlined(ROCK[2]).outlined(GRASS[2])


def waterfall(phase: float) -> Picture:
    """A spring, and its fall over a cliff in the fourth and fifth rows."""
    picture = Picture(4 * CELL, 6 * CELL).paste(_spring())
    for x, y, u, v in disc(31, 20, 4 + 12 * phase, 2 + 5 * phase):
        if math.hypot(u, v) > 0.86 and chance(x // 3, y) > phase - 0.3:
            picture.dot(x, y, WATER[4])
    picture.box(19, 52, 28, 22, SHADOW)
    for x, y in product(range(21, 43), range(34, 76)):
        streak = (y / 32 - phase + chance(x // 2, 9)) % 1
        lip = 48 + (x in (21, 22, 41, 42))
        if y >= lip:
            light = 0.2 + 0.6 * streak**2 + 0.6 * (y < lip + 1 + 4 * streak) + 0.02 * max(0, y - 62)
            picture.dot(x, y, shade(WATER[2:] + (FOAM,), light))
        elif streak % 0.5 > 0.4 and x % 4 == 1 and x > 24:
            picture.dot(x, y, WATER[5])
    for x, y, u, v in disc(32, 78, 15 + 10 * phase, 6 + 8 * phase):
        if v > 0 and math.hypot(u, v) > 0.9 and chance(x // 3, y // 2) > phase - 0.2:
            picture.dot(x, y, WATER[5])
    for color, spread in ((WATER[5], 1.5), (FOAM, 0)):
        for puff in range(6):
            radius = 3 + spread + 1.2 * math.sin(math.tau * (2 * phase + chance(puff)))
            picture.oval(20 + puff * 4.8, 74 + spread + 3 * math.sin(puff * 0.63), radius, radius * 0.9, color)
    return picture


def flames(picture: Picture, x: float, base: float, phase: float, tall: float) -> None:
    for color, size in ((RED[2], 1.0), (AMBER[3], 0.78), (GOLD[3], 0.45)):
        height = size * (tall + 1.5 * math.sin(2 * math.tau * phase))
        for rise in range(round(height)):
            part = rise / height
            sway = 1.8 * part * math.sin(math.tau * (phase - part))
            picture.oval(x + sway, base - rise, tall / 3.1 * size * math.sin(0.8 + 2.3 * part) + 0.2, 0.6, color)


def campfire(phase: float) -> Picture:
    picture = Picture(CELL, 2 * CELL)
    picture.oval(8, 26, 7, 4, WOOD[0])
    for stone in range(8):
        angle = math.tau * stone / 8
        picture.paste(Picture.parse(".jj. hjih .gg."), round(6 + 6 * math.cos(angle)), round(25 + 4 * math.sin(angle)))
    picture.line((4, 27), (11, 25), WOOD[3])
    flames(picture, 8, 26.5, phase, 13)
    for puff in (0, 0.5):
        age = (phase + puff) % 1
        picture.oval(8 + 2 * math.sin(5 * age), 12 - 9 * age, 1.3 + 1.5 * age, 1.3 + age,
                     faded(CLOTH[3], int(200 - 150 * age)))
    return picture


def tent() -> Picture:
    """A ridge tent with its open end to the south-west."""
    canvas = Picture(3 * CELL, 2 * CELL)
    for depth in range(20, -1, -1):
        sag = 1.5 * math.sin(math.pi * depth / 20)
        for row in range(21):
            half = 1 + row * 0.42 + row * row / 130
            y = 8 + row - depth // 4 + round(sag * (1 - row / 20))
            cloth = (CLOTH[2:] if depth // 4 % 2 else AMBER[3:5])[row < 13]
            canvas.box(round(15 + depth - half), y, round(2 * half), 2, cloth if depth else AMBER[2])
    for row in range(15):
        half = round(1 + row * row / 36)
        canvas.box(13 - half, 15 + row, 2 * half + 4, 1, AMBER[4])
        canvas.box(15 - half, 15 + row, 2 * half, 1, WOOD[0])
    canvas.box(14, 5, 1, 4, WOOD[4])
    picture = Picture(canvas.width, canvas.height)
    picture.oval(27, 26, 21, 6, SHADOW)
    return picture.paste(canvas.outlined(AMBER[0]))
