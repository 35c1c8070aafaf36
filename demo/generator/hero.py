"""Poses the parts of the hero or a villager, and makes a tile of each state."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import partial

from .hero_parts import ARM, BODIES, BOOT_FROM_THE_SIDE, HAT, HEADS, LEG
from .palette import INK, SHADOW, faded
from .picture import Picture
from .tileset import Tileset

SIZE = (24, 32)
FEET = (12, 28)


@dataclass(frozen=True)
class Costume:
    """Sprites written as text. Heads and bodies are listed by the side that they face."""

    heads: Mapping[str, str]
    bodies: Mapping[str, str]
    arm: str
    leg: str
    leg_from_the_side: str
    hat: str = "."


@dataclass(frozen=True)
class Side:
    """How the hero is seen from one side. Limbs are placed by their left columns, the far one first."""

    heading: tuple[float, float]
    arms: tuple[int, int]
    legs: tuple[int, int]


@dataclass(frozen=True)
class Pose:
    stride: float = 0  # How far the near foot is ahead.
    dip: int = 0  # How far the upper body sinks.
    hop: int = 0
    lean: int = 0
    blink: bool = False


# Draws a character that faces south, north or somewhere east.
Drawing = Callable[[str, Pose], Picture]

SIDES = {
    "south": Side((0, 1), (16, 6), (13, 9)),
    "south_east": Side((0.6, 0.7), (15, 7), (13, 10)),
    "east": Side((1, 0), (12, 11), (12, 11)),
    "north_east": Side((0.6, -0.7), (7, 15), (9, 12)),
    "north": Side((0, -1), (6, 16), (9, 13)),
}
# Poses and how many milliseconds each lasts.
GAITS = {
    "stand": ((Pose(), 900), (Pose(dip=1), 600), (Pose(), 700), (Pose(blink=True), 130), (Pose(), 200),
              (Pose(dip=1), 600)),
    "walk": tuple((Pose(way * stride, dip), 90) for way in (1, -1) for stride, dip in ((2, 0), (3, 1), (0, 0))),
    "run": tuple((Pose(way * stride, dip, hop, 1), 65)
                 for way in (1, -1) for stride, dip, hop in ((3, 0, 1), (4, 0, 2), (1, 1, 0))),
}


def dressed(costume: Costume, facing: str, pose: Pose) -> Picture:
    side = SIDES[facing]
    across, down = side.heading
    figure = Picture(*SIZE)
    lean = round(pose.lean * across)

    def arm(index: int, swing: float) -> None:
        figure.paste(Picture.parse(costume.arm), side.arms[index] + round(swing * across * 0.7),
                     20 + pose.dip + round(swing * down * 0.35) - pose.lean)

    for column, step in zip(side.legs, (-pose.stride, pose.stride)):
        lift = round(max(0, -step * (down or 0.5)) * 0.6)
        leg = Picture.parse(costume.leg_from_the_side if across else costume.leg)
        figure.paste(leg, column + round(step * across), 25 - lift)
    arm(0, pose.stride)
    figure.paste(Picture.parse(costume.bodies[facing]), 5, 19 + pose.dip)
    arm(1, -pose.stride)
    head = Picture.parse(costume.heads[facing])
    if pose.blink:
        for x, y in [(x, y) for (x, y), color in head.pixels.items() if color == INK == head.at(x, y + 1)]:
            head.dot(x, y, head.at(x - 1, y))
    figure.paste(head, 5 + lean, 19 - head.height + pose.dip)
    return figure.paste(Picture.parse(costume.hat), 4 + lean, 7 + pose.dip).outlined(INK)


def _frame(draw: Drawing, direction: str, pose: Pose) -> Picture:
    picture = Picture(*SIZE)
    picture.oval(*FEET, 7, 3, faded(SHADOW, 40))
    picture.oval(*FEET, 5.5, 2, faded(SHADOW, 56))
    picture.paste(draw(direction.replace("west", "east"), pose), 0, -pose.hop)
    return picture.mirrored() if "west" in direction else picture


def character_tileset(name: str, gaits: Sequence[str]) -> Tileset:
    """Each row holds all the frames of one direction."""
    return Tileset(name, sum(len(GAITS[gait]) for gait in gaits), SIZE, (0, SIZE[1] - FEET[1]))


def add_character(tileset: Tileset, kind: str, draw: Drawing, gaits: Sequence[str], directions: Sequence[str]) -> None:
    for direction in directions:
        for gait in gaits:
            poses, durations = zip(*GAITS[gait])
            tile = tileset.state(kind, f"{gait}_{direction}", [_frame(draw, direction, pose) for pose in poses])
            tileset.place_frames()
            tile.animation = [(id, duration) for (id, _), duration in zip(tile.animation, durations)]


def hero_tileset() -> Tileset:
    tileset = character_tileset("hero", list(GAITS))
    costume = Costume(HEADS, BODIES, ARM, LEG, BOOT_FROM_THE_SIDE, HAT)
    add_character(tileset, "hero", partial(dressed, costume), list(GAITS),
                  ("south", "south_west", "west", "north_west", "north", "north_east", "east", "south_east"))
    return tileset
