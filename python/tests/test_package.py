"""The examples work, and the docs, the docstrings and the stub say what there is."""

import ast
import functools
import inspect
import re
import runpy
import sys
from pathlib import Path

import numpy as np
import pygame

import tilewalk
from tilewalk import _core


def test_the_script(root, island, monkeypatch, capsys, finish):
    play = tilewalk.play
    monkeypatch.setattr(tilewalk, "play", lambda world, **options: play(world, **options, size=(320, 240), ticks=2))
    monkeypatch.setattr(sys, "argv", ["script.py", str(island)])
    script = runpy.run_path(str(root / "examples/script.py"))
    world, hero = script["world"], script["hero"]

    view = tilewalk.View(world, size=(96, 96))
    view.camera.follow(world.find_actor("Old Finn"))
    plain = view.render()
    view.add_hook(script["reflect"], after="Shallows")
    assert not np.array_equal(view.render(), plain)

    hero.walk_to("cave.tmx:key")
    finish(hero)
    assert "You pick up the brass key" in capsys.readouterr().out
    assert hero.properties == {"brass key": True} and world.level.find_thing("door").state != "closed"


def test_the_pygame_example(root, island, monkeypatch):
    inputs = [pygame.event.Event(pygame.QUIT), pygame.event.Event(pygame.MOUSEBUTTONDOWN, button=1, pos=(480, 170))]
    monkeypatch.setattr(pygame.display, "flip", lambda: inputs and pygame.event.post(inputs.pop()))
    monkeypatch.setattr(sys, "argv", ["pygame_walk.py", str(island)])
    file = root / "examples/pygame_walk.py"
    example = runpy.run_path(str(file))
    shown = pygame.surfarray.array3d(example["screen"]).swapaxes(0, 1)
    pygame.quit()
    assert not example["hero"].idle
    assert np.array_equal(shown[20:, 20:], example["view"].render()[20:, 20:, :3])
    assert len(file.read_text().splitlines()) < 60


def test_the_tutorials_game(root, monkeypatch, finish):
    said = []
    monkeypatch.setattr(tilewalk.Player, "say", lambda player, line: said.append(line))
    monkeypatch.setattr(tilewalk.Player, "run", functools.partialmethod(tilewalk.Player.run, ticks=1))
    monkeypatch.chdir(root / "examples/two_rooms")
    hero = runpy.run_path("game.py")["player"].hero
    door = hero.level.find_thing("door")
    for order, goal in (hero.use, door), (hero.walk_to, "cellar:key"), (hero.use, door), (hero.walk_to, "exit"):
        order(goal)
        finish(hero)
    assert said == ["It is locked.", "You pick up a key.", "The key fits."] and hero.cell == (10, 1)


def test_the_manual(root, monkeypatch, tmp_path):
    script, *snippets = re.findall(r"```python\n(.*?)```", (root / "docs/python.md").read_text(), re.S)
    assert script in (root / "examples/script.py").read_text() and snippets
    (tmp_path / "demo").symlink_to(root / "demo")
    monkeypatch.chdir(tmp_path)
    names = {"tilewalk": tilewalk}
    for snippet in snippets:
        exec(snippet, names)


def public(owner):
    return {name: member for name, member in vars(owner).items() if not name.startswith("_")}


def test_everything_has_a_docstring():
    for owner in filter(callable, (getattr(tilewalk, name) for name in set(tilewalk.__all__) - {"Cell"})):
        members = [each for each in public(owner).values() if inspect.isfunction(each) or isinstance(each, property)]
        assert all(each.__doc__ for each in [owner, *members]), owner


def test_the_stub_matches_the_compiled_module():
    def compare(body, owner):
        declared = {node.name: node for node in body if getattr(node, "name", "_")[0] != "_"}
        compiled = {name: member for name, member in public(owner).items() if not isinstance(member, str)}
        assert declared.keys() == compiled.keys()
        for name, node in declared.items():
            if isinstance(node, ast.ClassDef):
                compare(node.body, compiled[name])
            else:
                taken = re.findall(r"\b(?:self|arg\d+):", getattr(owner, name).__doc__)
                assert len(node.args.posonlyargs + node.args.args) == len(taken), name

    compare(ast.parse(Path(tilewalk.__file__).with_name("_core.pyi").read_text()).body, _core)
