"""The maps of a running world."""

from __future__ import annotations

from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from . import _core, things
from .maps import Map
from .values import AnyPath, Cell, Error, Point

if TYPE_CHECKING:
    from .world import World


class CellInfo(NamedTuple):
    """What the rules make of a cell's tiles, and who and what overlaps it."""

    solid: bool
    cost: float
    terrain: str
    actors: list[things.Actor]
    things: list[things.Thing]


@dataclass(frozen=True, repr=False)
class Level:
    """One of a world's maps, with the rules applied."""

    world: World
    id: int

    @property
    def file(self) -> Path:
        """The map's file."""
        return self.world._core.level_file(self.id)

    @property
    def map(self) -> Map:
        """A read-only copy of the map as it is now. It is copied again only after `set_tile` or a restore."""
        return Map(self.world._core.level_map(self.id))

    def start(self) -> None:
        """Creates its actors and things, unless that has been done. Any actor that goes there does so too."""
        self.world._core.start_level(self.id)

    def at(self, cell: Cell) -> CellInfo:
        """What is in a cell."""
        found = self.world._core.cell(self.id, cell)
        return CellInfo(found["solid"], found["cost"], found["terrain"],
                        [things.Actor(self.world, each) for each in found["actors"]],
                        [things.Thing(self.world, each) for each in found["things"]])

    def find_thing(self, name_or_class: str) -> things.Thing | None:
        """The first thing with that name or, failing that, that class."""
        return things.Thing._if_any(self.world, _core.find_thing(self.world._core, name_or_class, self.id))

    def place(self, position: Point, *, tileset: AnyPath | None = None, kind: str | None = None,
              size: Point | None = None, name: str | None = None, state: str | None = None, trigger: bool = False,
              flat: bool = False, locked: bool = False) -> things.Thing:
        """Adds a thing at a map pixel, as an object in Tiled would lie: a `kind` of a `tileset`, or a rectangle."""
        options = dict(position=position, tileset=tileset, kind=kind, size=size, name=name, state=state,
                       trigger=trigger, flat=flat, locked=locked)
        return things.Thing(self.world, _core.place(self.world._core, self.id, options))

    def set_tile(self, cell: Cell, layer: str, gid: int) -> None:
        """Changes a tile, or with 0 takes it away. Picture, collision and routes follow."""
        self.world._core.set_tile(self.id, cell, layer, gid)

    def set_cost(self, cell: Cell, cost: float | None) -> None:
        """Overrules what a cell costs. None goes back to what the map says."""
        self.world._core.set_cost(self.id, cell, cost)

    def set_solid(self, cell: Cell, solid: bool | None) -> None:
        """Overrules whether a cell is solid. None goes back to what the map says."""
        self.world._core.set_solid(self.id, cell, solid)

    def _repr_png_(self) -> bytes:
        return self.map._repr_png_()

    def __repr__(self) -> str:
        try:
            return f"<Level {self.file.name!r}>"
        except Error:
            return "<Level, gone>"


class Place(NamedTuple):
    """A cell of a level."""

    level: Level
    cell: Cell
