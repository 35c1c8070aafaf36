import os
from pathlib import Path

import pytest

import tilewalk

ROOT = Path(__file__).resolve().parents[2]
os.environ["SDL_VIDEODRIVER"] = "dummy"
os.environ["SDL_AUDIODRIVER"] = "dummy"


@pytest.fixture
def root():
    return ROOT


@pytest.fixture
def island():
    return ROOT / "demo/island.tmx"


@pytest.fixture
def world(island):
    return tilewalk.World(island)


@pytest.fixture
def finish():
    """Steps an actor's world until the actor is idle, and returns the types of its events."""
    def run(actor):
        types = []
        for _ in range(10_000):
            types += [event.type for event in actor.world.step() if event.actor == actor]
            if actor.idle:
                return types
        pytest.fail(f"{actor} never stopped")
    return run
