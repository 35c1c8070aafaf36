"""Things that fit in one cell, written in the letters of the palette."""

import math

from .palette import DIRT, LETTERS, faded
from .picture import Picture
from .tileset import CELL

SIGNPOST = """
......111.......
.111114311111...
.1555555555541..
.14224242244441.
.1333333333331..
.111112211111...
......1321......
......1431......
......1431......
......1431~~~...
.....c1321d~~~..
.....~c11c~~~...
"""

BARREL = """
...111111...
.1145555411.
145444444531
134555555421
1j33333332h1
14jjjiiihh21
145443433221
145443433221
1j4443433hh1
13jjjiiihh21~
.1333232221~~
..11111111~~.
"""

CHEST = """
..1111111111..
.1yR4444444y1.
1yO44333333Oo1
1yO33333333Oo1
1oo222yy222oo1
111111yO111111
1yO333oo333Oo1
1yO33333333Oo1~
1Oo22222222oo1~
.111111111111~~
"""

LOG = """
..111111111111..
.15413444434431.
154451333333331.
153451232223221~
.15412222222221~
..111111111111~~
...~~~~~~~~~~~..
"""

STUMP = """
...111111...
..15555541..
.1554334541.
.1355555421.
.1433332221.
.1432332221~~
143323322221~
.1111111111~.
"""

SUNFLOWERS = """
..OyyO........
.OyYYyO.......
.yY32Yy..OyO..
.yy21yO.OY3yO.
.OyyyOo.yy2yO.
..oOOo..OyyOo.
...c.....oOo..
.ed.c.ed..c...
.cddcddc.ec.d.
..bcccb..dcdc.
....c.....cb..
...bcb~~.bcb~.
"""

FENCE = """
......111.......
.....15541......
1111114331111111
4454414321445444
2222214321222222
1111114321111111
4444514321454444
2222214321222222
1111114321111111
~~~~~13221~~~~~~
......111~~.....
"""

DUCK = ("""
..vvv......
.vWWWv.....
OOW#Wv...v.
.vWWWvvvvWv
.vWWWwVwWWv
.vWWWVVWWv.
*.vwwwwwv.*
.**.....**.
""", """
...........
..vvv......
.vWWWv..v..
OOW#WvvvWv.
.vWWWwVwWWv
.vWWWVVWWv.
.*vwwwwwv*.
...*****...
""")

BUTTERFLY = ("WW.WW WW#WW .w#w.", ".W.W. .W#W. ..#..")

REEDS = """
.....3......
.....2...3..
.3...2...2..
.2...d...2..
.2.e.d...d..
.d.e.d.e.d..
.d..dc.e.c.e
e.c.dc.d.cd.
.dc.dcdc.cd.
.dc.cbdcbc..
..cbcbcbbc..
..~bbbbbb~~.
"""

LILY_PADS = """
........P.P...
..eee..pPyPp..
.edddd.cmpmc..
.dd.ddc.ccc...
..c..c~.......
..............
......eed.....
.....eddddc...
.....cdd.c~...
......cc......
"""

DAISIES = ("""
..W.........
.WyW........
..W......W..
..c.....WyW.
.........W..
....W....c..
...WyW......
....W.......
....cd......
""", """
.......W..
......WyW.
.W.....W..
WyW...dc..
.W........
.c........
""")

FLOWER_BED = """
.....WW.......
....WyyW..WW..
.WW..WWd.WyyW.
WyyW.dc.e.WW..
.WWdedcddcdc..
.dcdcWWcdcb.e.
..cbWyyWbcWWd.
.edccWWcdWyyW.
..cbddcb.cWWb.
...~bb~~..bb~.
"""

CORAL = ("""
..P...P....
..p.P.p..P.
P.ppp.p.pp.
pp.mp.ppm..
.mppmpm....
...mmm..yy.
...mm..yOOy
""", """
.e.....
.d...e.
..d..d.
..d.d..
.d..d.e
.d.d..d
..dd.d.
..cc.c.
""")

FISH = "~..~~~. .~~~~~~ ~..~~~."

MUSHROOMS = """
..qqqq.....
.qRWRRq....
qRRRRWrq...
qWRRrrrq.qq.
.qqwVqq.qRWq
...wV~~..wV~
"""

STARFISH = "...Q... ...R... QQRQRRr .rRRRr. ..RrR.. .Rr.rr."
SHELL = ".PWP. PWpWp pPpPm .mpm."
PEBBLES = ".kj..... jjih.... .hh~.kj. .....ih~"
CRAB = ("R.......R Rr.#.#.rR .rQRRRRr. ..RRRRr.. .r.r.r.r.", "......... RR.#.#.RR rrQRRRRrr ..RRRRr.. ..rr..rr.")
GULL = ("""
..vvv.....
.vWWWv....
OOW#Wv....
.vWWWvvvv.
.vWWjjjihg
..vWwjiv..
...vvvv...
...o.o~~..
""", """
...vvv....
..vWWWv...
..vW#WOO..
.vWWWvvvv.
.vWWjjjihg
..vWwjiv..
...vvvv...
...o.o~~..
""")


def butterfly(phase: float) -> Picture:
    """It flies a figure of eight, and beats its wings eight times on the way."""
    x, y = 5.5 + 5 * math.sin(math.tau * phase), 5 + 3 * math.sin(2 * math.tau * phase)
    picture = Picture(CELL, CELL).paste(Picture.parse(BUTTERFLY[round(phase * 16) % 2]), round(x), round(y))
    picture.box(round(x) + 2, 15, 2, 1, LETTERS["~"])
    return picture


def shoal(phase: float) -> Picture:
    picture = Picture(CELL, CELL)
    for index, (x, y) in enumerate(((2, 2), (7, 6), (3, 11))):
        picture.paste(Picture.parse(FISH), x + round(1.5 * math.sin(math.tau * (phase + index / 3))), y)
    return picture


def bed_of(vegetable: str, count: int) -> Picture:
    """A cell of a ridge of dug earth."""
    picture = Picture(CELL, CELL)
    for y, color in ((5, DIRT[0]), (6, DIRT[1]), (12, DIRT[0]), (14, LETTERS["~"])):
        picture.box(0, y, CELL, 15 - y - (y < 14), color)
    plant = Picture.parse(vegetable)
    for index in range(count):
        picture.paste(plant, (2 * index + 1) * CELL // (2 * count) - plant.width // 2, 11 - plant.height)
    return picture


def sunken(picture: Picture) -> Picture:
    return picture.recolored({color: faded(color, 150) for color in picture.pixels.values()})


def sprite(text: str, **swaps: str) -> Picture:
    """A sprite in the middle of a cell. Each keyword names a letter to replace with another."""
    picture = Picture.parse(text).recolored({LETTERS[old]: LETTERS[new] for old, new in swaps.items()})
    return Picture(CELL, CELL).paste(picture, (CELL - picture.width) // 2, (CELL - picture.height) // 2)
