"""Where everything is."""

from .regions import trail
from .tilemap import Marker
from .tileset import Cell

SIZE = (56, 40)

# One letter for each point of the grid, so cell x,y lies between columns x and x + 1 and rows y and y + 1.
# `-` is sea, `.` sand, `g` grass, `H` high ground and `~` fresh water.
#          1         2         3         4         5
# 12345678901234567890123456789012345678901234567890123456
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
-----...ggggggggggggHHHHHHHHHHHHHHHgggggggggggg...-------
-----...gggggggggggggHHHHHHHHHHHHHgggggggggggggg...------
-----...ggggggggggggggggggHHHHHHHggggggggggggggg...------
-----....gggggggggggggggggg~~~~~gggggggggggggggg...------
------....ggggggggggggggggg~~~~~~ggggggggggggggg...------
-------....ggggggggggggggggg~~~~ggggggggggggggg....------
---------..gggggggggggggggggg~~ggggggggggggggg....-------
----------.gggggggggggggggggg~~gggggggggggggg....--------
----------.gHHHHgg....ggggggg~~ggggggggggggg...----------
---------..HHHHHHg.........g.~~..gggggggggg..------------
---------.HHHHHHH...........----....gggggg..-------------
---------.HHHHHHH..--......------.....ggg...-------------
---------..HHHHH..----------------.........--------------
----------.......-------------------......-----....------
------------...-------------------------------..gg..-----
---------------------------------------------..gggg..----
---------------------------------------------...gg...----
----------------------------------------------......-----
---------------------------------------------------------
---------------------------------------------------------
---------------------------------------------------------
---------------------------------------------------------
"""


def charted(letters: str) -> set[Cell]:
    return {(x, y) for y, row in enumerate(CHART.split()) for x, letter in enumerate(row) if letter in letters}


PATHS = (trail("23,27 23,26 25,25 27,25") | trail("32,25 36,25 38,23 39,19 39,15 41,12 43,10 45,10")
         | trail("23,26 23,21") | trail("23,19 23,17 25,15")
         | trail("23,24 19,23 16,22 15,19 17,16 20,13 21,9 24,9 28,10 34,10 37,12 39,15") | trail("16,22 13,24 13,26"))
HOUSE_PLOT = {(x, y) for x in range(41, 47) for y in range(19, 25)}

# The top left cell of each stamp, by layer.
STAMPS = {
    "Details": {
        "waterfall": "27,18", "stairs": "23,20 13,27", "bridge": "28,24", "south pier": "22,29", "east pier": "47,9",
        "rowing boat": "24,31", "sailing boat": "50,11",
    },
    "Fringe": {"lighthouse": "12,25", "tent": "18,24", "campfire": "20,27"},
}
# The cells of single tiles on the Fringe layer.
PROPS = {
    "palm leaning east": "26,29 37,30 47,26 49,34 8,24 27,7 46,16",
    "palm leaning west": "34,29 40,31 7,20 49,21 11,7 35,6",
    "short palm": "17,28 42,28 47,35 9,16 45,7",
    "oak": "35,22 17,20 12,16 11,20 36,17 42,16 23,7 38,8 13,9 33,8 42,26",
    "small oak": "19,21 13,18 43,14 41,8 17,7 19,10 36,14 39,27 11,13",
    "cherry": "26,22 33,24 20,8",
    "maple": "13,21 37,20 30,9",
    "apple tree": "44,18 18,18",
    "pine": "33,17 31,14 21,17 34,19 26,11",
    "small pine": "32,15 22,15 32,20 29,13 23,12",
    "bush": "21,22 34,23 36,27 11,23 20,20 40,10 15,8 45,25 25,19",
    "berry bush": "25,22 35,27 12,23 41,14 18,14 27,18",
    "flowering bush": "27,27 32,27 16,25 43,12",
    "signpost": "25,24 44,9", "barrel": "22,29 48,9", "chest": "50,35", "log": "18,28", "stump": "40,17",
    "rock": "27,21 31,21 16,31 9,22 44,27 12,12 31,18",
    "standing stone": "24,14 26,13 28,15 27,16",
    "sea rock": "18,33 8,32 20,32 33,33 44,36 52,25 5,13 6,11 29,4 53,33",
    "sea stack": "6,30 4,11 52,18 30,3",
    "gull": "15,29", "crab": "35,30 7,22",
}
# The cells of single tiles on the Details layer.
DETAILS = {
    "reeds": "32,22 26,23 27,24 12,10 18,12 13,13 17,9 18,10",
    "lily pads": "31,23 14,11 16,12 16,10",
}
MARKERS = (
    Marker("start", "start", (23, 26)),
    Marker("exit", "exit", (52, 10), (2, 1), "The boat to the mainland leaves from here."),
    Marker("Lighthouse", "landmark", (12, 25), (3, 6), "Its lamp has not gone out in a hundred years."),
    Marker("Campfire", "landmark", (20, 28), (1, 1), "Somebody has only just put a log on."),
    Marker("Tent", "landmark", (18, 24), (3, 2), "Room for one walker and one hat."),
    Marker("Waterfall", "landmark", (28, 19), (2, 4), "Cold, clear and very loud."),
    Marker("Standing stones", "landmark", (24, 12), (5, 5), "Nobody remembers who carried them up here."),
    Marker("Signpost", "sign", (25, 24), (1, 1), "To the boat: over the bridge, then north."),
    Marker("Treasure", "landmark", (50, 35), (1, 1), "So near, and no way to walk there."),
)
