"""Maps, and everything that lives in them."""

from __future__ import annotations

import os
from collections.abc import Callable, Mapping
from functools import partial
from typing import Any, Literal, NamedTuple, TypeAlias, TypeVar, get_args

from . import _core
from .levels import Level, Place
from .maps import Map
from .things import Actor, Blueprint, Thing
from .values import AnyPath, Cell, Error, Point, Properties

EventType: TypeAlias = Literal["arrived", "arrived_near", "no_route", "blocked", "entered", "left", "warped",
                               "warp_failed", "used", "state_changed", "displaced"]


class Event(NamedTuple):
    """Something that happened. By the time it is read, its actor or its thing may have been removed."""

    type: EventType
    actor: Actor | None
    thing: Thing | None
    message: str


_Handler = TypeVar("_Handler", bound=Callable[[Event], object])


class World:
    """Loads a map or a `.world` file, or copies a Map, and starts it. Other maps are read when they are needed.

    `factory` says what the objects of some classes become: it maps each class to a function that takes a Blueprint.
    `rules` is a file to use in place of the nearest `tilewalk.json`. The same calls always give the same world.
    """

    def __init__(self, map: Map | AnyPath, *, factory: Mapping[str, Callable[[Blueprint], object]] | None = None,
                 rules: AnyPath | None = None, ticks_per_second: int = 60, seed: int = 1) -> None:
        self._core = _core.World()
        self._handlers: list[tuple[tuple[EventType, ...], Callable[[Event], object]]] = []
        self._makers = {name: partial(self._make, maker) for name, maker in (factory or {}).items()}
        source: _core.Map | str = map._core if isinstance(map, Map) else os.fspath(map)
        self._core.open(source, self._makers, rules, ticks_per_second, seed)

    @property
    def tick(self) -> int:
        """How many ticks have run."""
        return self._core.tick()

    @property
    def properties(self) -> Properties:
        """The game's own data about the whole world."""
        return Properties(self._core.properties, self._core.set_property)

    @property
    def level(self) -> Level:
        """The first level."""
        return Level(self, 0)

    @property
    def actors(self) -> list[Actor]:
        """Those on all the levels that have started."""
        return [Actor(self, each) for each in _core.actors(self._core)]

    @property
    def things(self) -> list[Thing]:
        """Those on all the levels that have started."""
        return [Thing(self, each) for each in _core.things(self._core)]

    def load_level(self, file: AnyPath) -> Level:
        """The level of a map's file, which is read if need be but not started."""
        return Level(self, self._core.load_level(file))

    def find_actor(self, name: str) -> Actor | None:
        """The first actor with exactly that name."""
        return Actor._if_any(self, _core.find_actor(self._core, name))

    def spawn(self, at: Cell | Place | None = None, *, name: str | None = None, tileset: AnyPath | None = None,
              kind: str | None = None, speed: float | None = None, facing: str | None = None,
              crowding: Literal["ignore", "avoid", "block"] | None = None, body: Point | None = None,
              directions: Literal[4, 8] | None = None, terrain: dict[str, float] | None = None) -> Actor:
        """Adds an actor in a cell or the nearest where it fits, or else at the start.

        It looks like a `kind` of a `tileset`, or else like the built-in hero. `speed` is in map pixels a second, and
        `body` is the size of the box round its feet. `terrain` gives its own costs: `{"water": 2}` is a swimmer.
        """
        options = dict(at=at, name=name, tileset=tileset, kind=kind, speed=speed, facing=facing, crowding=crowding,
                       body=body, directions=directions, terrain=terrain)
        return Actor(self, _core.spawn(self._core, False, self._actor_options(options, self.level)))

    def spawn_hero(self, **changes: Any) -> Actor:
        """Adds the actor "hero" at the start, as the rules describe it. It takes the keyword arguments of `spawn`."""
        return Actor(self, _core.spawn(self._core, True, self._actor_options(changes, self.level)))

    def on(self, *types: EventType) -> Callable[[_Handler], _Handler]:
        """A decorator that has a function called with each event of these types or, with none, of any type."""
        for each in types:
            if each not in get_args(EventType):
                raise ValueError(f"{each!r} is not one of: {', '.join(get_args(EventType))}")

        def register(handler: _Handler) -> _Handler:
            self._handlers.append((types, handler))
            return handler
        return register

    def step(self) -> list[Event]:
        """Runs one tick, calls the functions given to `on`, and returns the events."""
        return self._deliver(self._core.advance(None))

    def advance(self, seconds: float) -> list[Event]:
        """The same for as many ticks as fit in the time. After a stall it catches up by 0.25 seconds at most."""
        return self._deliver(self._core.advance(seconds))

    def save(self, file: AnyPath) -> None:
        """Writes the whole state of the world. The file is replaced all at once or not at all."""
        self._core.save(file)

    def to_bytes(self) -> bytes:
        """The same as bytes."""
        return self._core.to_bytes()

    def restore(self, save: AnyPath | bytes) -> list[Error]:
        """Replaces all that the world holds with a save of the same game, from a file or from bytes.

        Actors and things keep their ids. It returns what had to be moved or dropped because the maps have changed.
        """
        return self._core.restore_bytes(save) if isinstance(save, bytes) else self._core.restore(save)

    def reload(self) -> list[Error]:
        """Reads the maps and tilesets again, as if the world were saved and restored."""
        return self._core.reload()

    def state_hash(self) -> int:
        """A hash of all that a save holds, which is the same on every machine."""
        return self._core.state_hash()

    def _make(self, maker: Callable[[Blueprint], object], loan: _core.Blueprint) -> None:
        maker(Blueprint(self, loan))

    def _events_of(self, reports: list[_core.Report]) -> list[Event]:
        return [Event(kind, Actor(self, actor) if actor else None, Thing(self, thing) if thing else None, message)
                for kind, actor, thing, message in reports]

    def _deliver(self, reports: list[_core.Report]) -> list[Event]:
        events = self._events_of(reports)
        if events and self._handlers:
            self._core.call_back(partial(self._handle, events))
        return events

    def _handle(self, events: list[Event]) -> None:
        for event in events:
            for types, handler in tuple(self._handlers):
                if not types or event.type in types:
                    handler(event)

    def _id_of(self, member: Actor | Thing | Level, kind: type) -> int:
        if not isinstance(member, kind):
            raise TypeError(f"expected {kind.__name__}, not {member!r}")
        if member.world is not self:
            raise ValueError(f"{member!r} belongs to another world")
        return member.id

    def _locate(self, where: Cell | Place, here: Level) -> tuple[int, Cell]:
        return (self._id_of(where.level, Level), where.cell) if isinstance(where, Place) else (here.id, where)

    def _actor_options(self, options: dict[str, Any], here: Level) -> dict[str, Any]:
        return options if options.get("at") is None else {**options, "at": self._locate(options["at"], here)}

    def _repr_png_(self) -> bytes:
        return self.level._repr_png_()

    def __repr__(self) -> str:
        return f"<World {self.level.file.name!r}: tick {self.tick}, {len(self.actors)} actors>"
