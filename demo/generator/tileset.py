"""Packs pictures into a sheet and writes it as a Tiled tileset."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from itertools import count, product
from pathlib import Path
from xml.etree.ElementTree import Element

from .markup import Properties, add_properties, child, document, write
from .palette import Color
from .picture import Picture

CELL = 16
Cell = tuple[int, int]
Box = tuple[int, int, int, int]  # Left, top, width and height.
SOLID: Properties = {"collides": True}
WATERY: Properties = {**SOLID, "terrain": "water"}


@dataclass
class Tile:
    tileset: Tileset
    id: int
    properties: Properties = field(default_factory=dict)
    animation: list[tuple[int, int]] = field(default_factory=list)  # Tile ids and milliseconds.
    kind: str = ""
    probability: int = 1  # How often Tiled picks it, against its variants.
    shape: Box | None = None  # The part that is solid.


# A picture as tiles, by column and row. Its empty cells are left out.
Stamp = dict[Cell, Tile]


def ruled(stamp: Stamp, properties: Properties, applies: Callable[[int, int], bool] = lambda x, y: True) -> Stamp:
    for (x, y), tile in stamp.items():
        if applies(x, y):
            tile.properties = properties
    return stamp


@dataclass
class WangSet:
    """One terrain over transparency. The tiles are listed by the corners that they cover: see `corners`."""

    name: str
    color: Color
    tiles: dict[int, list[Tile]]


def color_code(color: Color) -> str:
    return "#" + bytes(color[:3]).hex()


class Tileset:
    def __init__(self, name: str, columns: int, size: Cell = (CELL, CELL), offset: Cell = (0, 0)) -> None:
        self.name = name
        self.columns = columns
        self.size = size
        self.offset = offset
        self.wang_sets: list[WangSet] = []
        self.states: dict[tuple[str, str], Tile] = {}  # By class and state.
        self._tiles: list[Tile] = []
        self._pictures: dict[int, Picture] = {}
        self._waiting_frames: list[tuple[Tile, Picture, int]] = []
        self._first_free = 0

    @property
    def count(self) -> int:
        return (max(self._pictures) // self.columns + 1) * self.columns

    def stamp(self, frames: Sequence[Picture], properties: Properties | None = None, period: int = 180) -> Stamp:
        """Cuts a picture into tiles that stay together on the sheet. Further frames wait for `place_frames`."""
        width, height = self.size
        first = self._place(frames[0])
        stamp: Stamp = {}
        for y, x in product(range(frames[0].height // height), range(frames[0].width // width)):
            looks = [frame.cut(x * width, y * height, width, height) for frame in frames]
            if not any(look.pixels for look in looks):
                continue
            tile = stamp[x, y] = Tile(self, first + y * self.columns + x, properties or {})
            if any(look.pixels != looks[0].pixels for look in looks):
                tile.animation = [(tile.id, period)]
                self._waiting_frames += [(tile, look, period) for look in looks[1:]]
        self._tiles += stamp.values()
        return stamp

    def start_row(self) -> None:
        """Leaves the gaps so far empty."""
        self._first_free = self.count

    def place_frames(self) -> None:
        for tile, picture, period in self._waiting_frames:
            self._first_free = self._place(picture)
            tile.animation.append((self._first_free, period))
        self._waiting_frames.clear()

    def tile(self, frames: Sequence[Picture], properties: Properties | None = None, period: int = 180) -> Tile:
        return self.stamp(frames, properties, period)[0, 0]

    def state(self, kind: str, name: str, frames: Sequence[Picture], properties: Properties | None = None,
              period: int = 180) -> Tile:
        tile = self.states[kind, name] = self.tile(frames, {"state": name, **(properties or {})}, period)
        tile.kind = kind
        return tile

    def save(self, folder: Path) -> None:
        width, height = self.size
        sheet = Picture(self.columns * width, self.count // self.columns * height)
        for id, picture in self._pictures.items():
            sheet.paste(picture, id % self.columns * width, id // self.columns * height)
        sheet.save(folder / f"{self.name}.png")

        root = document("tileset", name=self.name, tilewidth=width, tileheight=height, tilecount=self.count,
                        columns=self.columns)
        if any(self.offset):
            child(root, "tileoffset", x=self.offset[0], y=self.offset[1])
        child(root, "image", source=f"{self.name}.png", width=sheet.width, height=sheet.height)
        for tile in sorted(self._tiles, key=lambda tile: tile.id):
            _add_tile(root, tile)
        if self.wang_sets:
            holder = child(root, "wangsets")
            for wang_set in self.wang_sets:
                _add_wang_set(holder, wang_set)
        write(root, folder / f"{self.name}.tsx")

    def _place(self, picture: Picture) -> int:
        """Puts a picture in the first gap that holds it, and returns the id of its top left tile."""
        width, height = self.size
        across, down = picture.width // width, picture.height // height
        parts = {y * self.columns + x: (x * width, y * height) for y in range(down) for x in range(across)}
        first = next(id for id in count(self._first_free) if id % self.columns + across <= self.columns
                     and not any(id + part in self._pictures for part in parts))
        for part, (x, y) in parts.items():
            self._pictures[first + part] = picture.cut(x, y, width, height)
        return first


def _add_tile(root: Element, tile: Tile) -> None:
    element = child(root, "tile", id=tile.id)
    if tile.kind:
        element.set("type", tile.kind)
    if tile.probability != 1:
        element.set("probability", str(tile.probability))
    add_properties(element, tile.properties)
    if tile.shape:
        x, y, width, height = tile.shape
        child(child(element, "objectgroup", draworder="index", id=2), "object", id=1, x=x, y=y, width=width,
              height=height)
    if tile.animation:
        animation = child(element, "animation")
        for id, duration in tile.animation:
            child(animation, "frame", tileid=id, duration=duration)
    if len(element) == 0 and len(element.attrib) == 1:
        root.remove(element)


def _add_wang_set(holder: Element, wang_set: WangSet) -> None:
    icon = wang_set.tiles[max(wang_set.tiles)][0].id
    element = child(holder, "wangset", name=wang_set.name, type="corner", tile=icon)
    child(element, "wangcolor", name=wang_set.name, color=color_code(wang_set.color), tile=icon, probability=1)
    for id, corners in sorted((tile.id, corners) for corners, tiles in wang_set.tiles.items() for tile in tiles):
        child(element, "wangtile", tileid=id, wangid=",".join(f"0,{corners >> bit & 1}" for bit in range(4)))
