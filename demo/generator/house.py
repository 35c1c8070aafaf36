"""The two floors of the cottage, and their tileset. Places are the top left cells of stamps."""

from collections.abc import Mapping, Sequence
from itertools import product

from . import furniture, rooms, sprites, trinkets
from .objects import Figure, MapObject, Route, landing, landmark, warp
from .palette import BLOSSOM, BLUE, NIGHT, PLASTER, RED, SKY_PAPER
from .picture import cycle
from .regions import corners_of
from .sprites import sprite
from .tilemap import Plan, TileMap, pick
from .tileset import SOLID, Cell, Stamp, Tileset, ruled

LAYERS = ("Floor", "Rugs", "Walls", "Dark", "Works", "Details", "Fringe")

DOWNSTAIRS: Plan = {
    "Floor": {"kitchen tiles": " ".join(f"{x},{y}" for x, y in product(range(1, 5), range(4, 11)))},
    "Rugs": {"red rug": "5,6", "doormat": "7,10"},
    "Works": {"red window": "4,1 9,1", "stairs up": "12,1", "clock": "11,1"},
    "Details": {"sunbeam": "4,4 9,4"},
    "Fringe": {
        "kitchen": "1,1", "hearth": "6,1", "firewood": "9,4", "table": "11,7", "stool": "10,8 14,8 12,9",
        "armchair": "5,6 9,6", "plant": "11,3 5,9 9,9 14,9", "barrel": "1,9 1,10 2,10", "sacks": "1,8 3,10",
        "work table": "1,6",
    },
}
DOWNSTAIRS_OBJECTS = (
    warp((7, 11), "island", "doorstep"), landing("doormat", (7, 10)),
    warp((12, 1), "upstairs", "top of the stairs", (3, 3)), landing("foot of the stairs", (13, 4)),
    landmark("Hearth", (6, 2), (3, 3), "Driftwood burns with a little blue in it."),
    landmark("Table", (11, 7), (3, 2), "The tea is still warm."),
    Figure("Nan", "grandmother", "stand_south", (3, 5), {
        "patrol": "Nan's chores",
        "description": "My old sea chest is upstairs, dear. I dropped its key in the cave, years ago."}),
    Route("Nan's chores", "3,5 7,5 7,8 4,8", loop=True),
)

UPSTAIRS: Plan = {
    "Rugs": {"blue rug": "4,6"},
    "Works": {"pink window": "3,1 9,1", "painting": "6,1", "stairs down": "11,7"},
    "Details": {"sunbeam": "3,4 9,4"},
    "Fringe": {
        "bed": "1,3", "bookcase": "11,2", "wardrobe": "13,2", "desk": "1,8", "stool": "3,9", "plant": "8,3 14,8",
        "telescope": "10,3", "armchair": "9,6",
    },
}
UPSTAIRS_OBJECTS = (
    warp((11, 8), "house", "foot of the stairs", (3, 2)), landing("top of the stairs", (12, 7)),
    Figure("Sea chest", "chest", "closed", (6, 4), {
        "key": "brass key", "description": "Gold, sea glass, and a note: the best treasure is a good long walk."}),
    Figure("Lamp", "lamp", "unlit", (3, 4)),
    landmark("Chart", (1, 8), (2, 2), "The island, with a cross on the islet. Nan never did find a way over."),
    landmark("Telescope", (10, 4), (1, 1), "The mainland, very small and upside down."),
    Figure("Marmalade", "cat", "stand_south", (5, 7), {"patrol": "Marmalade's prowl", "description": "Mrrp."}),
    Route("Marmalade's prowl", "5,7 2,6 5,9 9,9 8,7", loop=True),
)


class Furnishings:
    def __init__(self) -> None:
        self.tileset = Tileset("house", 20)
        self.dark = rooms.DARK.add_to(self.tileset)
        self.stamps = self._shell() | self._furniture()
        self.boards = [self.tileset.tile([rooms.floorboards(seed)]) for seed in range(6)]
        self.tileset.start_row()
        self.tileset.place_frames()

    def _shell(self) -> dict[str, Stamp]:
        add = self.tileset.stamp
        return {
            "cream wall": ruled(add([rooms.wall(PLASTER)]), SOLID, lambda x, y: y < 3),
            "blue wall": ruled(add([rooms.wall(SKY_PAPER)]), SOLID, lambda x, y: y < 3),
            "stairs up": ruled(add([rooms.stairs_up()], SOLID), {"walkable": True}, lambda x, y: x == 1 and y > 1),
            "stairs down": ruled(add([rooms.stairs_down()]), SOLID, lambda x, y: x != 1 or y == 2),
            "red window": add([rooms.window(RED)]),
            "pink window": add([rooms.window(BLOSSOM[1:])]),
            "sunbeam": add([rooms.sunbeam()]),
            "doormat": add([rooms.doormat()]),
            "kitchen tiles": add([rooms.kitchen_tiles()]),
            "red rug": add([furniture.rug(5, 3, RED)]),
            "blue rug": add([furniture.rug(6, 3, BLUE)]),
            "painting": add([furniture.painting()]),
            "clock": add(cycle(furniture.wall_clock, 4), period=400),
        }

    def _furniture(self) -> dict[str, Stamp]:
        add = self.tileset.stamp
        still = {
            "kitchen": furniture.kitchen(), "bookcase": furniture.bookcase(), "wardrobe": furniture.wardrobe(),
            "bed": furniture.bed(BLUE), "table": furniture.dining_table(), "desk": furniture.desk(),
            "work table": furniture.work_table(),
            "stool": sprite(trinkets.STOOL), "armchair": sprite(trinkets.ARMCHAIR), "sacks": sprite(trinkets.SACKS),
            "firewood": sprite(trinkets.FIREWOOD), "barrel": sprite(sprites.BARREL),
        }
        return {name: add([picture], SOLID) for name, picture in still.items()} | {
            "hearth": add(cycle(furniture.hearth), SOLID, 110),
            "telescope": ruled(add([furniture.telescope()]), SOLID, lambda x, y: y == 1),
            "plant": ruled(add([furniture.house_plant()]), SOLID, lambda x, y: y == 1),
        }


def _storey(kit: Furnishings, tilesets: Sequence[Tileset], size: Cell, wall: str, doorway: set[Cell]) -> TileMap:
    """An empty room with a margin of one cell, and one more to the south for a doorway."""
    storey = TileMap(size, NIGHT, (kit.tileset, *tilesets), LAYERS)
    columns = range(1, size[0] - 1)
    room = set(product(columns, range(1, size[1] - 1 - len(doorway)))) | doorway
    storey.layers["Floor"] = {cell: pick(kit.boards, cell) for cell in room if cell[1] > 3}
    for x in columns:
        storey.stamp("Walls", kit.stamps[wall], (x, 1))
    storey.paint("Dark", kit.dark, corners_of(set(storey.cells())) - corners_of(room))
    return storey


def _furnished(storey: TileMap, kit: Furnishings, plan: Plan, objects: Sequence[MapObject]) -> TileMap:
    storey.arrange(kit.stamps, plan)
    storey.objects += objects
    return storey


def build_house(kit: Furnishings, cast: Sequence[Tileset]) -> Mapping[str, TileMap]:
    return {
        "house": _furnished(_storey(kit, cast, (16, 13), "cream wall", {(7, 11)}), kit, DOWNSTAIRS, DOWNSTAIRS_OBJECTS),
        "upstairs": _furnished(_storey(kit, cast, (16, 11), "blue wall", set()), kit, UPSTAIRS, UPSTAIRS_OBJECTS),
    }
