"""What a map's object layer holds."""

from collections.abc import Callable
from dataclasses import dataclass, field
from xml.etree.ElementTree import Element

from .markup import Properties, add_properties, child
from .regions import points
from .tileset import CELL, Cell, Tile


@dataclass(frozen=True)
class Marker:
    """A rectangle of whole cells or, with no size, a point at the centre of a cell."""

    name: str
    kind: str
    cell: Cell
    size: Cell | None = None
    properties: Properties = field(default_factory=dict)


@dataclass(frozen=True)
class Figure:
    """A tile object. A thing fills its cell, and a character's feet are at the centre."""

    name: str
    kind: str
    state: str
    cell: Cell
    properties: Properties = field(default_factory=dict)


@dataclass(frozen=True)
class Route:
    """A polyline or, as a loop, a polygon through the centres of cells."""

    name: str
    stops: str
    loop: bool = False


MapObject = Marker | Figure | Route
# From a class and a state to the tile and its id in the map.
StateFinder = Callable[[str, str], tuple[Tile, int]]


def landmark(name: str, cell: Cell, size: Cell, description: str, kind: str = "landmark") -> Marker:
    return Marker(name, kind, cell, size, {"description": description})


def warp(cell: Cell, to_map: str, to_landing: str, size: Cell = (1, 1)) -> Marker:
    return Marker(f"to {to_map}", "warp", cell, size, {"dest_map": to_map, "dest_object": to_landing})


def landing(name: str, cell: Cell) -> Marker:
    return Marker(name, "landing", cell)


def add_object(group: Element, id: int, item: MapObject, find_state: StateFinder) -> None:
    element = child(group, "object", id=id, name=item.name)
    match item:
        case Marker():
            _fill_marker(element, item)
        case Figure():
            _fill_figure(element, item, *find_state(item.kind, item.state))
        case Route():
            _fill_route(element, item)


def _set(element: Element, **attributes: object) -> None:
    element.attrib.update({name: str(value) for name, value in attributes.items()})


def _centre(cell: Cell) -> Cell:
    return cell[0] * CELL + CELL // 2, cell[1] * CELL + CELL // 2


def _fill_marker(element: Element, marker: Marker) -> None:
    add_properties(element, marker.properties)
    if marker.size:
        x, y, width, height = (cells * CELL for cells in (*marker.cell, *marker.size))
        _set(element, type=marker.kind, x=x, y=y, width=width, height=height)
    else:
        x, y = _centre(marker.cell)
        _set(element, type=marker.kind, x=x, y=y)
        child(element, "point")


def _fill_figure(element: Element, figure: Figure, tile: Tile, gid: int) -> None:
    x, y = _centre(figure.cell)
    width, height = tile.tileset.size
    drop = 0 if figure.state.startswith("stand_") else CELL // 2
    _set(element, type=figure.kind, gid=gid, x=x - width // 2, y=y + drop, width=width, height=height)
    add_properties(element, figure.properties)


def _fill_route(element: Element, route: Route) -> None:
    stops = [_centre(cell) for cell in points(route.stops)]
    left, top = stops[0]
    _set(element, x=left, y=top)
    child(element, "polygon" if route.loop else "polyline", points=" ".join(f"{x - left},{y - top}" for x, y in stops))
