"""Every colour of the demo. Ramps run from dark to light, cool in the shade and warm in the sun."""

Color = tuple[int, int, int, int]
Ramp = tuple[Color, ...]


def rgb(code: str, alpha: int = 255) -> Color:
    red, green, blue = bytes.fromhex(code)
    return red, green, blue, alpha


def ramp(codes: str) -> Ramp:
    return tuple(rgb(code) for code in codes.split())


def faded(color: Color, alpha: int) -> Color:
    return color[0], color[1], color[2], alpha


def shade(colors: Ramp, light: float) -> Color:
    """The step of a ramp for a light between 0 and 1."""
    return colors[max(0, min(len(colors) - 1, int(light * len(colors))))]


CLEAR = rgb("000000", 0)
INK = rgb("33243b")
SHADOW = rgb("1c2a6b", 62)
NIGHT = rgb("181426")
FOAM = rgb("f6fff8")

WATER = ramp("2468ae 2a7fbf 319bcc 43bcd3 6fd8d6 aeeede")
SAND = ramp("c9a273 ddbd87 ecd39a f7e4ae fff3cd")
GRASS = ramp("2f7550 44924e 5fab4e 77bf52 93d05b b9e270")
DIRT = ramp("74503f a8794f cda166 dfba7a edd097")
ROCK = ramp("4a3850 6e5260 95716f b8937f d6b896 eedcb4")
STONE = ramp("3b3d5c 5a6280 7c88a1 a3b0bd d0d9d8")
WOOD = ramp("4a2f39 70453a 99623f bf864e dcab68")
LEAF = ramp("1b4448 215f4c 2d7f4e 4aa04c 7cc24f b5df66")
PINE = ramp("183848 1b4f52 22695a 31865f 52a567 8cc876")
BLOSSOM = ramp("6b3560 a34a7b d56c94 f095ad fbc0c8 ffe6e0")
AMBER = ramp("66343a 9d4a37 cf6f35 ee9a3a f9c34f ffe58a")
RED = ramp("7d2743 b9364a e6544f ff8a6b")
CLOTH = ramp("8d8fb3 c3c3d6 ece7e2 fffdf3")
BLUE = ramp("2b3a75 3560ad 4f8fdb")
GOLD = ramp("b8762f e8ab3e ffd95e fff4b0")
SKIN = ramp("dd9672 fbc9a0")
ROOF = ramp("5c2540 8f3343 bd4a45 dd6a4c f08f5f fbb883")
PLASTER = ramp("c9a273 ddbd87 f0dcb0 fbefd0")
SKY_PAPER = ramp("6f8fb8 8db0cf a9cbdc c4e0e6")
CAVE = ramp("2a2342 3b3358 4f4670 655a86 8478a3 aca0c4")
POOL = ramp("173a66 1c5c8f 2283ad 35b0c9 7fe6e0 d8fff4")
AMETHYST = ramp("3d1f63 6a35a0 9a4fcf c878ee ebaefc fdeaff")

# The letters of the sprites that are written as text.
LETTERS: dict[str, Color] = {
    ".": CLEAR, "#": INK, "~": SHADOW, "*": FOAM,
    **dict(zip("12345", WOOD)),
    **dict(zip("abcdef", LEAF)),
    **dict(zip("ghijk", STONE)),
    **dict(zip("qrRQ", RED)),
    **dict(zip("vVwW", CLOTH)),
    **dict(zip("nuU", BLUE)),
    **dict(zip("oOyY", GOLD)),
    **dict(zip("sS", SKIN)),
    **dict(zip("mpP", BLOSSOM[2:])),
}
