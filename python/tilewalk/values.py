"""The plain values that the rest of the package takes and gives."""

from __future__ import annotations

import os
from collections.abc import Callable, Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any, NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from . import _core

Cell: TypeAlias = tuple[int, int]
Size: TypeAlias = tuple[int, int]
Point: TypeAlias = tuple[float, float]
Rect: TypeAlias = tuple[float, float, float, float]
AnyColor: TypeAlias = Sequence[int]
AnyPath: TypeAlias = str | os.PathLike[str]
Pixels: TypeAlias = NDArray[np.uint8]


class Error(Exception):
    """What Tilewalk could not do, and why. `file` and `line` are None unless one is at fault."""

    def __init__(self, cause: str, file: Path | None = None, line: int | None = None) -> None:
        super().__init__(cause, file, line)
        self.cause = cause
        self.file = file
        self.line = line

    def __str__(self) -> str:
        return _core.error_message(self.cause, self.file, self.line)


class Color(NamedTuple):
    """The value of a colour property. Each channel is from 0 to 255."""

    r: int
    g: int
    b: int
    a: int = 255


class ObjectRef(int):
    """The value of an object property: the id of an object of the same map, or 0 for none."""

    def __repr__(self) -> str:
        return f"ObjectRef({int(self)})"


class Properties(Mapping[str, Any]):
    """The custom properties of a world, an actor or a thing. Assign to add or change one; they are saved with it.

    A value is a str, bool, int, float, Color, Path or ObjectRef, or a list or dict of these. Reading one gives a copy.
    """

    def __init__(self, read: Callable[[], dict[str, Any]], write: Callable[[str, Any], None]) -> None:
        self._read = read
        self._write = write

    def __getitem__(self, name: str) -> Any:
        return self._read()[name]

    def __setitem__(self, name: str, value: Any) -> None:
        self._write(name, value)

    def __iter__(self) -> Iterator[str]:
        return iter(self._read())

    def __len__(self) -> int:
        return len(self._read())

    def __repr__(self) -> str:
        return f"Properties({self._read()!r})"
