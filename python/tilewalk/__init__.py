"""Tilewalk turns a Tiled map into a world you can walk in.

>>> world = tilewalk.World("island.tmx")
>>> world.spawn_hero().walk_to((22, 15))
>>> tilewalk.play(world)
"""

from . import _core
from .checking import Fault, check
from .drawing import Drawing, Sighting
from .levels import CellInfo, Level, Place
from .maps import GID_MASK, Layer, Map, MapObject, Tile, render
from .player import Player, play
from .routes import Pathfinder, Route, Routes
from .things import Actor, Blueprint, Thing
from .values import Cell, Color, Error, ObjectRef, Properties
from .view import Camera, View
from .world import Event, World

__version__ = _core.version
__all__ = [
    "GID_MASK", "Actor", "Blueprint", "Camera", "Cell", "CellInfo", "Color", "Drawing", "Error", "Event", "Fault",
    "Layer", "Level", "Map", "MapObject", "ObjectRef", "Pathfinder", "Place", "Player", "Properties", "Route", "Routes",
    "Sighting", "Thing", "Tile", "View", "World", "check", "play", "render",
]
