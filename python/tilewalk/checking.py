"""Finds faults in a game's levels."""

from __future__ import annotations

from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from . import _core
from .values import AnyPath, Cell


@dataclass(frozen=True)
class Fault:
    """Something wrong with a game's files. `file` is the one to edit, and `mend` says what to do there."""

    kind: str
    severity: Literal["error", "warning"]
    file: Path
    line: int | None
    object_id: int | None
    cell: Cell | None
    message: str
    mend: str


def check(*paths: AnyPath, rules: AnyPath | None = None) -> list[Fault]:
    """Checks some maps, `.world` files or folders, and all that their warps lead to, as `tilewalk check` does."""
    return [Fault(**fields) for fields in _core.check(paths, rules)]
