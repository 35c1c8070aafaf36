"""Layers of tiles and objects, written as a Tiled map."""

from collections.abc import Sequence, Set
from dataclasses import dataclass
from itertools import accumulate, product
from pathlib import Path
from xml.etree.ElementTree import Element

from .corners import CORNERS
from .markup import add_properties, child, document, write
from .noise import chance
from .palette import Color
from .tileset import CELL, Cell, Stamp, Tile, Tileset, WangSet, color_code


@dataclass(frozen=True)
class Marker:
    """A rectangle of whole cells or, with no size, a point at the centre of a cell."""

    name: str
    kind: str
    cell: Cell
    size: Cell | None = None
    description: str = ""


def pick(tiles: Sequence[Tile], cell: Cell) -> Tile:
    return tiles[int(chance(*cell, tiles[0].id) * len(tiles))]


class TileMap:
    def __init__(self, size: Cell, background: Color, tilesets: Sequence[Tileset], layers: Sequence[str]) -> None:
        self.size = size
        self.background = background
        self.layers: dict[str, dict[Cell, Tile]] = {name: {} for name in layers}
        self.markers: list[Marker] = []
        self._first_ids = dict(zip(tilesets, accumulate((tileset.count for tileset in tilesets), initial=1)))

    def cells(self) -> list[Cell]:
        return list(product(range(self.size[0]), range(self.size[1])))

    def paint(self, layer: str, terrain: WangSet, points: Set[Cell]) -> None:
        """Covers points of the grid with a terrain, as Tiled's terrain brush does."""
        for x, y in self.cells():
            corners = sum(1 << bit for bit, (dx, dy) in enumerate(CORNERS) if (x + dx, y + dy) in points)
            if corners:
                self.layers[layer][x, y] = pick(terrain.tiles[corners], (x, y))

    def stamp(self, layer: str, stamp: Stamp, corner: Cell) -> None:
        for (x, y), tile in stamp.items():
            self.layers[layer][corner[0] + x, corner[1] + y] = tile

    def save(self, file: Path) -> None:
        root = document("map", orientation="orthogonal", renderorder="right-down", width=self.size[0],
                        height=self.size[1], tilewidth=CELL, tileheight=CELL, infinite=0,
                        backgroundcolor=color_code(self.background), nextlayerid=len(self.layers) + 2,
                        nextobjectid=len(self.markers) + 1)
        for tileset, first in self._first_ids.items():
            child(root, "tileset", firstgid=first, source=f"{tileset.name}.tsx")
        for id, (name, tiles) in enumerate(self.layers.items(), 1):
            layer = child(root, "layer", id=id, name=name, width=self.size[0], height=self.size[1])
            child(layer, "data", encoding="csv").text = self._csv(tiles)
        group = child(root, "objectgroup", id=len(self.layers) + 1, name="Objects")
        for id, marker in enumerate(self.markers, 1):
            _add_marker(group, id, marker)
        write(root, file)

    def _csv(self, tiles: dict[Cell, Tile]) -> str:
        ids = {cell: self._first_ids[tile.tileset] + tile.id for cell, tile in tiles.items()}
        rows = (",".join(str(ids.get((x, y), 0)) for x in range(self.size[0])) for y in range(self.size[1]))
        return "\n" + ",\n".join(rows) + "\n"


def _add_marker(group: Element, id: int, marker: Marker) -> None:
    inset = 0 if marker.size else CELL // 2
    element = child(group, "object", id=id, name=marker.name, type=marker.kind, x=marker.cell[0] * CELL + inset,
                    y=marker.cell[1] * CELL + inset)
    add_properties(element, {"description": marker.description} if marker.description else {})
    if marker.size:
        element.attrib.update(width=str(marker.size[0] * CELL), height=str(marker.size[1] * CELL))
    else:
        child(element, "point")
