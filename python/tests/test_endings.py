"""Long jobs end cleanly on Ctrl-C, and when Python exits under them."""

import os
import subprocess
import sys

import pytest

SET_UP = """
import os, signal, sys, threading, time
import numpy as np
import tilewalk

world = tilewalk.World(sys.argv[1])
finder = tilewalk.Pathfinder(np.random.default_rng(1).integers(1, 9, (256, 256)), prepare=False)

begun = threading.Event()

def search():
    begun.set()
    finder.routes(np.zeros((10**6, 2), int), (255, 255))

def play():
    tilewalk.play(world, size=(64, 64))

def draw():
    view = tilewalk.View(world, size=(64, 64))
    view.add_hook(lambda drawing: (begun.set(), time.sleep(0.05)))
    while True:
        view.render()

def make():
    while True:
        tilewalk.World(sys.argv[1], factory={"exit": lambda blueprint: (begun.set(), time.sleep(0.05))})

def convert():
    hero = world.spawn_hero()
    while True:
        hero.properties["colours"] = [tilewalk.Color(1, 2, 3, 4)] * 100
        begun.set()

class SlowExit:
    def __del__(self, sleep=time.sleep):
        sleep(0.3)
"""


def run(program, island):
    # Python's debugging allocator stops the process if an object is freed without the GIL.
    return subprocess.run([sys.executable, "-c", SET_UP + program, island], capture_output=True, text=True, timeout=120,
                          env=os.environ | {"PYTHONMALLOC": "debug"})


@pytest.mark.parametrize("job", ["search", "play", "draw"])
def test_ctrl_c(job, island):
    done = run(f"""
signal.signal(signal.SIGINT, signal.default_int_handler)
threading.Timer(0.5, os.kill, [os.getpid(), signal.SIGINT]).start()
{job}()""", island)
    assert done.stderr.endswith("KeyboardInterrupt\n")


@pytest.mark.parametrize("job", ["search", "draw", "make", "convert"])
def test_exit_under_a_daemon_thread(job, island):
    done = run(f"""
sys.slow_exit = SlowExit()
threading.Thread(target={job}, daemon=True).start()
begun.wait()
time.sleep(0.02)""", island)
    assert (done.returncode, done.stderr) == (0, "")
