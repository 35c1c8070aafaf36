"""Gathers the art into tilesets, and gives each piece its name and its rules."""

from collections.abc import Callable

from . import land, landmarks, sprites, trees, water, woodwork
from .markup import Properties
from .palette import AMBER, BLOSSOM, BLUE, FOAM, LEAF, RED, faded
from .picture import Picture
from .sprites import sprite
from .tileset import CELL, SOLID, Stamp, Tile, Tileset

WALKWAY: Properties = {"walkable": True, "cost": 1}
TERRAINS = (water.BEACH, water.SHALLOWS, water.REEF, water.SHELF, land.LAWN, land.WOODLAND, land.MEADOW, land.CLIFF,
            land.PATH)


def _cycle(draw: Callable[[float], Picture], frames: int = 8) -> list[Picture]:
    return [draw(frame / frames) for frame in range(frames)]


def _ruled(stamp: Stamp, properties: Properties, applies: Callable[[int, int], bool]) -> Stamp:
    for (x, y), tile in stamp.items():
        if applies(x, y):
            tile.properties = properties
    return stamp


class Catalog:
    def __init__(self) -> None:
        self.ground = Tileset("island", 32)
        self.trees = Tileset("trees", 8, trees.SIZE, trees.OFFSET)
        self.terrains = {terrain.name: terrain.add_to(self.ground) for terrain in TERRAINS}
        self.stamps = self._stamps()
        # Each name has one or more variants.
        self.tiles = self._small_things() | self._ground_cover() | self._trees()

    def _stamps(self) -> dict[str, Stamp]:
        add = self.ground.stamp
        lighthouse = [landmarks.lighthouse(glow) for glow in (0, 0.5, 1, 0.5)]
        return {
            "lighthouse": _ruled(add(lighthouse, period=350), SOLID, lambda x, y: y >= 4),
            "waterfall": add(_cycle(landmarks.waterfall), SOLID, 110),
            "sailing boat": add(woodwork.sailing_boat(BLUE), period=400),
            "rowing boat": add(woodwork.rowing_boat(RED), period=400),
            "south pier": _ruled(add([woodwork.pier_south(4)]), WALKWAY, lambda x, y: x == 1 and y < 4),
            "east pier": _ruled(add([woodwork.pier_east(7)]), WALKWAY, lambda x, y: y == 1),
            "bridge": _ruled(add([woodwork.bridge(4)], SOLID), WALKWAY, lambda x, y: y == 1),
            "stairs": add([landmarks.stairs()], WALKWAY),
            "tent": add([landmarks.tent()], SOLID),
            "campfire": _ruled(add(_cycle(landmarks.campfire), period=110), SOLID, lambda x, y: y == 1),
        }

    def _small_things(self) -> dict[str, list[Tile]]:
        add = self.ground.tile
        still = {"signpost": sprites.SIGNPOST, "barrel": sprites.BARREL, "chest": sprites.CHEST, "log": sprites.LOG,
                 "stump": sprites.STUMP}
        surf = [faded(FOAM, alpha) for alpha in (120, 180, 240, 180)]
        return {name: [add([sprite(text)], SOLID)] for name, text in still.items()} | {
            "gull": [add([sprite(text) for text in sprites.GULL], SOLID, 1700)],
            "crab": [add([sprite(text) for text in sprites.CRAB], SOLID, 450)],
            "rock": [add([landmarks.boulder((CELL, CELL), 6.5, 7, seed)], SOLID) for seed in range(3)],
            "sea rock": [add([landmarks.boulder((CELL, CELL), 5.5, 6, seed, foam) for foam in surf], SOLID, 360)
                         for seed in range(2)],
            "sea stack": [self.trees.tile([_planted(landmarks.boulder((32, 32), 11, 14, 4, foam)) for foam in surf],
                                          SOLID, 360)],
            "standing stone": [self.trees.tile([_planted(landmarks.boulder((32, 32), 6, 15, seed))], SOLID)
                               for seed in range(2)],
        }

    def _ground_cover(self) -> dict[str, list[Tile]]:
        add = self.ground.tile
        petals = {"white flowers": "W", "pink flowers": "p", "red flowers": "R", "yellow flowers": "Y"}
        return {name: [add([sprite(text, W=petal)]) for text in sprites.DAISIES] for name, petal in petals.items()} | {
            "sea": [add(water.open_sea(seed), SOLID) for seed in range(6, 12)] + [add(water.open_sea(0)[:1], SOLID)] * 14,
            "tall grass": [add([picture], {"cost": 6})
                           for picture in (sprite(sprites.TALL_GRASS), sprite(sprites.TALL_GRASS).mirrored())],
            "reeds": [add([sprite(sprites.REEDS)], {"cost": 6})],
            "lily pads": [add([sprite(sprites.LILY_PADS)]), add([sprite(sprites.LILY_PADS).mirrored()])],
            "litter": [add([sprite(text)]) for text in (sprites.MUSHROOMS, sprites.PEBBLES)],
            "shells": [add([sprite(text)]) for text in (sprites.STARFISH, sprites.SHELL, sprites.PEBBLES)],
        }

    def _trees(self) -> dict[str, list[Tile]]:
        palms = {"palm leaning east": (7, 34), "palm leaning west": (-7, 32), "short palm": (3, 23)}
        frames = {name: [trees.palm(*shape, gust) for gust in trees.BREEZE] for name, shape in palms.items()} | {
            "oak": [trees.broadleaf(0, LEAF)],
            "small oak": [trees.broadleaf(1, LEAF)],
            "apple tree": [trees.broadleaf(1, LEAF, fruit=True)],
            "cherry": [trees.broadleaf(1, BLOSSOM)],
            "maple": [trees.broadleaf(1, AMBER)],
            "pine": [trees.pine(5)],
            "small pine": [trees.pine(3)],
            "bush": [trees.bush(LEAF, 0)],
            "berry bush": [trees.bush(LEAF, 1, RED[2])],
            "flowering bush": [trees.bush(LEAF, 2, BLOSSOM[4])],
        }
        return {name: [self.trees.tile(pictures, SOLID, 420)] for name, pictures in frames.items()}


def _planted(picture: Picture) -> Picture:
    """A picture on a tile of the size of a tree's, standing where the trunk would."""
    return Picture(*trees.SIZE).paste(picture, trees.ROOT[0] - picture.width // 2, trees.ROOT[1] + 4 - picture.height)
