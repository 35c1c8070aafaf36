"""What stands in the cottage. Tall pieces lean on the north wall, with only their bottom row on the floor."""

from itertools import product

from .landmarks import flames
from .noise import chance
from .palette import AMBER, BLUE, CLOTH, GOLD, INK, LEAF, RED, SHADOW, STONE, WATER, WOOD, Ramp, faded
from .picture import Picture
from .stones import masonry
from .tileset import CELL
from .trinkets import (BREAD, CABBAGE, CANDLE, CLOCK, CUP, FERN, JARS, PAN, PLATE, POT, SEA_CHART, SHIP, SPYGLASS,
                       TEAPOT, VASE)

OAK = WOOD[2:]
WALNUT = WOOD[1:4]


def _canvas(across: int, down: int, depth: int = 0) -> Picture:
    """A picture of so many cells, with a shadow `depth` pixels deep at its foot."""
    picture = Picture(across * CELL, down * CELL)
    picture.box(2, picture.height - 1 - depth, picture.width - 2, depth, SHADOW)
    return picture


def _put(picture: Picture, *trinkets: tuple[str, int, int]) -> Picture:
    """Stands each trinket with its bottom left corner at a pixel."""
    for text, x, y in trinkets:
        trinket = Picture.parse(text)
        picture.paste(trinket, x, y - trinket.height)
    return picture


def hearth(phase: float) -> Picture:
    stonework = _canvas(3, 4).paste(Picture.shaded(32, 28, masonry), 8, 0)
    stonework.paste(Picture.shaded(42, 27, masonry), 3, 28)
    stonework.box(8, 0, 32, 4, SHADOW)
    stonework.box(3, 30, 42, 3, SHADOW)
    stonework.panel(1, 54, 46, 8, STONE[2:], STONE[1])
    for color, inset in ((STONE[0], 0), (INK, 1)):
        stonework.oval(24, 43, 13 - inset, 8 - inset, color)
        stonework.box(11 + inset, 43, 26 - 2 * inset, 13, color)
    stonework.oval(24, 50, 11, 6, faded(RED[1], 110))
    picture = stonework.outlined(INK)
    picture.panel(1, 26, 46, 5, OAK, WOOD[0])
    picture.oval(24, 57, 15, 4, faded(AMBER[4], 90))
    for x, lag, height in ((19, 0.3, 10), (29, 0.6, 11), (24, 0, 16)):
        flames(picture, x, 53.5, phase + lag, height)
    return _put(picture, ("1543333333334451 .11222211222211.", 16, 56), (SHIP, 16, 27), (CANDLE, 4, 27),
                (CANDLE, 39, 27))


def bookcase() -> Picture:
    picture = _canvas(2, 3, 8)
    picture.panel(1, 4, 30, 40, WALNUT, WOOD[0])
    picture.panel(0, 2, 32, 6, OAK, WOOD[0])
    for floor in (18, 29, 40):
        picture.box(4, floor - 9, 24, 9, WOOD[0])
        picture.box(3, floor, 26, 1, WOOD[4])
        for x in range(4, 28, 3):
            if chance(x, floor, 1) > 0.14:
                cover = (RED, BLUE, LEAF[1:], GOLD, CLOTH)[int(5 * chance(x, floor, 2))]
                height = 6 + int(3 * chance(x, floor, 3))
                picture.box(x, floor - height, 3, height, cover[1])
                picture.box(x, floor - height, 2, height, cover[2])
                picture.box(x, floor - height + 2, 2, 1, GOLD[3])
    return picture


def _doors(picture: Picture, lefts: range, top: int, height: int, colors: Ramp) -> None:
    for index, x in enumerate(lefts):
        picture.panel(x, top, lefts.step, height, colors, colors[0])
        picture.box(x + (2 if index % 2 else lefts.step - 4), top + height // 2 - 1, 2, 2, GOLD[2])


def wardrobe() -> Picture:
    picture = _canvas(2, 3, 8)
    picture.panel(1, 6, 30, 38, WALNUT, WOOD[0])
    picture.panel(0, 3, 32, 7, OAK, WOOD[0])
    _doors(picture, range(4, 28, 12), 11, 23, OAK)
    _doors(picture, range(4, 28, 12), 35, 7, OAK)
    return picture


def kitchen() -> Picture:
    """A counter under a shelf."""
    picture = _canvas(3, 4, 8)
    picture.box(4, 21, 42, 3, SHADOW)
    picture.panel(2, 18, 44, 4, OAK, WOOD[0])
    picture.panel(0, 46, 48, 15, BLUE, INK)
    _doors(picture, range(2, 46, 11), 49, 10, BLUE)
    picture.panel(0, 38, 48, 11, CLOTH[1:], INK)
    picture.panel(4, 40, 15, 7, (WATER[4], WATER[3], WATER[2]), STONE[1])
    return _put(picture, (JARS, 5, 19), (PLATE, 34, 19), (PAN, 22, 34), (PAN, 31, 33), (BREAD, 22, 46),
                (POT, 35, 46), ("hhh. hkjh ..jh ..jh", 9, 41))


def _table(across: int) -> Picture:
    picture = _canvas(across, 2, 12)
    for x in (2, picture.width - 6):
        picture.panel(x, 20, 4, 10, WALNUT, WOOD[0])
    picture.panel(1, 18, picture.width - 2, 7, WALNUT, WOOD[0])
    picture.panel(0, 4, picture.width, 18, OAK, WOOD[0])
    return picture


def dining_table() -> Picture:
    picture = _table(3)
    for x, y in product(range(7, 41), range(4, 26)):
        stripes = (x - 7) // 2 % 2 + y // 2 % 2
        gingham = (CLOTH[3], CLOTH[2], WATER[4]) if y < 21 else (CLOTH[1], CLOTH[1], WATER[2])
        picture.dot(x, y, gingham[stripes])
    return _put(picture, (VASE, 20, 13), (TEAPOT, 8, 17), (CUP, 21, 20), (BREAD, 29, 17))


def work_table() -> Picture:
    return _put(_table(2), (CABBAGE, 3, 14), (CABBAGE, 9, 19), (POT, 19, 15))


def desk() -> Picture:
    return _put(_table(2), (SEA_CHART, 3, 19), (CANDLE, 24, 13))


def bed(quilt: Ramp) -> Picture:
    picture = _canvas(2, 3, 30)
    picture.panel(2, 3, 28, 13, WALNUT, WOOD[0])
    picture.panel(2, 12, 28, 30, CLOTH[1:], INK)
    picture.panel(8, 12, 16, 8, CLOTH[1:], CLOTH[0])
    for x, y in product(range(4), range(3)):
        patch = (quilt[1], quilt[2], quilt[2]) if (x + y) % 2 else (CLOTH[1], CLOTH[2], CLOTH[3])
        picture.panel(3 + 6 * x, 23 + 6 * y, 8, 7, patch, quilt[1])
    picture.panel(2, 21, 28, 5, CLOTH[1:], CLOTH[0])
    picture.panel(2, 39, 28, 6, WALNUT, WOOD[0])
    for x, (y, height) in product((0, 28), ((1, 15), (36, 11))):
        picture.panel(x, y, 4, height, OAK, WOOD[0])
    return picture


def rug(across: int, down: int, dye: Ramp) -> Picture:
    picture = _canvas(across, down)
    for x, y in product(range(picture.width), range(2, picture.height - 2)):
        u, v = min(x, picture.width - 1 - x), min(y, picture.height - 1 - y)
        rim = min(u - 3, v - 2)
        diamond = (picture.width // 2 - u) // 2 + picture.height // 2 - v
        if rim < 0 and y % 2:
            picture.dot(x, y, CLOTH[2])
        elif 0 <= rim < 7:
            zigzag = rim in (2, 3, 4) and (u + v) % 4 == 0
            picture.dot(x, y, GOLD[1] if zigzag or rim == 6 else dye[0])
        elif rim > 0:
            picture.dot(x, y, GOLD[1] if diamond in (2, 3, 11) else dye[2] if diamond in (6, 7, 8, 14) else dye[1])
    return picture


def house_plant() -> Picture:
    picture = _canvas(1, 2)
    picture.oval(9, 28, 7, 3, SHADOW)
    _put(picture, (".qqqqqqqq. qQQRRRRrrq .qqqqqqqq. .qQRRRRrq. .qQRRRrrq. ..qRRrrq.. ..qqqqqq..", 3, 30))
    return _put(picture, (FERN, 0, 25))


def telescope() -> Picture:
    spyglass = _canvas(1, 2)
    for foot in ((3, 28), (12, 28), (8, 26)):
        spyglass.line((8, 17), foot, WOOD[3])
    _put(spyglass, (SPYGLASS, 1, 19))
    picture = _canvas(1, 2)
    picture.oval(8.5, 28, 7, 3, SHADOW)
    return picture.paste(spyglass.outlined(WOOD[0]))


def wall_clock(phase: float) -> Picture:
    picture = _put(_canvas(1, 2), (CLOCK, 2, 29))
    swing = (0, 1, 0, -1)[int(4 * phase)]
    picture.line((7, 20), (7 + swing, 24), GOLD[0])
    picture.box(6 + swing, 24, 3, 2, GOLD[2])
    return picture


def painting() -> Picture:
    picture = _canvas(2, 2)
    picture.panel(5, 10, 22, 18, GOLD[:3], WOOD[0])
    picture.box(8, 13, 16, 12, WATER[5])
    picture.box(8, 21, 16, 4, WATER[2])
    lighthouse, cloud = "...r... ..yYy.. ..WWV.. ..RRr.. ..WWV.. ..RRr.. .eeddd. eddddcc", "WW. WWW"
    return _put(picture, (lighthouse, 14, 22), (cloud, 10, 17))
