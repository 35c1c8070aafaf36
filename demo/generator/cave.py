"""The cave under the plateau, and its tileset."""

from collections.abc import Sequence
from functools import partial

from . import cavern, sprites
from .noise import chance
from .objects import Figure, landing, landmark, warp
from .palette import AMBER, AMETHYST, NIGHT, POOL
from .picture import cycle
from .regions import charted, grown, inland, smoothed
from .sprites import sprite
from .tilemap import Plan, TileMap, pick
from .tileset import SOLID, Stamp, Tileset, ruled

SIZE = (26, 17)
LAYERS = ("Floor", "Damp", "Pool", "Deep", "Rock", "Dark", "Works", "Details", "Fringe", "Above", "Torchlight")

# One letter for each point of the grid: `#` is rock, `.` floor and `~` water.
CHART = """
###########################
###########################
###########################
###########################
####......#######.......###
###........####..........##
##............~~~~.......##
##....##.....~~~~~~~.....##
##...####...~~~~~~~~~~~~~##
##...####...~~~~~~~~~~~~~##
##...####...~~~~~~~~~~~~.##
##....###....~~~~~~~.....##
##............~~~~.......##
##.......................##
###......................##
#####..####..........######
#####..####################
#####..####################
"""
PLAN: Plan = {
    "Works": {"stepping stone": "21,7 21,9 15,9", "small stepping stone": "21,8 21,10", "torch": "7,1 7,9"},
    "Details": {"toadstools": "3,6 10,5 11,11 23,11 16,14 17,5 2,12"},
    "Fringe": {
        "tall blue crystals": "18,3 12,5 23,5", "blue crystals": "16,4 13,11", "tall violet crystals": "22,3 23,12",
        "violet crystals": "22,12 19,3 4,3 15,8", "tall stalagmite": "2,7 9,3 18,13", "stalagmite": "11,13 19,13 2,9",
        "barrel": "8,13", "signpost": "3,13",
    },
    "Above": {"blue glow": "17,3 11,5 12,11", "violet glow": "21,3 22,12 3,3 14,8", "daylight": "4,13"},
    "Torchlight": {"torchlight": "5,0 5,8"},
}
OBJECTS = (
    warp((5, 16), "island", "cave mouth"), landing("entrance", (5, 15)),
    Figure("brass key", "key", "glinting", (20, 5), {"description": "Small, heavy, and made for a sea chest."}),
    landmark("Notice", (3, 13), (1, 1), "Keep to the stepping stones.", "sign"),
    landmark("Pool", (13, 7), (7, 4), "So still that you can hear each drip."),
)


class CaveKit:
    def __init__(self) -> None:
        self.tileset = Tileset("cave", 30)
        terrains = (cavern.DAMP, cavern.WATER, cavern.DEEP, cavern.FACE, cavern.ROOF)
        self.terrains = {terrain.name: terrain.add_to(self.tileset) for terrain in terrains}
        self.stamps = self._lights() | self._growths()
        self.floors = [self.tileset.tile([cavern.floor(seed)]) for seed in range(8)]
        self.rubble = [self.tileset.tile([sprite(text)]) for text in cavern.RUBBLE]
        self.tileset.start_row()
        self.tileset.place_frames()

    def _lights(self) -> dict[str, Stamp]:
        add = self.tileset.stamp
        return {
            "torchlight": add([cavern.glow(AMBER[3], 5, phase) for phase in (0, 0.25)], period=330),
            "daylight": add([cavern.daylight()]),
            "blue glow": add([cavern.glow(POOL[4], 3)]),
            "violet glow": add([cavern.glow(AMETHYST[3], 3)]),
            "torch": add(cycle(cavern.torch), period=110),
        }

    def _growths(self) -> dict[str, Stamp]:
        add = self.tileset.stamp
        upright = {"tall stalagmite": [cavern.stalagmite(22)], "stalagmite": [cavern.stalagmite(14)]}
        for name, colors in (("blue crystals", POOL), ("violet crystals", AMETHYST)):
            upright[f"tall {name}"] = cycle(partial(cavern.crystals, colors, 23))
            upright[name] = cycle(partial(cavern.crystals, colors, 14))
        return {name: ruled(add(frames), SOLID, lambda x, y: y == 1) for name, frames in upright.items()} | {
            "stepping stone": add([cavern.stepping_stone(0)], {"walkable": True}),
            "small stepping stone": add([cavern.stepping_stone(1)], {"walkable": True}),
            "toadstools": add([sprite(cavern.TOADSTOOLS)]),
            "barrel": add([sprite(sprites.BARREL)], SOLID),
            "signpost": add([sprite(sprites.SIGNPOST, c="g", d="h")], SOLID),
        }


def build_cave(kit: CaveKit, cast: Sequence[Tileset]) -> TileMap:
    cave = TileMap(SIZE, NIGHT, (kit.tileset, *cast), LAYERS)
    cave.layers["Floor"] = {cell: pick(kit.floors, cell) for cell in cave.cells()}
    rock, water, hollow = (charted(CHART, letters) for letters in ("#", "~", ".~"))
    roof = {(x, y) for x, y in rock if not hollow & {(x, y + 1), (x, y + 2)}}
    damp = smoothed(grown(rock, 1.2, 0.9))
    regions = {"Damp": damp, "Pool": water, "Deep": inland(water, 1), "Rock": rock, "Dark": roof}
    for name, region in regions.items():
        cave.paint(name, kit.terrains[name], region)
    for cell in cave.layers["Floor"].keys() - cave.layers["Rock"].keys() - cave.layers["Pool"].keys():
        if chance(*cell, 4) < 0.14:
            cave.layers["Details"][cell] = pick(kit.rubble, cell)
    cave.arrange(kit.stamps, PLAN)
    cave.objects += OBJECTS
    return cave
