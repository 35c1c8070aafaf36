"""Actors and things. Each is a world and an id, so one that has been removed raises Error and does no harm."""

from __future__ import annotations

from collections.abc import Iterable
from functools import partial
from typing import TYPE_CHECKING, Any, TypeVar

from . import _core, levels
from .maps import MapObject
from .values import Cell, Point, Properties

if TYPE_CHECKING:
    from .world import World

_Kind = TypeVar("_Kind", bound="_Member")


class _Member:
    __slots__ = ("world", "id")

    def __init__(self, world: World, id: int) -> None:
        self.world = world
        self.id = id

    def __eq__(self, other: object) -> bool:
        return isinstance(other, type(self)) and other.world is self.world and other.id == self.id

    def __hash__(self) -> int:
        return self.id

    @classmethod
    def _if_any(cls: type[_Kind], world: World, id: int) -> _Kind | None:
        return cls(world, id) if id else None

    def _fields(self) -> dict[str, Any]:
        raise NotImplementedError

    @property
    def name(self) -> str:
        """Its name in Tiled, or the one that it was made with."""
        return str(self._fields()["name"])

    @property
    def level(self) -> levels.Level:
        """The level that it is on."""
        return levels.Level(self.world, self._fields()["level"])

    @property
    def cell(self) -> Cell:
        """The cell that it stands in."""
        x, y = self._fields()["cell"]
        return x, y

    @property
    def position(self) -> Point:
        """Where its feet are, in map pixels."""
        x, y = self._fields()["position"]
        return x, y


class Actor(_Member):
    """Something that moves. A new order replaces the old one, and events say how each ends."""

    __slots__ = ()

    def _fields(self) -> dict[str, Any]:
        return _core.actor(self.world._core, self.id)

    @property
    def exists(self) -> bool:
        """False once it has been removed."""
        return _core.has_actor(self.world._core, self.id)

    @property
    def idle(self) -> bool:
        """Whether it has no order."""
        return bool(self._fields()["idle"])

    @property
    def route(self) -> list[Cell]:
        """The cells still ahead of it, as far as its goal or the next warp. A route is found in a later tick."""
        return _core.route_ahead(self.world._core, self.id)

    @property
    def properties(self) -> Properties:
        """The game's own data about it."""
        ids = self.world._core, self.id
        return Properties(partial(_core.actor_properties, *ids), partial(_core.set_actor_property, *ids))

    @property
    def facing(self) -> str:
        """A compass direction, such as "north" or "south_west"."""
        return str(self._fields()["facing"])

    @facing.setter
    def facing(self, direction: str) -> None:
        _core.face(self.world._core, self.id, direction)

    @property
    def running(self) -> bool:
        """Whether it runs when it moves."""
        return bool(self._fields()["running"])

    @running.setter
    def running(self, running: bool) -> None:
        _core.set_running(self.world._core, self.id, running)

    @property
    def state(self) -> str:
        """A state of its look to show, such as "dance". While this is empty, it shows its gait and facing."""
        return str(self._fields()["state"])

    @state.setter
    def state(self, state: str) -> None:
        _core.set_actor_state(self.world._core, self.id, state)

    def walk_to(self, goal: Cell | levels.Place | str) -> None:
        """Takes the cheapest route, or goes as near as it can. Text names an object, as in "cave.tmx:key"."""
        if isinstance(goal, str):
            _core.walk_to_named(self.world._core, self.id, goal)
        else:
            _core.walk_to(self.world._core, self.id, *self.world._locate(goal, self.level))

    def steer(self, direction: Point) -> None:
        """Keeps moving one way as drawn, sliding along what it meets. (0, 0) stops it."""
        _core.steer(self.world._core, self.id, direction)

    def use(self, thing: Thing) -> None:
        """Walks up to a thing, faces it and uses it."""
        _core.use(self.world._core, self.id, self.world._id_of(thing, Thing))

    def follow(self, leader: Actor, *, cells: float = 1.5) -> None:
        """Stays within some cells of another actor, across maps too."""
        _core.follow(self.world._core, self.id, self.world._id_of(leader, Actor), cells)

    def patrol(self, stops: Iterable[Cell]) -> None:
        """Walks from cell to cell, round and round."""
        _core.patrol(self.world._core, self.id, list(stops))

    def wander(self, *, radius: int = 6) -> None:
        """Strolls and pauses within some cells of where it is."""
        _core.wander(self.world._core, self.id, radius)

    def stop(self) -> None:
        """Drops its order."""
        _core.stop(self.world._core, self.id)

    def teleport(self, to: Cell | levels.Place) -> None:
        """Puts it in a cell at once, or in the nearest where it fits. Its order stays."""
        _core.teleport(self.world._core, self.id, *self.world._locate(to, self.level))

    def remove(self) -> None:
        """Takes it out of the world."""
        _core.remove_actor(self.world._core, self.id)

    def __repr__(self) -> str:
        return f"<Actor {self.name!r} at {self.cell}>" if self.exists else "<Actor, removed>"


class Thing(_Member):
    """A placeable: anything in a world that is not an actor, such as a door, a trigger, a warp or plain scenery."""

    __slots__ = ()

    def _fields(self) -> dict[str, Any]:
        return _core.thing(self.world._core, self.id)

    @property
    def exists(self) -> bool:
        """False once it has been removed."""
        return _core.has_thing(self.world._core, self.id)

    @property
    def class_name(self) -> str:
        """Its class in Tiled."""
        return str(self._fields()["class_name"])

    @property
    def properties(self) -> Properties:
        """Those of its object in Tiled, and the game's own."""
        ids = self.world._core, self.id
        return Properties(partial(_core.thing_properties, *ids), partial(_core.set_thing_property, *ids))

    @property
    def state(self) -> str:
        """Empty if it has no states. Setting it plays that state's animation, and its footprint follows."""
        return str(self._fields()["state"])

    @state.setter
    def state(self, state: str) -> None:
        _core.set_thing_state(self.world._core, self.id, state)

    @property
    def locked(self) -> bool:
        """If so, using it is reported but does not change its state."""
        return bool(self._fields()["locked"])

    @locked.setter
    def locked(self, locked: bool) -> None:
        _core.set_locked(self.world._core, self.id, locked)

    def switch_warp(self, on: bool) -> None:
        """Opens or closes the warp that it is."""
        _core.switch_warp(self.world._core, self.id, on)

    def remove(self) -> None:
        """Takes away its picture, what is solid of it, and its warp."""
        _core.remove_thing(self.world._core, self.id)

    def __repr__(self) -> str:
        if not self.exists:
            return "<Thing, removed>"
        state = f", {self.state}" if self.state else ""
        return f"<Thing {self.name or self.class_name!r} at {self.cell}{state}>"


class Blueprint:
    """What a factory's function gets: a map's `object`, to place or spawn before it returns, or else to leave out."""

    def __init__(self, world: World, loan: _core.Blueprint) -> None:
        level, fields = _core.blueprint(world._core, loan)
        self.world = world
        self.level = levels.Level(world, level)
        self.object = MapObject(**fields)
        self._loan = loan

    def place(self, **changes: Any) -> Thing:
        """Makes it a thing. It takes the keyword arguments of `Level.place`."""
        return Thing(self.world, _core.place_blueprint(self.world._core, self._loan, changes))

    def spawn(self, **changes: Any) -> Actor:
        """Makes it an actor. It takes the keyword arguments of `World.spawn`."""
        options = self.world._actor_options(changes, self.level)
        return Actor(self.world, _core.spawn_blueprint(self.world._core, self._loan, options))

    def __repr__(self) -> str:
        return f"<Blueprint of {self.object!r}>"
