"""Trees and bushes. Light falls from the top left."""

import math
from collections.abc import Sequence

from .noise import chance, lerp
from .palette import DIRT, LEAF, PINE, RED, SHADOW, WOOD, Color, Ramp, shade
from .picture import Picture, Point, disc
from .tileset import CELL

SIZE = (64, 72)
ROOT = (32, 60)  # Where the trunk meets the ground.
OFFSET = (CELL // 2 - ROOT[0], SIZE[1] - ROOT[1] - 4)
BREEZE = (0, 1, 2, 1)

Lobe = tuple[float, float, float]  # Centre and radius.
LEAF_SHAPE = ((0, -1), (1, -1), (-1, 0), (0, 0), (1, 0), (2, 0), (-1, 1), (0, 1), (1, 1), (0, 2))
# Back to front, measured from the root.
CROWNS: tuple[tuple[Lobe, ...], ...] = (
    ((0, -27, 14), (-12, -21, 8), (12, -21, 8), (0, -19, 8), (10, -32, 9), (-10, -31, 9), (0, -38, 9), (-1, -28, 8)),
    ((0, -23, 11), (8, -19, 7), (-8, -18, 7), (6, -28, 7), (-2, -32, 7), (-7, -26, 7), (1, -22, 6)),
)


def foliage(size: tuple[int, int], lobes: Sequence[Lobe], colors: Ramp, seed: int) -> Picture:
    """Balls of overlapping leaves, each lit as a sphere, and darker towards the bottom of the whole."""
    picture = Picture(*size)
    top, bottom = min(y - radius for _, y, radius in lobes), max(y + radius for _, y, radius in lobes)
    for index, (x, y, radius) in enumerate(lobes):
        picture.oval(x, y + 1, radius, radius * 0.9, colors[1])
        for column, row, u, v in reversed(list(disc(x, y, radius, radius * 0.85))):
            if row % 2 or (column + row) % 3:
                continue
            luck = chance(column - int(x), row, index, seed)
            light = 0.69 - 0.2 * u - 0.36 * v - 0.5 * (row - top) / (bottom - top) + 0.26 * luck - 0.1 * u * u
            for dx, dy in LEAF_SHAPE:
                picture.dot(column + dx - (luck > 0.5), row + dy, shade(colors[1:], light - 0.07 * dy))
    return picture.outlined(colors[0])


def _trunk(half_width: float, height: int) -> Picture:
    picture = Picture(*SIZE)
    for rise in range(height):
        half = half_width + 3 * 0.55**rise
        for x in range(round(-half), round(half)):
            if rise or x not in (-3, 2):
                light = 0.55 - 0.3 * x / half - 0.25 * (chance(x, (rise + x) // 3) < 0.25) - 0.4 * (rise > 7)
                picture.dot(ROOT[0] + x, ROOT[1] - rise, shade(WOOD[1:4], light))
    return picture.outlined(WOOD[0])


def _shadow(across: float, down: float) -> Picture:
    picture = Picture(*SIZE)
    for x, y, u, v in disc(ROOT[0] + 3, ROOT[1], across, down):
        if math.hypot(u, v) < 0.82 + 0.25 * chance(x // 3, y):
            picture.dot(x, y, SHADOW)
    return picture


def broadleaf(crown: int, colors: Ramp, fruit: bool = False) -> Picture:
    lobes = [(ROOT[0] + x, ROOT[1] + y, radius) for x, y, radius in CROWNS[crown]]
    picture = _shadow(lobes[0][2] + 6, 8 - crown).paste(_trunk(3 - crown, 18))
    picture.paste(foliage(SIZE, lobes, colors, crown))
    for x, y, _ in lobes[1:] if fruit else ():
        picture.paste(Picture.parse(".QR. QRRr RRrq .rq."), int(x) - 1, int(y))
    return picture


def pine(tiers: int) -> Picture:
    boughs = Picture(*SIZE)
    for tier in range(tiers):
        half, hem = lerp(5 + 2.2 * tiers, 5, tier / (tiers - 1)), ROOT[1] - 10 - 8 * tier
        for x in range(-round(half), round(half)):
            side = (x + 0.5) / half
            top, bottom = round(hem - 12 + 10 * abs(side)), round(hem + 2 - 3 * side * side) - abs((x + tier) % 4 - 2)
            boughs.dot(ROOT[0] + x, bottom + 1, PINE[0])
            for y in range(top, bottom + 1):
                light = 0.62 - 0.36 * side - 0.075 * (bottom - y) * (1 if tier < tiers - 1 else 0.2)
                boughs.dot(ROOT[0] + x, y, shade(PINE[1:], light + 0.2 * chance(x, y // 3, tier)))
    return _shadow(6 + 2 * tiers, 6).paste(_trunk(2, 10)).paste(boughs.outlined(PINE[0]))


def _frond(crown: Point, angle: float, length: float, tones: Sequence[Color]) -> Picture:
    """An arching rib with leaflets hanging from it."""
    picture = Picture(*SIZE)
    ribs = []
    for step in range(41):
        part = step / 40
        x = crown[0] + length * part * math.cos(angle)
        y = crown[1] - length * part * math.sin(angle) * 0.95 + 11 * part * part
        width = 3.1 * math.sin(math.pi * part**0.85) + 0.3
        picture.oval(x, y + width * 0.45, width * 0.8, width * 0.75, tones[1])
        ribs.append((x, y, width))
    for x, y, width in ribs[10::6]:
        picture.line((x, y + 1), (x + 1.5 * math.cos(angle), y + width + 2), tones[0])
    for x, y, width in ribs[3:]:
        picture.dot(x, y, tones[2])
    return picture.outlined(LEAF[1])


def palm(lean: int, height: int, gust: int) -> Picture:
    picture, trunk, leaves = Picture(*SIZE), Picture(*SIZE), Picture(*SIZE)
    for rise in range(height):
        x = ROOT[0] + lean * (rise / height)**1.7
        half = 1.9 + 1.6 * 0.85**rise
        for column in range(round(x - half), round(x + half)):
            light = 0.62 - 0.3 * (column + 0.5 - x) / half - 0.33 * (rise % 4 == 0)
            trunk.dot(column, ROOT[1] - rise, shade(DIRT[:4], light))
    crown = (ROOT[0] + lean, ROOT[1] - height)
    for degrees, length, tone in ((112, 20, 2), (66, 21, 2), (-28, 14, 2), (208, 14, 2), (146, 21, 3), (34, 21, 3),
                                  (180, 18, 3), (2, 18, 3), (250, 5, 3)):
        angle = math.radians(degrees - 2.5 * gust)
        leaves.paste(_frond(crown, angle, length, LEAF[tone:]))
        for step in range(12):
            reach = 1.35 * step
            spot = (ROOT[0] + lean // 2 + 4 + reach * math.cos(degrees), ROOT[1] + reach * math.sin(degrees) / 2)
            picture.oval(*spot, 3.6 - step / 6, 2.2 - step / 12, RED[0])
    nut = Picture.parse(".11. 1431 1321 .11.")
    picture = picture.recolored({RED[0]: SHADOW}).paste(trunk.outlined(WOOD[0])).paste(leaves.outlined(LEAF[0]))
    return picture.paste(nut, crown[0] - 4, crown[1] + 2).paste(nut, crown[0], crown[1] + 3)


def bush(colors: Ramp, seed: int, berry: Color | None = None) -> Picture:
    lobes = [(ROOT[0] + x, ROOT[1] + y, radius) for x, y, radius in ((0, -8, 4), (-4, -4, 4), (4, -4, 4), (0, -2, 3))]
    picture = _shadow(9, 4).paste(foliage(SIZE, lobes, colors, seed))
    if berry:
        for x, y in ((-5, -5), (-1, -9), (3, -6), (-1, -3), (5, -3)):
            picture.box(ROOT[0] + x, ROOT[1] + y, 2, 2, berry)
    return picture
