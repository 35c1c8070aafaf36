"""The window of `tilewalk play`, on a world of your own."""

from __future__ import annotations

from collections.abc import Mapping

from . import _core
from .things import Actor
from .values import AnyPath, Size
from .view import Hook, View
from .world import World


class Player:
    """A hero to steer, with a camera, overlays and messages.

    The hero is the one given, or else the actor named "hero", which is spawned if there is none. F5 writes `save_file`
    and F9 reads it. With `reload`, the world follows its maps, tilesets and pictures as they are saved.
    """

    def __init__(self, world: World, hero: Actor | None = None, *, size: Size = (1280, 720), zoom: float | None = None,
                 save_file: AnyPath | None = None, reload: bool = False) -> None:
        def on_event(report: _core.Report) -> None:
            world._handle(world._events_of([report]))

        self.world = world
        self.hero = hero or world.find_actor("hero") or world.spawn_hero()
        self._on_event = on_event  # C++ refers to it weakly.
        self._core = _core.Player(world._core, world._id_of(self.hero, Actor), size, zoom, save_file, reload, on_event)
        self.view = View.__new__(View)
        self.view._attach(world, self._core.view())

    def run(self, *, title: str = "Tilewalk", ticks: int | None = None) -> None:
        """Opens the window and plays until the user quits, or for some ticks. Call it on the main thread.

        An exception in a callback, or Ctrl-C, closes the window and is raised here.
        """
        self._core.run(title, ticks)

    def say(self, message: str) -> None:
        """Shows a line for a few seconds."""
        self._core.say(message)

    def quit(self) -> None:
        """Has `run` return after this frame. To play on after that, make a new player."""
        self._core.quit()

    def __repr__(self) -> str:
        return f"<Player of {self.hero!r}>"


def play(world: World, hero: Actor | None = None, *, hooks: Mapping[str, Hook] | None = None, size: Size = (1280, 720),
         zoom: float | None = None, save_file: AnyPath | None = None, reload: bool = False, title: str = "Tilewalk",
         ticks: int | None = None) -> None:
    """Makes a Player and runs it. Each of `hooks` draws just after the layer of its name."""
    player = Player(world, hero, size=size, zoom=zoom, save_file=save_file, reload=reload)
    for layer, hook in (hooks or {}).items():
        player.view.add_hook(hook, after=layer)
    player.run(title=title, ticks=ticks)
