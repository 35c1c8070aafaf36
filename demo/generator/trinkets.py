"""Small things of the house and garden, written in the letters of the palette."""

CANDLE = "..Y.. ..y.. .vWv. .vWv. .vwv. oyyOo"
CUP = ".nnn.. nW2Wnn nWWwn. .nnn.."
BREAD = "..22222.. .2554542. 254545432 243333332 .2222222."
PLATE = "..nnnn.. .nWWWWn. nWWUUWwn nWUWWUwn nWUWWUwn nWWUUwwn .nwwwwn. ..nnnn.."
PAN = "...1... ...1... ...2... ..222.. .2yOO2. 2yOOOo2 2OOOoo2 .2ooo2. ..222.."
POT = "....##.... .##jjii##. #jkjjiihh# .########. ##ihhhhg## .#ihhhgg#. ..######.."
TEAPOT = ".....qq.... ...qqQRqq.. qq.qQRRRrqq qRqQWRRRq.q .qRRRRRrqqq ..qRRrrrq.. ...qqqqq..."
VASE = ".P...y.. PyP.yYy. .P.R.y.. .dRQRd.. ..dRd... ..ncn... .nUUun.. .nUuun.. ..nnn..."

JARS = """
.........22...............
.2222...2552....vvvv......
.2552....bb....vWWWWv.222.
vRQRRv..bedb...vyYyOv.252.
vWWWwv.beddcb..vWWWwvnUUun
vWWWwv.bWWWwb..vyyOOvnWWwn
vRRrrv.bddccb..vyOOOvnUuun
.vvvv...bbbb....vvvv..nnn.
"""

SHIP = """
.......1RR......
......W1........
.....WW1W.......
....WWW1WW......
...WWWw1WWW.....
..WWWww1WWww....
.WWWwwV1WwwVV...
.......1........
1444444444444441
.13333333332221.
..111111111111..
.....1....1.....
"""

CLOCK = """
....111....
..1144411..
.144444331.
143wWWWw321
14wWW#WWw21
14WWW#WWW21
14WWW##WW21
14wWWWWWw21
143wWWWw321
.133333221.
.131111121.
.131111121.
.131111121.
.131111121.
.131111121.
.131111121.
.131111121.
.133333221.
..1111111..
"""

SEA_CHART = """
.wWWWWWWWWWWWWWWWWw.
vWWUUUUUUUUUUUUUUWWv
.wWUUYYYUUUYYUUUUWw.
.wWUYeeeYYYeeYUUUWw.
.wWUYeeddeeeeeYUUWw.
.wWUUYeeeeeeeYURURw.
.wWUUUYYYUYYYUUURWw.
vWWUUUUUUUUUUUURURWv
.vVVVVVVVVVVVVVVVVv.
"""

FERN = """
.......aa.......
......afea......
..aa..aeda..aa..
.afea.aeda.aeda.
.aeedaaedaaedca.
..aeddaedaedca..
.aaacddadadcaaa.
afeeaacdcdcaedda
aedddcacbcadccba
.aaccdcabacdbaa.
...aabcbbbcaa...
.....aabbaa.....
"""

SPYGLASS = """
...........YY.
.........YYyyU
.......rRyyyOU
.....YYRRrOOo.
...YYyyrrqo...
.YYyyOOoq.....
2yOOoo.Oo.....
.2o....Oo.....
"""

STOOL = """
..111111..
.15555441.
1554444431
1344444321
.12222221.
.131~~121~
.131~~121~
.111~~111.
"""

ARMCHAIR = """
...aaaaaaaaaa...
..adeeeeeeddca..
..aeddddddddca..
..aeddcddcddba..
.aaaddddddddaaa.
aeedaccccccaedca
aeddaeeeeedaddca
adccaeddddcadcba
adccaddddccadcba
accbaaaaaaaaccba
accccccccccbbbba
.aaaaaaaaaaaaaa~
.121~~~~~~~~121~
"""

FIREWOOD = """
.....1111.......
....155441......
....153341......
..111544111111..
.1554411554431..
.1533411533421..
1115441115441111
1554155441554431
1534153341533421
1444144441444421
.11111111111111~
"""

SACKS = """
...2222.........
....2552........
...222222.......
..25555442.222..
.2555554442252..
.2555554422222..
255rr55425555422
255rr54255555442
2555544255554432
2455443245544332
.24433322443332~
..222222~22222~~
"""

CABBAGE = "..bbbbb.. .beffedb. befeefdcb bdeffedcb bcdeedcbb .bccccbb. ..bbbbb.."
CARROT = "e.f.e .ede. ..d.. .2O2. .OQO."
