"""What a drawing hook draws with."""

from __future__ import annotations

from collections.abc import Iterable
from functools import cache
from typing import TYPE_CHECKING

from . import _core
from .things import Actor, Thing
from .values import AnyColor, Point, Rect

if TYPE_CHECKING:
    from .view import View

_WHITE = (255, 255, 255)
_font = cache(_core.Font)


class Sighting:
    """An `actor` or a `thing` on or near the screen. Its `feet` and the `box` of its picture are in world pixels."""

    def __init__(self, view: View, seen: _core.Sighting) -> None:
        (actor, thing), feet, box = seen.describe()
        self.actor = Actor._if_any(view.world, actor)
        self.thing = Thing._if_any(view.world, thing)
        self.feet: Point = feet
        self.box: Rect = box
        self._core = seen

    def __repr__(self) -> str:
        return f"<Sighting of {self.actor or self.thing!r}>"


class Drawing:
    """One frame, for as long as the hook that was given it runs.

    Shapes and text are in screen pixels: see `camera.to_screen`. A colour is RGB or RGBA, from 0 to 255.
    """

    def __init__(self, view: View, loan: _core.Drawing) -> None:
        self.world = view.world
        self.camera = view.camera
        self._view = view
        self._loan = loan

    @property
    def seconds(self) -> float:
        """The world's clock as the frame shows it."""
        return self._loan.milliseconds() / 1000

    @property
    def sightings(self) -> list[Sighting]:
        """The actors and things on or near the screen, in no particular order."""
        return [Sighting(self._view, each) for each in self._loan.sightings()]

    def figure(self, sighting: Sighting, *, offset: Point = (0, 0), upside_down: bool = False,
               tint: AnyColor = _WHITE) -> None:
        """Draws the picture of an actor or a thing, perhaps mirrored about its feet, moved by some world pixels."""
        self._loan.figure(sighting._core, offset, upside_down, tint)

    def rectangle(self, area: Rect, color: AnyColor) -> None:
        """Fills (x, y, width, height)."""
        self._loan.rectangle(area, color)

    def polygon(self, points: Iterable[Point], color: AnyColor) -> None:
        """Fills a polygon, which may be concave."""
        self._loan.polygon(list(points), color)

    def line(self, start: Point, end: Point, color: AnyColor, *, width: float = 1) -> None:
        """Draws a line with square ends."""
        self._loan.line(start, end, color, width)

    def text(self, text: str, corner: Point, color: AnyColor = _WHITE, *, scale: int = 1) -> None:
        """Writes in the built-in pixel font, from the top left corner."""
        self._loan.text(_font(), text, corner, color, scale)
