"""Times the Python module beside the same jobs in C++, and its routes beside SciPy's Dijkstra.

Usage: main.py BENCH_PYTHON, the program built from native.cpp. Each figure is the least of some alternating rounds, and
the two sides must agree on their answers.
"""

import base64
import math
import subprocess
import sys
import tempfile
import time
import zlib
from collections.abc import Callable
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csr_matrix  # type: ignore[import]
from scipy.sparse.csgraph import dijkstra  # type: ignore[import]

import tilewalk

ROUNDS = 25
ISLAND = Path(__file__).resolve().parents[2] / "demo/island.tmx"


class Outcome(NamedTuple):
    milliseconds: float
    checksum: float


def timed(work: Callable[[], float]) -> Outcome:
    began = time.perf_counter()
    checksum = work()
    return Outcome((time.perf_counter() - began) * 1000, checksum)


def warmed(work: Callable[[], float]) -> Outcome:
    """Times a second run, as the C++ side does for routes: the other side's turn has emptied the caches."""
    work()
    return timed(work)


def native(*words: object) -> Outcome:
    return Outcome(*map(float, subprocess.check_output([sys.argv[1], *map(str, words)]).split()))


def compare(case: str, ours: Callable[[], Outcome], baseline: Callable[[], Outcome], count: int, each: str) -> None:
    rounds = [(ours(), baseline()) for _ in range(ROUNDS)]
    if not all(math.isclose(mine.checksum, theirs.checksum, rel_tol=1e-4) for mine, theirs in rounds):
        sys.exit(f"{case}: the answers differ: {rounds}")
    microseconds = (min(side).milliseconds * 1000 / count for side in zip(*rounds))
    print("python", case, *microseconds, f"us/{each}", sep="\t", flush=True)


def country(side: int) -> NDArray[np.int32]:
    """Patches of three costs, with one in eight blocked."""
    patches = np.random.default_rng(side).choice([0, 1, 1, 1, 2, 2, 2, 5], (side // 8, side // 8))
    return np.kron(patches, np.ones((8, 8))).astype(np.int32)


def graph_of(costs: NDArray[np.int32]) -> Any:
    """The same steps as a sparse matrix: eight ways, and no cutting of corners."""
    side = len(costs)
    padded = np.pad(costs, 1)
    numbers = np.arange(costs.size).reshape(costs.shape)
    weights, sources, targets = [], [], []

    def beside(x: int, y: int) -> NDArray[np.int32]:
        return padded[1 + y:1 + y + side, 1 + x:1 + x + side]

    for x, y in [(x, y) for x in (-1, 0, 1) for y in (-1, 0, 1) if x or y]:
        allowed = (costs > 0) & (beside(x, y) > 0) & (beside(x, 0) > 0) & (beside(0, y) > 0)
        weights.append(beside(x, y)[allowed] * math.hypot(x, y))
        sources.append(numbers[allowed])
        targets.append(numbers[allowed] + y * side + x)
    return csr_matrix((np.concatenate(weights), (np.concatenate(sources), np.concatenate(targets))), (costs.size,) * 2)


def time_routes(folder: Path, side: int, count: int, scipy_count: int) -> None:
    costs = country(side)
    ends = np.random.default_rng(1).choice(np.argwhere(costs)[:, ::-1], (count, 2))
    pairs = [(tuple(start), tuple(goal)) for start, goal in ends.tolist()]
    file = folder / "routes"
    np.concatenate([np.array([side]), costs.ravel(), ends.ravel()]).astype(np.int32).tofile(file)
    finder, graph = tilewalk.Pathfinder(costs), graph_of(costs)

    def total(found: NDArray[np.float64]) -> float:
        return float(found[np.isfinite(found)].sum())

    def batch() -> float:
        return total(finder.routes(ends[:, 0], ends[:, 1]).costs)

    def singly(queries: list[Any]) -> float:
        return sum(route.cost for start, goal in queries if (route := finder.route(start, goal)))

    def with_scipy() -> float:
        return total(np.array([dijkstra(graph, indices=start[1] * side + start[0])[goal[1] * side + goal[0]]
                               for start, goal in pairs[:scipy_count]]))

    grid = f"{side}x{side}"
    compare(f"batch of routes, {grid}, beside C++", lambda: warmed(batch), lambda: native("routes", file),
            count, "route")
    compare(f"single routes, {grid}, beside C++", lambda: warmed(lambda: singly(pairs)),
            lambda: native("routes", file), count, "route")
    compare(f"single routes, {grid}, beside SciPy's Dijkstra", lambda: timed(lambda: singly(pairs[:scipy_count])),
            lambda: timed(with_scipy), scipy_count, "route")


def write_map(file: Path, side: int, layers: int) -> Path:
    size = f'width="{side}" height="{side}"'
    data = base64.b64encode(zlib.compress(country(side).astype("<u4").tobytes())).decode()
    layer = f'<layer name="ground" {size}><data encoding="base64" compression="zlib">{data}</data></layer>'
    file.write_text(f'<map orientation="orthogonal" {size} tilewidth="16" tileheight="16">'
                    f'<tileset firstgid="1" name="ground" tilewidth="16" tileheight="16" tilecount="8"/>'
                    f"{layer * layers}</map>")
    return file


def time_loading(name: str, file: Path, repeats: int) -> None:
    compare(f"loading {name}, beside C++",
            lambda: timed(lambda: sum(len(tilewalk.Map(file).layers) for _ in range(repeats))),
            lambda: native("load", file, repeats), repeats, "map")


def time_stepping(file: Path, actors: int, ticks: int) -> None:
    def run() -> Outcome:
        world = tilewalk.World(file)
        in_a_row = world.level.map.size[0] // 4
        for i in range(actors):
            x, y = i % in_a_row * 4, i // in_a_row * 2
            world.spawn((x, y)).patrol([(x + 2, y), (x, y)])
        return timed(lambda: sum(event.type == "arrived" for _ in range(ticks) for event in world.step()))

    compare(f"stepping {actors:,} actors with events, beside C++", run, lambda: native("step", file, actors, ticks),
            ticks, "tick")


def main() -> None:
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        time_routes(folder, side=64, count=5000, scipy_count=50)
        time_routes(folder, side=512, count=500, scipy_count=3)
        time_loading("the demo island", ISLAND, repeats=20)
        time_loading("2048x2048 with four layers", write_map(folder / "large.tmx", 2048, 4), repeats=1)
        time_stepping(write_map(folder / "yard.tmx", 32, 1), actors=10, ticks=6000)
        time_stepping(write_map(folder / "town.tmx", 320, 1), actors=10_000, ticks=120)


if __name__ == "__main__":
    main()
