"""The cheapest routes on a grid of costs, with no map."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any, Literal, NamedTuple, overload

import numpy as np
from numpy.typing import ArrayLike, NDArray

from . import _core
from .values import Cell, Size

_WORK_BETWEEN_SIGNALS = 50_000


class Route(NamedTuple):
    """Every cell from the start to the end. A partial route ends as near to the goal as it can."""

    cells: list[Cell]
    cost: float
    partial: bool


class Routes(Sequence[Route | None]):
    """The answers to a batch of queries. `costs` has one number for each, which is infinite if there is no route."""

    def __init__(self, batch: _core.Batch) -> None:
        self._batch = batch
        self.costs: NDArray[np.float64] = batch.costs()

    def __len__(self) -> int:
        return len(self.costs)

    @overload
    def __getitem__(self, index: int) -> Route | None: ...

    @overload
    def __getitem__(self, index: slice) -> list[Route | None]: ...

    def __getitem__(self, index: int | slice) -> Route | None | list[Route | None]:
        if isinstance(index, slice):
            return [self[each] for each in range(len(self))[index]]
        found = self._batch.route(range(len(self))[index])
        return None if found is None else Route(*found)

    def __repr__(self) -> str:
        return f"<Routes: {np.isfinite(self.costs).sum()} of {len(self)} have a route>"


class Pathfinder:
    """Finds the cheapest routes over a copy of `costs[y, x]`. Cells are `(x, y)`.

    A cell costs from 1/256 to 65,535 to enter; one that is 0, False, infinite or masked is blocked. `shifted` says
    which rows or columns of diamonds or hexagons are moved by half a cell. Searches release the GIL, so threads may
    share a pathfinder, and changing it while one is searching raises RuntimeError.
    """

    def __init__(self, costs: ArrayLike, *, diagonals: bool = True,
                 shape: Literal["square", "diamond", "hexagon"] = "square",
                 shifted: Literal["odd_rows", "even_rows", "odd_columns", "even_columns"] = "odd_rows",
                 prepare: bool = True) -> None:
        array = _as_costs(costs)
        self._grid = _core.Grid(array, shape, diagonals, shifted)
        self.size: Size = (array.shape[1], array.shape[0])
        if prepare:
            self.prepare()

    def prepare(self) -> None:
        """Builds the index that makes long routes fast, or mends it after a large edit. It never changes an answer."""
        while not self._grid.prepare(_WORK_BETWEEN_SIGNALS):
            pass

    def cost(self, cell: Cell) -> float:
        """What it costs to enter a cell: infinite if it is blocked or outside the grid."""
        return self._grid.cost(cell)

    def set_cost(self, cell: Cell, cost: float) -> None:
        """Changes one cell."""
        self.set_costs(cell, [[cost]])

    def set_costs(self, corner: Cell, costs: ArrayLike) -> None:
        """Changes a rectangle of cells, from its top left one."""
        self._grid.set_costs(corner, _as_costs(costs))

    def route(self, start: Cell, goal: Cell, *, nearest: bool = False, beside: bool = False) -> Route | None:
        """The cheapest route, if there is one.

        With `nearest`, a goal that cannot be reached gives a partial route. With `beside`, it ends next to the goal.
        """
        found = self._grid.route(start, goal, nearest, beside)
        return None if found is None else Route(*found)

    def routes(self, starts: ArrayLike, goals: ArrayLike, *, nearest: bool = False, beside: bool = False) -> Routes:
        """The same for many queries at once. Each argument is n cells, or one cell for all the queries."""
        first, second = np.broadcast_arrays(_as_cells(starts), _as_cells(goals))
        return Routes(self._grid.routes(first, second, nearest, beside))

    def within(self, start: Cell, budget: float) -> dict[Cell, float]:
        """Each cell that can be reached for `budget` or less, with its cost."""
        return self._grid.within(start, budget)

    def __repr__(self) -> str:
        return "<Pathfinder {}x{}>".format(*self.size)


def _as_costs(costs: ArrayLike) -> NDArray[Any]:
    array: NDArray[Any] = np.ma.filled(costs, 0)  # type: ignore[no-untyped-call]
    if array.dtype.kind not in "biuf":
        raise TypeError(f"costs must be real numbers, not {array.dtype}")
    return array


def _as_cells(cells: ArrayLike) -> NDArray[Any]:
    array = np.asarray(cells)
    if array.shape == (0,):
        return np.zeros((0, 2), np.int64)
    if array.ndim not in (1, 2) or array.shape[-1] != 2:
        raise ValueError(f"cells need the shape (n, 2) or (2,), not {array.shape}")
    if array.dtype.kind not in "iu":
        raise TypeError(f"cells must be whole numbers, not {array.dtype}")
    return array.reshape(-1, 2)
