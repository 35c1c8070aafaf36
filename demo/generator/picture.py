"""A small canvas for pixel art."""

from __future__ import annotations

import math
from collections.abc import Callable, Iterator
from pathlib import Path

from PIL import Image

from .palette import CLEAR, LETTERS, Color, Ramp

Point = tuple[float, float]
Shader = Callable[[int, int], Color]
SIDES = ((1, 0), (-1, 0), (0, 1), (0, -1))


def over(top: Color, bottom: Color) -> Color:
    if top[3] == 255 or bottom[3] == 0:
        return top
    showing = bottom[3] * (255 - top[3]) // 255
    alpha = top[3] + showing
    red, green, blue = ((top[i] * top[3] + bottom[i] * showing) // alpha for i in range(3))
    return red, green, blue, alpha


def disc(x: float, y: float, across: float, down: float) -> Iterator[tuple[int, int, float, float]]:
    """Each pixel of an ellipse with these radii, and its offset from the centre as a part of them."""
    for row in range(math.floor(y - down), math.ceil(y + down)):
        for column in range(math.floor(x - across), math.ceil(x + across)):
            u, v = (column + 0.5 - x) / across, (row + 0.5 - y) / down
            if u * u + v * v <= 1:
                yield column, row, u, v


class Picture:
    """Drawing blends over what is there, and is clipped at the edges."""

    def __init__(self, width: int, height: int) -> None:
        self.width = width
        self.height = height
        self.pixels: dict[tuple[int, int], Color] = {}

    @staticmethod
    def shaded(width: int, height: int, shader: Shader) -> Picture:
        picture = Picture(width, height)
        for y in range(height):
            for x in range(width):
                picture.dot(x, y, shader(x, y))
        return picture

    @staticmethod
    def parse(text: str) -> Picture:
        """A sprite written as rows of the palette's letters."""
        rows = [row.ljust(max(map(len, text.split())), ".") for row in text.split()]
        return Picture.shaded(len(rows[0]), len(rows), lambda x, y: LETTERS[rows[y][x]])

    def at(self, x: int, y: int) -> Color:
        return self.pixels.get((x, y), CLEAR)

    def dot(self, x: float, y: float, color: Color) -> None:
        column, row = math.floor(x), math.floor(y)
        if color[3] and 0 <= column < self.width and 0 <= row < self.height:
            self.pixels[column, row] = over(color, self.at(column, row))

    def box(self, x: int, y: int, width: int, height: int, color: Color) -> None:
        for row in range(y, y + height):
            for column in range(x, x + width):
                self.dot(column, row, color)

    def panel(self, x: int, y: int, width: int, height: int, colors: Ramp, edge: Color) -> None:
        """An outlined box of the ramp's second colour, lit along its top and shaded along its bottom and right."""
        self.box(x, y, width, height, edge)
        self.box(x + 1, y + 1, width - 2, height - 2, colors[0])
        self.box(x + 1, y + 1, width - 3, height - 3, colors[1])
        self.box(x + 1, y + 1, width - 2, 1, colors[2])

    def oval(self, x: float, y: float, across: float, down: float, color: Color) -> None:
        for column, row, _, _ in disc(x, y, across, down):
            self.dot(column, row, color)

    def line(self, start: Point, end: Point, color: Color) -> None:
        across, down = end[0] - start[0], end[1] - start[1]
        steps = max(1, math.ceil(max(abs(across), abs(down))))
        for step in range(steps + 1):
            self.dot(start[0] + across * step / steps, start[1] + down * step / steps, color)

    def paste(self, other: Picture, x: int = 0, y: int = 0) -> Picture:
        for (column, row), color in other.pixels.items():
            self.dot(x + column, y + row, color)
        return self

    def cut(self, x: int, y: int, width: int, height: int) -> Picture:
        return Picture.shaded(width, height, lambda column, row: self.at(x + column, y + row))

    def mirrored(self) -> Picture:
        return Picture.shaded(self.width, self.height, lambda x, y: self.at(self.width - 1 - x, y))

    def recolored(self, swaps: dict[Color, Color]) -> Picture:
        return Picture.shaded(self.width, self.height, lambda x, y: swaps.get(self.at(x, y), self.at(x, y)))

    def outlined(self, color: Color) -> Picture:
        """A copy with a line around its opaque pixels."""
        result = Picture(self.width, self.height)
        for x, y in {(x + dx, y + dy) for (x, y), own in self.pixels.items() if own[3] == 255 for dx, dy in SIDES}:
            result.dot(x, y, color)
        return result.paste(self)

    def save(self, file: Path) -> None:
        data = bytes(part for y in range(self.height) for x in range(self.width) for part in self.at(x, y))
        Image.frombytes("RGBA", (self.width, self.height), data).save(file, optimize=True)


def cycle(draw: Callable[[float], Picture], frames: int = 8) -> list[Picture]:
    """The frames of an animation, drawn at phases from 0 up to 1."""
    return [draw(frame / frames) for frame in range(frames)]
