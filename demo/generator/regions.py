"""Shapes as sets of grid points."""

import math
from collections.abc import Set
from itertools import pairwise, product

from .noise import lerp, swell
from .tileset import Cell


def points(text: str) -> list[Cell]:
    """Reads pairs written as `x,y x,y`."""
    return [(int(x), int(y)) for x, y in (pair.split(",") for pair in text.split())]


def charted(chart: str, letters: str) -> set[Cell]:
    """Where some letters are, in rows of text."""
    return {(x, y) for y, row in enumerate(chart.split()) for x, letter in enumerate(row) if letter in letters}


def trail(text: str) -> set[Cell]:
    """The cells along straight lines through some points."""
    cells = set()
    for start, end in pairwise(points(text)):
        steps = max(abs(end[0] - start[0]), abs(end[1] - start[1]))
        for step in range(steps + 1):
            cells.add((round(lerp(start[0], end[0], step / steps)), round(lerp(start[1], end[1], step / steps))))
    return cells


def corners_of(cells: Set[Cell]) -> set[Cell]:
    return {(x + dx, y + dy) for x, y in cells for dx, dy in product((0, 1), repeat=2)}


def cells_within(region: Set[Cell]) -> set[Cell]:
    return {cell for cell in region if corners_of({cell}) <= region}


def grown(region: Set[Cell], reach: float, waver: float = 0) -> set[Cell]:
    """The points within `reach` of a region, give or take `waver`."""
    span = range(-math.ceil(reach + waver), math.ceil(reach + waver) + 1)
    limits = {(x, y): reach + waver * swell(x / 4, y / 4, round(reach * 10))
              for x, y in {(x + dx, y + dy) for x, y in region for dx in span for dy in span}}
    return {(x, y) for (x, y), limit in limits.items()
            if any((x + dx, y + dy) in region and math.hypot(dx, dy) <= limit for dx in span for dy in span)}


def inland(region: Set[Cell], margin: float = 1.5) -> set[Cell]:
    return set(region) - grown(grown(region, 1.5) - region, margin)


def smoothed(region: Set[Cell]) -> set[Cell]:
    """Without spikes and notches."""
    return {(x, y) for x, y in corners_of(region)
            if sum((x + dx, y + dy) in region for dx, dy in product((-1, 0, 1), repeat=2)) >= 5}
