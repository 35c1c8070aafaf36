"""Tiled's maps as they were saved, and pictures of them."""

from __future__ import annotations

import tempfile
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import Any, Literal

import numpy as np
from numpy.typing import NDArray

from . import _core
from .values import AnyPath, Cell, Error, Pixels, Point, Rect, Size

GID_MASK = 0x0FFF_FFFF
"""`layer.tiles & GID_MASK` gives plain gids: Tiled keeps a tile's flips in the bits above."""


@dataclass(frozen=True)
class MapObject:
    """An object of a layer, or a collision shape of a tile, with what it inherits from its template, tile and class."""

    id: int
    name: str
    class_name: str
    shape: str
    position: Point
    size: Point
    rotation: float = field(repr=False)
    visible: bool = field(repr=False)
    gid: int = field(repr=False)
    points: list[Point] = field(repr=False)
    text: str | None = field(repr=False)
    properties: Mapping[str, Any] = field(repr=False)


@dataclass(frozen=True)
class Tile:
    """What a tileset says about a tile. Each frame of `animation` is a gid and its milliseconds."""

    tileset: str
    id: int
    class_name: str
    animation: list[tuple[int, int]]
    collision: list[MapObject]
    properties: Mapping[str, Any]


@dataclass(frozen=True, eq=False)
class Layer:
    """A layer of a map. `visible`, `opacity` and `offset` include those of the groups that it is in."""

    _map: _core.Map = field(repr=False)
    index: int = field(repr=False)
    name: str
    kind: Literal["tiles", "objects", "image", "group"]
    class_name: str = field(repr=False)
    visible: bool = field(repr=False)
    opacity: float = field(repr=False)
    offset: Point = field(repr=False)
    properties: Mapping[str, Any] = field(repr=False)
    _infinite: bool = field(repr=False)

    @cached_property
    def tiles(self) -> NDArray[np.uint32]:
        """The gids, flips included, as `tiles[y, x]`. It is the map's own memory, so writing to it edits the map."""
        if self.kind != "tiles":
            raise Error(f'"{self.name}" is not a tile layer')
        if self._infinite:
            raise Error(f'"{self.name}" is infinite, so it has `blocks` in place of `tiles`')
        return self.blocks[0][1] if self.blocks else np.zeros((0, 0), np.uint32)

    @cached_property
    def blocks(self) -> list[tuple[Cell, NDArray[np.uint32]]]:
        """The stored parts of a tile layer, each as its first cell and its gids. An infinite layer's are read-only."""
        return self._map.blocks(self.index)

    @cached_property
    def objects(self) -> list[MapObject]:
        """The objects of an object layer; none for any other."""
        return [MapObject(**fields) for fields in self._map.objects(self.index)]

    def cells(self) -> Iterator[tuple[int, int, int]]:
        """Gives x, y and the gid of each cell that holds a tile, on a finite or an infinite map."""
        for (left, top), block in self.blocks:
            rows, columns = np.nonzero(block & GID_MASK)
            yield from zip((columns + left).tolist(), (rows + top).tolist(), block[rows, columns].tolist())


class Map:
    """A map in any of Tiled's formats. In a notebook it shows as a picture."""

    def __init__(self, file: AnyPath | _core.Map) -> None:
        self._core = file if isinstance(file, _core.Map) else _core.Map(file)
        fields = self._core.describe()
        self.file: Path = fields["file"]
        self.class_name: str = fields["class_name"]
        self.orientation: str = fields["orientation"]
        self.size: Size = fields["size"]
        self.tile_size: Size = fields["tile_size"]
        self.infinite: bool = fields["infinite"]
        self.properties: Mapping[str, Any] = fields["properties"]
        self.warnings: list[Error] = fields["warnings"]

    @cached_property
    def layers(self) -> list[Layer]:
        """All of them, from the bottom up. A group comes before its members."""
        return [Layer(self._core, index, _infinite=self.infinite, **fields)
                for index, fields in enumerate(self._core.layers())]

    @property
    def objects(self) -> list[MapObject]:
        """Those of all the layers."""
        return [each for layer in self.layers for each in layer.objects]

    def layer(self, name: str) -> Layer:
        """The first layer of that name, or a KeyError."""
        for layer in self.layers:
            if layer.name == name:
                return layer
        raise KeyError(name)

    def find_object(self, name_or_id: str | int) -> MapObject | None:
        """The first object with that name or id."""
        return next((each for each in self.objects if name_or_id in (each.name, each.id)), None)

    def tile(self, gid: int) -> Tile:
        """What its tileset says about a tile, or a KeyError."""
        fields = self._core.tile(gid)
        fields["collision"] = [MapObject(**shape) for shape in fields["collision"]]
        return Tile(**fields)

    def tile_picture(self, gid: int) -> Pixels:
        """The RGBA pixels of a tile, unflipped: a read-only window on its tileset's picture."""
        return self._core.tile_picture(gid)

    def cell_at(self, point: Point) -> Cell:
        """The cell under a pixel of the map as it is drawn."""
        return self._core.cell_at(point)

    def centre(self, cell: Cell) -> Point:
        """The pixel at the middle of a cell as it is drawn."""
        return self._core.centre(cell)

    def save_png(self, file: AnyPath, *, scale: float = 1, fit: int = 0, area: Rect | None = None,
                 layers: Iterable[str] | None = None, seconds: float = 0) -> None:
        """Writes what `render` gives, a band at a time, so the picture need not fit in memory."""
        self._core.render(file, scale, fit, area, self._indexes_of(layers), seconds)

    def _indexes_of(self, names: Iterable[str] | None) -> set[int] | None:
        if names is None:
            return None
        return {self.layer(name).index for name in ([names] if isinstance(names, str) else names)}

    def _repr_png_(self) -> bytes:
        with tempfile.TemporaryDirectory() as folder:
            file = Path(folder, "map.png")
            self.save_png(file, fit=1024)
            return file.read_bytes()

    def __repr__(self) -> str:
        size = "infinite" if self.infinite else "{}x{}".format(*self.size)
        return f"<Map {self.file.name!r}: {self.orientation}, {size}, {len(self.layers)} layers>"


def render(map: Map | AnyPath, *, scale: float = 1, fit: int = 0, area: Rect | None = None,
           layers: Iterable[str] | None = None, seconds: float = 0) -> Pixels:
    """Draws a map as Tiled does, into an array of rows, columns and RGBA.

    `fit` shrinks the picture into a square of that side, and `area` is the part to show, in pixels. `layers` names the
    tile, object and image layers to draw in place of the visible ones. `seconds` is the time that animations show.
    """
    loaded = map if isinstance(map, Map) else Map(map)
    pixels = loaded._core.render(None, scale, fit, area, loaded._indexes_of(layers), seconds)
    assert pixels is not None
    return pixels
