"""The shell of a room: floors, walls, windows, stairs and the dark beyond."""

from itertools import product

from .corners import CORNERS, Patch, Terrain
from .noise import chance
from .palette import FOAM, GOLD, INK, NIGHT, RED, ROCK, SHADOW, WATER, WOOD, Color, Ramp, faded
from .picture import Picture, over
from .tileset import CELL, SOLID

TRIM = (INK, WOOD[3], WOOD[2], WOOD[2], WOOD[1], WOOD[0])


def floorboards(seed: int) -> Picture:
    def board(x: int, y: int) -> Color:
        row, down = divmod(y, 4)
        along = x - int(44 * chance(row, seed))
        if down == 3 or along == 0:
            return over(faded(WOOD[2], 170), WOOD[3])
        grain = chance((x + 3 * y) // 5, y, seed) < 0.14 or along == 1
        return over(faded(WOOD[4], 130 if grain else 40 * (row % 2)), WOOD[3])

    return Picture.shaded(CELL, CELL, board)


def kitchen_tiles() -> Picture:
    def glaze(x: int, y: int) -> Color:
        return ROCK[3] if x % 8 == 7 or y % 8 == 7 else ROCK[4 + (x // 8 + y // 8) % 2]

    return Picture.shaded(CELL, CELL, glaze)


def wall(paper: Ramp) -> Picture:
    """Three cells high, papered over panelling. The fourth holds its shadow."""
    picture = Picture(CELL, 4 * CELL)
    for x, y in product(range(CELL), range(33)):
        sprig = abs(x % 8 - 4) + abs((y + x // 8 * 4) % 8 - 4) == 1
        picture.dot(x, y, paper[2 if x % 8 == 0 or sprig else 3])
    picture.box(0, 0, CELL, 4, SHADOW)
    for y, step in enumerate((4, 3, 1, 2, 2, 2, 2, 2, 2, 2, 2, 2, 3, 1, 0)):
        picture.box(0, 33 + y, CELL, 1, WOOD[step])
    for x in (0, 8):
        picture.box(x, 36, 1, 9, WOOD[1])
    picture.box(0, 48, CELL, 3, SHADOW)
    return picture


def window(curtain: Ramp) -> Picture:
    picture = Picture(2 * CELL, 2 * CELL)
    picture.panel(5, 9, 22, 20, WOOD[2:], WOOD[0])
    for top, color in ((11, WATER[5]), (17, FOAM), (19, WATER[2]), (23, WATER[3])):
        picture.box(8, top, 16, 27 - top, color)
    picture.box(15, 11, 2, 16, WOOD[3])
    picture.box(8, 17, 16, 1, WOOD[3])
    picture.panel(3, 27, 26, 4, WOOD[2:], WOOD[0])
    drape = Picture(picture.width, picture.height)
    for y, width in enumerate((9, 9, 8, 8, 8, 7, 7, 6, 5, 4, 3, 3, 4, 4, 5, 5, 5)):
        for x in range(width):
            drape.dot(3 + x, 8 + y, GOLD[2] if y == 11 else curtain[2 - (x * 9 // width % 3 == 2)])
    drape = drape.outlined(curtain[0])
    picture.box(1, 7, 30, 1, WOOD[0])
    return picture.paste(drape).paste(drape.mirrored())


def sunbeam() -> Picture:
    """What a window throws on the floor."""
    picture = Picture(2 * CELL, 2 * CELL)
    for y, x in product(range(6, 27), range(18)):
        if y not in (15, 16) and x not in (8, 9):
            picture.dot(3 + x + y // 3, y, faded(GOLD[3], 70))
    return picture


def doormat() -> Picture:
    picture = Picture(CELL, 2 * CELL)
    picture.panel(0, 5, CELL, 10, (RED[1], RED[1], RED[2]), RED[0])
    picture.paste(Picture.parse("y.y.y.y.y. .y.y.y.y.y"), 3, 9)
    for y in range(CELL):
        picture.box(0, CELL + y, CELL, 1, faded(GOLD[3], 50 + y // 4 * 55))
    return picture


def _banister(picture: Picture, x: int, top: int, bottom: int) -> None:
    picture.panel(x, top, 4, bottom - top, WOOD[2:], WOOD[0])
    picture.paste(Picture.parse(".1111. 155441 154431 .1331. 144321 143321 143321 143321 132221 .1111."), x - 1,
                  bottom - 10)


def _flight(picture: Picture, top: int, steps: int, darkness: range) -> None:
    for step, dark in zip(range(steps), darkness):
        for y, (wood, runner) in enumerate(((4, 3), (4, 2), (3, 2), (3, 2), (1, 0), (2, 1))):
            picture.box(11, top + 6 * step + y, 26, 1, WOOD[wood])
            picture.box(17, top + 6 * step + y, 14, 1, RED[runner])
        picture.box(11, top + 6 * step, 26, 6, faded(NIGHT, max(0, dark)))


def stairs_up() -> Picture:
    """A flight in the middle column of three, which climbs through the wall."""
    picture = Picture(3 * CELL, 5 * CELL)
    picture.panel(7, 4, 34, 44, WOOD[1:4], WOOD[0])
    picture.box(37, 48, 7, 31, SHADOW)
    _flight(picture, 8, 12, range(245, -255, -40))
    for x in (8, 36):
        _banister(picture, x, 36, 80)
    return picture


def stairs_down() -> Picture:
    """A well in the floor, entered from the north."""
    picture = Picture(3 * CELL, 3 * CELL)
    _flight(picture, 6, 6, range(0, 255, 44))
    picture.box(11, 6, 26, 1, WOOD[0])
    for x in range(13, 36, 5):
        picture.panel(x, 37, 3, 9, WOOD[2:], WOOD[0])
    picture.panel(10, 35, 28, 4, WOOD[2:], WOOD[0])
    for x in (8, 36):
        _banister(picture, x, 6, 47)
        _banister(picture, x, 1, 11)
    return picture


def _beyond(patch: Patch, x: int, y: int) -> Color:
    """Darkness, with a beam along whatever touches the room."""
    room = [corner for bit, corner in enumerate(CORNERS) if not patch.corners >> bit & 1]
    gaps = [max(abs(x - 15 * u) * (u == s), abs(y - 15 * v) * (v == t))
            for (u, v), (s, t) in product(room, room) if u == s or v == t]
    gap = min(gaps, default=CELL)
    return TRIM[gap] if gap < len(TRIM) else NIGHT


DARK = Terrain("Dark", WOOD[0], _beyond, lambda _: SOLID, variants=1, fillings=0)
