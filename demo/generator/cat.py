"""The cottage's cat."""

from .hero import SIZE, Pose
from .palette import INK
from .picture import Picture

FACE = "O.....O Op.o.pO OyOoOyO y#OOO#O OOWmWOO .OWWWo."
BLINKING_FACE = FACE.replace("#", "o")
NAPE = "O.....O Oy.o.Oo OyOoOOo yOOoOOo OOoOoOo .OOOOo."
FLANK = ".yoyyoyyO. yOoOOoOOOO OOOOOOOOWW oOOWWWOOw."
CHEST = ".yOOO. yOWWOo OOWWOo OOWwOo"
BACK = ".yOOO. yoooOo yOOOOo OoooOo OOOOoo"
TAILS = ("W. O. o. O. .O", ".W .O o. O. .O")
PAW = "OO Ww"


def cat(facing: str, pose: Pose) -> Picture:
    figure = Picture(*SIZE)
    step = round(pose.stride / 2)
    face, tail = BLINKING_FACE if pose.blink else FACE, TAILS[pose.dip]
    paws = [(PAW, 9, 26 - (step > 0)), (PAW, 13, 26 - (step < 0))]
    back_to_front = {
        "south": [(tail, 15, 19), *paws, (CHEST, 9, 22), (face, 8, 17 + pose.dip)],
        "north": [*paws, (NAPE, 8, 16 + pose.dip), (BACK, 9, 21), (tail, 14, 20)],
        "east": [(PAW, 7 - step, 26), (PAW, 13 + step, 26), (tail, 4, 18), (FLANK, 6, 22), (face, 12, 18 + pose.dip)],
    }
    for text, x, y in back_to_front[facing]:
        figure.paste(Picture.parse(text), x, y)
    return figure.outlined(INK)
