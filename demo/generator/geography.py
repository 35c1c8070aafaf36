"""Where everything is. Places are written as `x,y` in cells."""

from .objects import Figure, Marker, Route, landing, landmark, warp
from .regions import points, trail
from .tilemap import Plan
from .tileset import Cell

SIZE = (56, 40)

# One letter for each point of the grid, so cell x,y lies between columns x and x + 1 and rows y and y + 1.
# `-` is sea, `.` sand, `g` grass, `~` fresh water and `H` high ground, whose cliff takes one more row to the south.
CHART = """
---------------------------------------------------------
---------------------------------------------------------
---------------------------------------------------------
---------------------------------------------------------
----------------......-----------------------------------
-------------....gggg....-----------......---------------
-----------...ggggggggg...--------...gggg....------------
----------..ggggggggggggg...----...ggggggggg...----------
---------..gggggggggggggggg......gggggggggggg...---------
---------.gggggggggggggggggggggggggggggggggggg...--------
--------..gggg~~~~gggggggggggggggggggggggggggg...--------
--------..ggg~~~~~~ggggggggggggggggggggggggggg...--------
--------..ggg~~~~~~gggggHHHHHHHggggggggggggggg..---------
---------..ggg~~~~ggggHHHHHHHHHHHgggggggggggg..----------
---------..ggggggggggHHHHHHHHHHHHHHggggggggg..-----------
---------..ggggggggggHHHHHHHHHHHHHHggggggggg..-----------
--------..ggggggggggHHHHHHHHHHHHHHHHgggggggg...----------
-------...ggggggggggHHHHHHHHHHHHHHHHggggggggg...---------
------...gggggggggggHHHHHHHHHHHHHHHHgggggggggg...--------
-----...gggggggggggggHHHHHHHHHHHHHHgggggggggggg...-------
-----...ggggggggggggggHHHHHHHHHHHggggggggggggggg...------
-----...gggggggggggggggggggggggggggggggggggggggg...------
-----....gggggggggggggggggg~~~~~~ggggggggggggggg...------
------.....gggggggggggggggg~~~~~~ggggggggggggggg...------
--------....gggggggggggggggg~~~~ggggggggggggggg....------
-----------.HHHHggggggggggggg~~ggggggggggggggg....-------
-----------HHHHHHggggggggggg.~~.ggggggggggggg....--------
-----------HHHHHHgg....gggg..~~..gggggggggggg..----------
-----------HHHHHH............--....gggggggg...-----------
-----------HHHHHH...........----.....gggg...-------------
------------HHHHH.---.....-------...........-------------
----------------------------------.........--------------
-------------------------------------.....-----....------
----------------------------------------------..gg..-----
---------------------------------------------..gggg..----
---------------------------------------------...gg...----
----------------------------------------------......-----
---------------------------------------------------------
---------------------------------------------------------
---------------------------------------------------------
---------------------------------------------------------
"""

PATHS = set[Cell]().union(*map(trail, (
    "23,27 23,22",
    "23,19 23,17 25,15",
    "23,25 27,25",
    "23,23 24,22 25,22",
    "37,23 39,23 40,24 43,24",
    "32,25 35,25 38,22 38,20 39,19 39,14 43,10 45,10",
    "23,25 21,23 18,23 16,21 16,17 20,13 20,12 22,10 24,9 26,9 27,10 31,10 32,9 35,9 37,11 37,12 39,14",
)))
THICKETS = set(points("13,16 14,17 12,16 10,20 11,21 39,7 40,8 41,8 38,27 39,27 37,28 30,14 29,15 17,7 18,6 17,6"))

# The top left cell of each stamp, by layer.
STAMPS: Plan = {
    "Works": {
        "waterfall": "28,17", "stairs": "22,20", "side steps": "16,28", "bridge": "28,24", "south pier": "22,28",
        "east pier": "46,9", "cottage": "41,20",
    },
    "Details": {"cave mouth": "24,20", "rowing boat": "20,31", "sailing boat": "49,11 27,30"},
    "Fringe": {"lighthouse base": "12,27", "tent": "18,25", "campfire": "20,27"},
    "Above": {"lighthouse tower": "12,23", "cottage roof": "41,17"},
}
# The cells of single tiles on the Fringe layer.
PROPS = {
    "palm leaning east": "26,28 37,30 47,26 49,34 7,22 27,7 46,16",
    "palm leaning west": "34,29 41,30 7,19 49,21 11,7 37,5",
    "short palm": "47,35 9,16 45,7",
    "oak": "35,22 14,19 11,18 37,16 42,15 23,7 38,8 13,8 34,7",
    "small oak": "11,14 42,8 15,6 19,9 35,13 19,12",
    "cherry": "27,24 20,7 38,26",
    "maple": "18,21 36,19 29,8",
    "apple tree": "44,16 18,17",
    "pine": "34,17 31,14 21,17",
    "small pine": "32,16 22,15 25,18 29,13",
    "bush": "20,21 34,22 36,27 10,22 41,10 17,8 21,18 16,24 15,15",
    "berry bush": "21,21 35,27 40,15 14,15 25,19 33,21",
    "flowering bush": "33,22 15,23 43,12 11,27",
    "sunflowers": "40,21 40,22 45,24", "fence": "41,18 42,18 43,18 44,18",
    "cabbages": "41,26 42,26 43,26", "carrots": "41,27 42,27 43,27",
    "signpost": "25,24 44,9", "barrel": "22,29 47,9", "chest": "50,35", "log": "18,28", "stump": "40,17",
    "rock": "27,21 32,21 9,21 45,26 12,12 28,19 31,19 36,30",
    "standing stone": "23,14 25,13 27,14 27,16",
    "sea rock": "17,32 9,27 11,33 32,32 44,36 52,25 5,13 6,11 29,4 53,33",
    "sea stack": "9,32 4,11 53,19 30,3 24,37",
    "gull": "11,28", "crab": "35,30 6,21", "duck": "30,23 15,11",
}
# The cells of single tiles on the Details layer.
DETAILS = {
    "reeds": "32,22 27,22 32,24 12,10 18,12 13,13 17,9 18,10",
    "pink flowers": "20,22 26,22 12,23", "red flowers": "17,25 11,22", "white flowers": "21,25 33,23 15,27",
    "yellow flowers": "14,29 26,24 17,26 34,24", "fish": "25,32 19,32",
    "lily pads": "31,22 31,23 14,11 16,12 16,10",
}
BUTTERFLIES = "19,24 33,26 25,16 13,14 41,12"
OBJECTS = (
    Marker("start", "start", (23, 26)),
    landmark("exit", (51, 10), (2, 1), "The boat to the mainland leaves from here.", "exit"),
    landmark("Lighthouse", (12, 23), (3, 6), "Its lamp has not gone out in a hundred years."),
    landmark("Campfire", (20, 28), (1, 1), "Somebody has only just put a log on."),
    landmark("Tent", (18, 25), (3, 2), "Room for one walker and one hat."),
    landmark("Waterfall", (29, 19), (2, 3), "Cold, clear and very loud."),
    landmark("Sailing boat", (27, 30), (4, 4), "She brought you here, and is having a rest."),
    landmark("Standing stones", (23, 12), (5, 5), "Nobody remembers who carried them up here."),
    landmark("Signpost", (25, 24), (1, 1), "Boat and cottage: over the bridge. Lost keys: try the cave.", "sign"),
    landmark("Treasure", (50, 35), (1, 1), "So near, and no way to walk there."),
    warp((25, 20), "cave", "entrance", (1, 2)), landing("cave mouth", (25, 22)),
    warp((43, 23), "house", "doormat"), landing("doorstep", (43, 24)),
    Figure("Cottage door", "door", "closed", (43, 23)),
    Figure("Old Finn", "fisher", "stand_south", (23, 32), {
        "description": "Nothing bites today. But something glitters in that cave, beyond the pool."}),
    Figure("Pip", "child", "stand_south", (21, 23), {
        "patrol": "Pip's lap", "description": "That's forty times round the tent! Nan lives over the bridge."}),
    Route("Pip's lap", "21,23 22,25 21,27 17,27 17,23", loop=True),
    Figure("Rosa", "gardener", "stand_south", (41, 25), {
        "patrol": "Rosa's round", "description": "Go on in, the door is never locked. Mind the cabbages."}),
    Route("Rosa's round", "40,27 40,25 44,25 44,27"),
)
