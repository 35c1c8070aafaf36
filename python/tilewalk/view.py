"""A camera on a world, and the pictures that it takes."""

from __future__ import annotations

from collections.abc import Callable
from typing import TypeAlias

from . import _core
from .drawing import Drawing, Sighting
from .levels import Level, Place
from .things import Actor, Thing
from .values import Pixels, Point, Rect, Size
from .world import World

Hook: TypeAlias = Callable[[Drawing], object]


class Camera:
    """Chooses what a view shows. It stays within the map, and catches up with the world at each frame.

    World pixels are those of the map as it is drawn at zoom 1.
    """

    def __init__(self, world: World, view: _core.View) -> None:
        self._world = world
        self._core = view

    @property
    def size(self) -> Size:
        """That of the view, in screen pixels."""
        width, height = self._core.camera()["size"]
        return width, height

    @size.setter
    def size(self, size: Size) -> None:
        self._core.resize(size)

    @property
    def zoom(self) -> float:
        """Screen pixels for each world pixel."""
        return float(self._core.camera()["zoom"])

    @zoom.setter
    def zoom(self, zoom: float) -> None:
        self._core.set_zoom(zoom)

    @property
    def level(self) -> Level:
        """The level that it shows."""
        return Level(self._world, self._core.camera()["level"])

    @property
    def visible(self) -> Rect:
        """What is on the screen: (x, y, width, height) in world pixels."""
        x, y, width, height = self._core.camera()["visible"]
        return x, y, width, height

    @property
    def target(self) -> Actor | None:
        """The actor that it follows."""
        return Actor._if_any(self._world, self._core.camera()["target"])

    def follow(self, actor: Actor | None, *, lag: float = 0, dead_zone: Point = (0, 0), look_ahead: float = 0) -> None:
        """Follows an actor from map to map, or with None stops following.

        It trails by `lag` seconds and leads by `look_ahead`, and stays still while the actor moves within a box of
        `dead_zone` world pixels.
        """
        self._core.follow(0 if actor is None else self._world._id_of(actor, Actor), lag, dead_zone, look_ahead)

    def look_at(self, centre: Point, level: Level | None = None) -> None:
        """Stops following, and jumps to a world pixel."""
        self._core.look_at(self._world._id_of(level or self.level, Level), centre)

    def pan(self, by: Point) -> None:
        """Stops following, and moves by some world pixels."""
        self._core.pan(by)

    def glide_to(self, centre: Point, seconds: float) -> None:
        """Stops following, and moves to a world pixel, slowly at both ends."""
        self._core.glide_to(centre, seconds)

    def shake(self, distance: float, seconds: float) -> None:
        """Trembles by up to some world pixels, and less and less until the time is up."""
        self._core.shake(distance, seconds)

    def zoom_to_fit(self) -> None:
        """Keeps the whole map in view, until the zoom is next set."""
        self._core.set_zoom(None)

    def to_screen(self, point: Point) -> Point:
        """Where a world pixel is on the screen."""
        return self._core.to_screen(point)

    def to_world(self, point: Point) -> Point:
        """The world pixel under a point of the screen."""
        return self._core.to_world(point)

    def __repr__(self) -> str:
        return f"<Camera at zoom {self.zoom:g} on {self.visible}>"


class View:
    """Draws a world into memory, with no display. A world may have any number of views."""

    def __init__(self, world: World, *, size: Size = (1280, 720), zoom: float = 1) -> None:
        self._attach(world, _core.View(world._core, size, zoom))

    def _attach(self, world: World, view: _core.View) -> None:
        self.world = world
        self.camera = Camera(world, view)
        self._core = view
        # C++ refers to hooks weakly.
        self._hooks: dict[int | str, Callable[..., object]] = {}

    def render(self) -> Pixels:
        """What the camera sees now, as rows, columns and RGBA. Later frames do not change the array."""
        return self._core.render()

    def pick(self, point: Point) -> Place:
        """The cell under a point of the last frame, which may be outside the map."""
        level, cell = self._core.pick(point)
        return Place(Level(self.world, level), cell)

    def pick_thing(self, point: Point) -> Actor | Thing | None:
        """The topmost actor or picture under a point of the last frame or, failing that, the smallest named shape."""
        actor, thing = self._core.pick_thing(point)
        return Actor._if_any(self.world, actor) or Thing._if_any(self.world, thing)

    def click(self, actor: Actor, point: Point) -> None:
        """Has an actor use the thing under a point of the last frame, take the warp there, or walk there."""
        self._core.click(self.world._id_of(actor, Actor), point)

    def show_layer(self, name: str, shown: bool = True, *, opacity: float = 1) -> None:
        """Shows, fades or hides the layers of that name on every map. A group stands for its members."""
        self._core.show_layer(name, shown, opacity)

    def add_hook(self, hook: Hook, *, after: str | None = None) -> int:
        """Has `hook` draw in each frame, just after the layer of that name or else on top. Returns an id for it."""
        def call(loan: _core.Drawing) -> None:
            hook(Drawing(self, loan))
        id = self._core.add_hook(call, after)
        self._hooks[id] = call
        return id

    def remove_hook(self, id: int) -> None:
        """Takes away what `add_hook` added, if it is still there."""
        if id in self._hooks:
            self._core.remove_hook(id)
            del self._hooks[id]

    def hook_kind(self, name: str, hook: Callable[[Drawing, Sighting], object] | None) -> None:
        """Has `hook` draw each actor and thing of a kind or class, at its depth, in place of the view. None ends it."""
        def call(loan: _core.Drawing, seen: _core.Sighting) -> None:
            if hook is not None:
                hook(Drawing(self, loan), Sighting(self, seen))
        self._core.hook_kind(name, None if hook is None else call)
        self._hooks[name] = call

    def __repr__(self) -> str:
        return "<View {}x{} of {!r}>".format(*self.camera.size, self.world)
