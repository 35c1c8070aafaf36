"""The islanders. They are posed as the hero is, but seen from four sides and never in a hurry."""

from functools import partial

from . import villager_parts as parts
from .cat import cat
from .hero import Costume, Drawing, add_character, character_tileset, dressed
from .tileset import Tileset

GAITS = ("stand", "walk")
COSTUMES = {
    "fisher": Costume(parts.FISHER_HEADS, parts.FISHER_BODIES, "yy yO SS Ss", "gg hg gg", "gg. hg. hhg"),
    "gardener": Costume(parts.GARDENER_HEADS, parts.GARDENER_BODIES, "WW wV 44 43", "cb 32 22", "cb. 32. 332"),
    "child": Costume(parts.CHILD_HEADS, parts.CHILD_BODIES, ".. .. Pp Ss", "Ss Ww rr", "Ss. Ww. RRr"),
    "grandmother": Costume(parts.GRANDMOTHER_HEADS, parts.GRANDMOTHER_BODIES, "mm mr Vv Ss", "nn vv 22", "nn. vv. 222"),
}


def villagers_tileset() -> Tileset:
    tileset = character_tileset("villagers", GAITS)
    drawings: dict[str, Drawing] = {kind: partial(dressed, costume) for kind, costume in COSTUMES.items()}
    for kind, draw in (drawings | {"cat": cat}).items():
        add_character(tileset, kind, draw, GAITS, ("south", "west", "north", "east"))
    return tileset
