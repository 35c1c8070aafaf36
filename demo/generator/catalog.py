"""Gathers the art into tilesets, and gives each piece its name and its rules."""

from functools import partial

from . import cliffs, cottage, land, landmarks, sprites, stones, trees, trinkets, water, woodwork
from .markup import Properties
from .palette import AMBER, BLOSSOM, BLUE, LEAF, RED
from .picture import cycle
from .sprites import sprite
from .tileset import CELL, SOLID, WATERY, Stamp, Tile, Tileset, ruled

WALKWAY: Properties = {"walkable": True, "cost": 1}
TERRAINS = (water.BEACH, water.SHALLOWS, water.REEF, water.SHELF, land.LAWN, land.WOODLAND, land.MEADOW,
            land.TALL_GRASS, land.PATH, cliffs.ROCK_FACE, cliffs.PLATEAU)


class Catalog:
    def __init__(self) -> None:
        self.ground = Tileset("island", 32)
        self.trees = Tileset("trees", 8, trees.SIZE, trees.OFFSET)
        self.terrains = {terrain.name: terrain.add_to(self.ground) for terrain in TERRAINS}
        self.ground.start_row()
        self.stamps = self._stamps()
        # Each name has one or more variants.
        self.tiles = self._small_things() | self._ground_cover() | self._trees() | self._stones()
        # Animation frames go last, out of the way of someone who picks tiles in Tiled.
        for tileset in (self.ground, self.trees):
            tileset.start_row()
            tileset.place_frames()

    def _stamps(self) -> dict[str, Stamp]:
        add = self.ground.stamp
        lighthouse = add([landmarks.lighthouse(glow) for glow in (0, 0.5, 1, 0.5)], period=350)
        house = add(cottage.cottage(), period=220)
        return {
            "cottage roof": {(x, y): tile for (x, y), tile in house.items() if y < 3},
            "cottage": ruled({(x, y - 3): tile for (x, y), tile in house.items() if y >= 3}, SOLID,
                             lambda x, y: (x, y) != (2, 3)),
            "cave mouth": ruled(add([cliffs.cave_mouth()]), WALKWAY, lambda x, y: (x, y) == (1, 1)),
            "lighthouse tower": {(x, y): tile for (x, y), tile in lighthouse.items() if y < 4},
            "lighthouse base": ruled({(x, y - 4): tile for (x, y), tile in lighthouse.items() if y >= 4}, SOLID),
            "waterfall": ruled(add(cycle(landmarks.waterfall), period=100), SOLID, lambda x, y: y < 2 or x in (1, 2)),
            "sailing boat": add(woodwork.sailing_boat(BLUE), period=400),
            "rowing boat": add(woodwork.rowing_boat(RED), period=400),
            "south pier": ruled(add([woodwork.pier_south(5)]), WALKWAY, lambda x, y: x == 1 and y < 5),
            "east pier": ruled(add([woodwork.pier_east(7)]), WALKWAY, lambda x, y: y == 1),
            "bridge": ruled(add([woodwork.bridge(4)], SOLID), WALKWAY, lambda x, y: y == 1),
            "stairs": ruled(add([cliffs.stairs()]), WALKWAY, lambda x, y: x == 1),
            "side steps": add([cliffs.side_steps()], WALKWAY),
            "tent": add([landmarks.tent()], SOLID),
            "campfire": ruled(add(cycle(landmarks.campfire), period=110), SOLID, lambda x, y: y == 1),
        }

    def _small_things(self) -> dict[str, list[Tile]]:
        add = self.ground.tile
        still = {"signpost": sprites.SIGNPOST, "barrel": sprites.BARREL, "chest": sprites.CHEST, "log": sprites.LOG,
                 "stump": sprites.STUMP, "fence": sprites.FENCE, "sunflowers": sprites.SUNFLOWERS}
        return {name: [add([sprite(text)], SOLID)] for name, text in still.items()} | {
            "gull": [add([sprite(text) for text in sprites.GULL], SOLID, 1700)],
            "duck": [add([sprite(text) for text in sprites.DUCK], SOLID, 600)],
            "cabbages": [add([sprites.bed_of(trinkets.CABBAGE, 1)], SOLID)],
            "carrots": [add([sprites.bed_of(trinkets.CARROT, 2)], SOLID)],
            "butterfly": [add(cycle(sprites.butterfly, 16), period=140)],
            "crab": [add([sprite(text) for text in sprites.CRAB], SOLID, 450)],
        }

    def _stones(self) -> dict[str, list[Tile]]:
        x, y = trees.ROOT
        small: list[list[stones.Lump]] = [[(8, 8, 6, 6.5)], [(7, 7, 5, 6), (11, 11, 3, 3)], [(8, 9, 6, 5)]]
        stack: list[stones.Lump] = [(x, y - 10, 9, 17), (x + 9, y - 2, 6, 8), (x - 8, y, 5, 5)]
        return {
            "rock": [self.ground.tile([stones.rocks((CELL, CELL), lumps, seed, 0.35 * (seed != 1))], SOLID)
                     for seed, lumps in enumerate(small)],
            "sea rock": [self.ground.tile(cycle(partial(stones.rocks, (CELL, CELL), lumps, seed, 0), 4), SOLID, 360)
                         for seed, lumps in enumerate(small)],
            "sea stack": [self.trees.tile(cycle(partial(stones.rocks, trees.SIZE, stack, 4, 0.25), 4), SOLID, 360)],
            "standing stone": [self.trees.tile([stones.standing_stone(trees.SIZE, x, y + 1, seed)], SOLID)
                               for seed in range(len(stones.RUNES))],
        }

    def _ground_cover(self) -> dict[str, list[Tile]]:
        add = self.ground.tile
        calm = add(water.open_sea(0)[:1], WATERY)
        calm.probability = 14
        petals = {"white flowers": "W", "pink flowers": "p", "red flowers": "R", "yellow flowers": "Y"}
        flowers = (*sprites.DAISIES, sprites.FLOWER_BED)
        return {name: [add([sprite(text, W=petal)]) for text in flowers] for name, petal in petals.items()} | {
            "coral": [add([sprites.sunken(sprite(text))]) for text in sprites.CORAL],
            "fish": [add(cycle(sprites.shoal), period=260)],
            "sea": [add(water.open_sea(seed), WATERY) for seed in range(6, 12)] + [calm] * calm.probability,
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
