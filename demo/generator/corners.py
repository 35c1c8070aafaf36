"""Terrain tiles that join up. Each is drawn from which of its four corners the terrain covers."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache, partial

from .markup import Properties
from .noise import lerp, swell
from .palette import Color
from .picture import Picture
from .tileset import CELL, Tile, Tileset, WangSet

# Bit i of a set of corners stands for CORNERS[i]. They run clockwise from the top right, as Tiled's do.
CORNERS = ((1, 0), (1, 1), (0, 1), (0, 0))
FULL = 15
# The sixteen sets, arranged so that neighbours on the sheet join.
BLOCK = ((4, 3, 14, 6), (10, 7, 15, 13), (1, 9, 11, 12), (0, 2, 5, 8))


@dataclass(frozen=True)
class Patch:
    """One tile of a terrain at one moment. `phase` runs from 0 up to 1 through the animation."""

    corners: int
    seed: int
    phase: float = 0

    def depth(self, x: float, y: float, roughness: float = 1, foot: float = CELL / 2) -> float:
        """About how many pixels inside the terrain a pixel is, from -8 to 8. South edges lie at the row `foot`."""
        return _depth(self.corners, self.seed, x + 0.5, y + 0.5, roughness, foot)


@cache
def _depth(corners: int, seed: int, x: float, y: float, roughness: float, foot: float) -> float:
    top_right, bottom_right, bottom_left, top_left = (corners >> bit & 1 for bit in range(4))
    shifted = y / foot / 2 if y < foot else 1 - (CELL - y) / (CELL - foot) / 2
    left, right = (lerp(top, bottom, shifted if top > bottom else y / CELL)
                   for top, bottom in ((top_left, bottom_left), (top_right, bottom_right)))
    cover = lerp(left, right, x / CELL)
    # A tile's own wobble dies away at its sides, so that any variants can meet.
    freedom = math.sin(math.pi * x / CELL) * math.sin(math.pi * y / CELL)
    wobble = 3 * freedom * swell(x / 7, y / 7, seed * 16 + corners) * roughness
    return CELL * (cover - 0.5) + 4 * cover * (1 - cover) * wobble


@dataclass(frozen=True)
class Terrain:
    name: str
    color: Color
    shader: Callable[[Patch, int, int], Color]
    rules: Callable[[int], Properties]  # From the number of corners covered.
    variants: int = 3
    frames: int = 1
    fillings: int = 2  # Columns of four further variants of the full tile.

    def add_to(self, tileset: Tileset) -> WangSet:
        tiles: dict[int, list[Tile]] = {corners: [] for corners in range(1, FULL + 1)}
        blocks = [[[(corners, seed) for corners in row] for row in BLOCK] for seed in range(self.variants)]
        filling = [[(FULL, self.variants + 4 * x + y) for x in range(self.fillings)] for y in range(4)]
        layout = [[patch for block in (*blocks, filling) for patch in block[y]] for y in range(4)]
        stamp = tileset.stamp([self._draw(layout, frame / self.frames) for frame in range(self.frames)])
        for (x, y), tile in stamp.items():
            tile.properties = self.rules(layout[y][x][0].bit_count())
            tiles[layout[y][x][0]].append(tile)
        tileset.wang_sets.append(WangSet(self.name, self.color, tiles))
        return tileset.wang_sets[-1]

    def _draw(self, layout: list[list[tuple[int, int]]], phase: float) -> Picture:
        """Rows of tiles, each given by its corners and its seed."""
        picture = Picture(len(layout[0]) * CELL, len(layout) * CELL)
        for y, row in enumerate(layout):
            for x, (corners, seed) in enumerate(row):
                if corners:
                    shader = partial(self.shader, Patch(corners, seed, phase))
                    picture.paste(Picture.shaded(CELL, CELL, shader), x * CELL, y * CELL)
        return picture
