"""Layers of tiles and objects, written as a Tiled map."""

from collections.abc import Mapping, Sequence, Set
from itertools import accumulate, product
from pathlib import Path

from .corners import CORNERS
from .markup import child, document, write
from .noise import chance
from .objects import MapObject, add_object
from .palette import Color
from .regions import points
from .tileset import CELL, Cell, Stamp, Tile, Tileset, WangSet, color_code

# By layer, the name of each stamp and the places of its top left cell.
Plan = Mapping[str, Mapping[str, str]]


def pick(tiles: Sequence[Tile], cell: Cell) -> Tile:
    return tiles[int(chance(*cell, tiles[0].id) * len(tiles))]


class TileMap:
    def __init__(self, size: Cell, background: Color, tilesets: Sequence[Tileset], layers: Sequence[str]) -> None:
        self.size = size
        self.background = background
        self.layers: dict[str, dict[Cell, Tile]] = {name: {} for name in layers}
        self.objects: list[MapObject] = []
        self._first_ids = dict(zip(tilesets, accumulate((tileset.count for tileset in tilesets), initial=1)))

    def cells(self) -> list[Cell]:
        return list(product(range(self.size[0]), range(self.size[1])))

    def paint(self, layer: str, terrain: WangSet, region: Set[Cell]) -> None:
        """Covers points of the grid with a terrain, as Tiled's terrain brush does."""
        for x, y in self.cells():
            corners = sum(1 << bit for bit, (dx, dy) in enumerate(CORNERS) if (x + dx, y + dy) in region)
            if corners:
                self.layers[layer][x, y] = pick(terrain.tiles[corners], (x, y))

    def stamp(self, layer: str, stamp: Stamp, corner: Cell) -> None:
        for (x, y), tile in stamp.items():
            self.layers[layer][corner[0] + x, corner[1] + y] = tile

    def arrange(self, stamps: Mapping[str, Stamp], plan: Plan) -> None:
        for layer, places in plan.items():
            for name, corners in places.items():
                for corner in points(corners):
                    self.stamp(layer, stamps[name], corner)

    def save(self, file: Path) -> None:
        root = document("map", orientation="orthogonal", renderorder="right-down", width=self.size[0],
                        height=self.size[1], tilewidth=CELL, tileheight=CELL, infinite=0,
                        backgroundcolor=color_code(self.background), nextlayerid=len(self.layers) + 2,
                        nextobjectid=len(self.objects) + 1)
        for tileset, first in self._first_ids.items():
            child(root, "tileset", firstgid=first, source=f"{tileset.name}.tsx")
        for id, (name, tiles) in enumerate(self.layers.items(), 1):
            layer = child(root, "layer", id=id, name=name, width=self.size[0], height=self.size[1])
            child(layer, "data", encoding="csv").text = self._csv(tiles)
        group = child(root, "objectgroup", id=len(self.layers) + 1, name="Objects")
        for id, item in enumerate(self.objects, 1):
            add_object(group, id, item, self._find_state)
        write(root, file)

    def _gid(self, tile: Tile) -> int:
        return self._first_ids[tile.tileset] + tile.id

    def _find_state(self, kind: str, state: str) -> tuple[Tile, int]:
        tile = next(tileset.states[kind, state] for tileset in self._first_ids if (kind, state) in tileset.states)
        return tile, self._gid(tile)

    def _csv(self, tiles: dict[Cell, Tile]) -> str:
        ids = {cell: self._gid(tile) for cell, tile in tiles.items()}
        rows = (",".join(str(ids.get((x, y), 0)) for x in range(self.size[0])) for y in range(self.size[1]))
        return "\n" + ",\n".join(rows) + "\n"
