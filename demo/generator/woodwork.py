"""Piers, the bridge and boats. Walkways are one cell wide, with their posts and rails in the cells beside them."""

import math

from .noise import chance
from .palette import CLOTH, FOAM, INK, RED, SHADOW, WOOD, Ramp, faded, shade
from .picture import Picture
from .tileset import CELL

POST = Picture.parse(".111. 15541 14431 13221 1wVv1 13221 13221 12211 .111.")
BOBBING = (0, 0, 1, 1)


def _planks(length: int, width: int) -> Picture:
    """Boards laid across a walkway that runs down the picture."""
    picture = Picture(width, length)
    for board in range(length // 4):
        left, right = (int(2 * chance(board % 4, side)) for side in (1, 2))
        span = width - left - right
        picture.box(left, board * 4, span, 4, WOOD[1])
        picture.box(left + 1, board * 4, span - 2, 3, WOOD[3])
        picture.box(left + 1, board * 4, span - 2 - int(9 * chance(board % 4, 3)), 1, WOOD[4])
        picture.box(5 + int(8 * chance(board % 4, 4)), board * 4 + 2, 4, 1, WOOD[2])
        for nail in (3, width - 4):
            picture.dot(nail, board * 4 + 1, WOOD[2])
    return picture


def _pile(picture: Picture, x: int, y: int) -> None:
    picture.oval(x + 2.5, y + 8.5, 4.5, 2, faded(FOAM, 150))
    picture.paste(POST, x, y)


def pier_south(length: int) -> Picture:
    picture = Picture(3 * CELL, (length + 1) * CELL)
    end = length * CELL
    picture.box(16, 3, 23, end + 3, SHADOW)
    picture.box(13, end, 22, 2, WOOD[0])
    picture.paste(_planks(end, 24), 12, 0)
    for y in range(end - 4, 2 * CELL, -2 * CELL):
        for x in (9, 34):
            _pile(picture, x, y)
    return picture


def _deck(length: int, arch: float) -> Picture:
    """A walkway that runs across the middle row of three."""
    picture = Picture(length * CELL, 3 * CELL)
    planks = _planks(picture.width, 22)
    picture.box(3, 32, picture.width, 8, SHADOW)
    for x in range(picture.width):
        top = 12 - _rise(x, picture.width, arch)
        for y in range(planks.width):
            picture.dot(x, top + y, planks.at(y, x))
        picture.box(x, top + 21, 1, 2, WOOD[1])
        picture.dot(x, top + 23, WOOD[0])
    return picture


def _rise(x: int, width: int, arch: float) -> int:
    return round(arch * math.sin(math.pi * (x // 4 * 4 + 2) / width))


def pier_east(length: int) -> Picture:
    picture = _deck(length, 0)
    for x in range(picture.width - 7, CELL, -2 * CELL):
        picture.paste(POST, x, 6)
        _pile(picture, x, 32)
    return picture


def bridge(length: int) -> Picture:
    picture = _deck(length, 4)
    for top in (5, 28):
        for x in range(2, picture.width - 2):
            for dy, color in enumerate((RED[0], RED[3], RED[2], RED[0])):
                picture.dot(x, top + dy - _rise(x, picture.width, 4), color)
        for post in range(length):
            x = post * (picture.width - 4) // (length - 1)
            picture.paste(Picture.parse(".qq. qyOq qRrq qRrq qRrq qRrq qRrq qRrq qrrq .qq."), x,
                          top - 2 - _rise(x, picture.width, 4))
    return picture


def _hull(picture: Picture, x: int, y: int, length: int, beam: float, paint: Ramp) -> None:
    """An open boat with its stern at `x` and its bow to the east."""
    for along in range(length):
        part = along / length
        half = round(beam * math.sqrt(1 - abs((part - 0.38) / 0.62)**2) * min(1, 0.75 + part))
        middle = y - round(3 * part**3)
        side = (WOOD[4], paint[2], paint[2], CLOTH[3], paint[1], paint[0])
        for row in range(-half, half):
            rim = row == -half or along < 2 or along > length - 3
            seat = along % 13 in (8, 9, 10)
            inside = WOOD[3] if seat else WOOD[0] if row < 3 - half else WOOD[1 + bool(row % 3)]
            picture.dot(x + along, middle + row, WOOD[4] if rim else inside)
        for row, color in enumerate(side):
            picture.dot(x + along, middle + half + row, color)


def _sail(picture: Picture, mast: int, top: int, height: int, reach: int) -> None:
    for row in range(height):
        width = round(abs(reach) * math.sin(row / height * 1.75)) + 1
        for column in range(width):
            colors = RED[1:] if reach < 0 and row // 5 % 3 == 2 else CLOTH[1:]
            picture.dot(mast + (column + 2 if reach > 0 else -column - 1), top + row,
                        shade(colors, 0.25 + 0.75 * math.sin(2.4 * column / width)))


def _afloat(boat: Picture, waterline: int, length: int) -> list[Picture]:
    frames = []
    for frame, dip in enumerate(BOBBING):
        picture = Picture(boat.width, boat.height)
        picture.oval(boat.width / 2 - 1, waterline - 3, length / 2 + 2 + frame % 3, 6 + dip, faded(FOAM, 110))
        picture.oval(boat.width / 2, waterline - 1, length / 2, 6, SHADOW)
        frames.append(picture.paste(boat.outlined(INK), 0, dip))
    return frames


def rowing_boat(paint: Ramp) -> list[Picture]:
    boat = Picture(3 * CELL, 2 * CELL)
    _hull(boat, 8, 12, 32, 6, paint)
    boat.line((17, 11), (29, 23), WOOD[4])
    boat.line((17, 12), (28, 23), WOOD[2])
    return _afloat(boat, 23, 32)


def sailing_boat(paint: Ramp) -> list[Picture]:
    boat = Picture(4 * CELL, 4 * CELL)
    _hull(boat, 7, 47, 50, 7, paint)
    boat.box(34, 3, 1, 46, WOOD[3])
    boat.box(35, 3, 1, 46, WOOD[1])
    _sail(boat, 34, 9, 30, -22)
    _sail(boat, 35, 13, 24, 14)
    boat.box(11, 39, 24, 1, WOOD[2])
    boat.paste(Picture.parse("....yyy yyyyyOO ...OOOO"), 27, 3)
    return _afloat(boat, 59, 50)
