import math
import threading

import numpy as np
import pytest

import tilewalk

COSTS = np.array([[1, 0, 1, 1],
                  [1, 9, 1, 0],
                  [1, 1, 1, 0]])


@pytest.mark.parametrize("costs", [
    COSTS, COSTS.tolist(), COSTS.astype(np.float16), COSTS.astype(">u2"), np.asfortranarray(COSTS),
    COSTS[::-1].copy()[::-1], np.where(COSTS, COSTS, np.inf), np.ma.masked_equal(np.where(COSTS, COSTS, 7), 7),
])
def test_any_array_of_costs(costs):
    route = tilewalk.Pathfinder(costs, diagonals=False).route((0, 0), (3, 0))
    assert route == ([(0, 0), (0, 1), (0, 2), (1, 2), (2, 2), (2, 1), (2, 0), (3, 0)], 7, False)


def test_options_and_edits():
    finder = tilewalk.Pathfinder(COSTS > 0, diagonals=False)
    assert (finder.size, finder.cost((1, 1)), finder.cost((-1, 0))) == ((4, 3), 1, math.inf)
    assert finder.route((0, 0), (3, 2)) is None
    assert finder.route((0, 0), (3, 2), nearest=True).partial
    assert finder.route((0, 0), (3, 2), beside=True).cells[-1] == (2, 2)
    assert finder.within((0, 0), 1) == {(0, 0): 0, (0, 1): 1}
    finder.set_cost((1, 0), 0.5)
    assert finder.route((0, 0), (3, 0)).cost == 2.5
    finder.set_costs((1, 0), np.zeros((3, 1)))
    assert finder.route((0, 0), (3, 0)) is None
    assert tilewalk.Pathfinder(np.ones((2, 2))).route((0, 0), (1, 1)).cost == pytest.approx(math.sqrt(2))
    assert tilewalk.Pathfinder(np.ones((2, 2)), shape="hexagon").route((1, 0), (0, 1)).cost == 1


def test_a_batch_gives_the_single_answers():
    random = np.random.default_rng(1)
    finder = tilewalk.Pathfinder(random.integers(0, 5, (40, 40)))
    starts, goals = random.integers(0, 40, (2, 100, 2))
    singles = [finder.route(start, goal) for start, goal in zip(starts, goals)]
    routes = finder.routes(starts, goals)
    assert None in singles and list(routes) == singles and routes[-3:] == singles[-3:]
    assert routes.costs.tolist() == [route.cost if route else math.inf for route in singles]
    assert finder.routes(starts, goals[0])[5] == finder.route(starts[5], goals[0])
    assert len(finder.routes([], [])) == 0


@pytest.mark.parametrize("costs, error", [
    ([1, 2], ValueError), (3, ValueError), (np.ones((2, 2, 2)), ValueError), (np.ones((0, 3)), ValueError),
    ([[1, -1]], ValueError), ([[math.nan]], ValueError), ([[1e6]], ValueError), ([["1"]], TypeError),
    ([[1j]], TypeError), (None, TypeError), (np.broadcast_to(1, (10**6, 10**6)), ValueError),
])
def test_bad_costs(costs, error):
    with pytest.raises(error):
        tilewalk.Pathfinder(costs)


@pytest.mark.parametrize("starts, error", [
    ([(0, 0, 0)], ValueError), ([(0, 0)] * 3, ValueError), (np.zeros((2, 2, 2), int), ValueError), (5, ValueError),
    ([(0.5, 0)], TypeError), ([(0, 0), (4, 0)], tilewalk.Error), ([(2**32, 0)], tilewalk.Error),
])
def test_bad_queries(starts, error):
    with pytest.raises(error):
        tilewalk.Pathfinder(COSTS).routes(starts, [(0, 0), (0, 1)])


def test_bad_cells():
    finder = tilewalk.Pathfinder(COSTS)
    for cell in [(0,), (0.5, 1), "ab", None, (2**40, 0)]:
        with pytest.raises(TypeError, match="a pair of whole numbers"):
            finder.route(cell, (0, 0))
    for corner in [(3, 2), (2**31 - 1, 2**31 - 1), (-2**31, 0)]:
        with pytest.raises(tilewalk.Error):
            finder.set_costs(corner, np.ones((2, 2)))


def test_another_thread_runs_during_a_batch_but_cannot_edit():
    finder = tilewalk.Pathfinder(np.random.default_rng(1).integers(1, 9, (64, 64)))
    refused = threading.Event()

    def search():
        for _ in range(1000):
            if not refused.is_set():
                finder.routes([(0, 0)] * 200, (63, 63))

    thread = threading.Thread(target=search)
    thread.start()
    while thread.is_alive():
        try:
            finder.set_cost((5, 5), 1)
        except RuntimeError:
            refused.set()
    assert refused.is_set()
    finder.set_cost((5, 5), 2)
