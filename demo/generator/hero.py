"""Poses the hero's parts, and makes a tile of each state."""

from dataclasses import dataclass

from .hero_parts import ARM, BODIES, BOOT_FROM_THE_SIDE, HAT, HEADS, LEG
from .palette import INK, SHADOW, SKIN, faded
from .picture import Picture
from .tileset import Tileset

SIZE = (24, 32)
FEET = (12, 28)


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


def _figure(facing: str, pose: Pose) -> Picture:
    side = SIDES[facing]
    across, down = side.heading
    figure = Picture(*SIZE)
    lean = round(pose.lean * across)

    def arm(index: int, swing: float) -> None:
        figure.paste(Picture.parse(ARM), side.arms[index] + round(swing * across * 0.7),
                     20 + pose.dip + round(swing * down * 0.35) - pose.lean)

    for column, step in zip(side.legs, (-pose.stride, pose.stride)):
        lift = round(max(0, -step * (down or 0.5)) * 0.6)
        figure.paste(Picture.parse(BOOT_FROM_THE_SIDE if across else LEG), column + round(step * across), 25 - lift)
    arm(0, pose.stride)
    figure.paste(Picture.parse(BODIES[facing]), 5, 19 + pose.dip)
    arm(1, -pose.stride)
    head = Picture.parse(HEADS[facing])
    if pose.blink:
        head.paste(head.cut(0, 0, head.width, 3).recolored({INK: SKIN[1]}))
    figure.paste(head, 5 + lean, 13 + pose.dip)
    return figure.paste(Picture.parse(HAT), 4 + lean, 7 + pose.dip).outlined(INK)


def _frame(direction: str, pose: Pose) -> Picture:
    picture = Picture(*SIZE)
    picture.oval(*FEET, 7, 3, faded(SHADOW, 40))
    picture.oval(*FEET, 5.5, 2, faded(SHADOW, 56))
    picture.paste(_figure(direction.replace("west", "east"), pose), 0, -pose.hop)
    return picture.mirrored() if "west" in direction else picture


def hero_tileset() -> Tileset:
    tileset = Tileset("hero", sum(map(len, GAITS.values())), SIZE, (0, SIZE[1] - FEET[1]))
    for direction in ("south", "south_west", "west", "north_west", "north", "north_east", "east", "south_east"):
        for gait, poses in GAITS.items():
            tile = tileset.tile([_frame(direction, pose) for pose, _ in poses], {"state": f"{gait}_{direction}"})
            tileset.place_frames()
            tile.kind = "hero"
            tile.animation = [(id, duration) for (id, _), (_, duration) in zip(tile.animation, poses)]
    return tileset
