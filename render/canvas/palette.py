"""The one palette that every picture is drawn in.

It holds the named colours and the blends between those that meet at an antialiased edge. Channels
of the named colours are multiples of four, which Pillow's quantiser maps exactly.
"""

from functools import lru_cache
from math import dist

Colour = tuple[int, int, int]

NIGHT = (16, 8, 32)
WELL = (28, 16, 56)
FELT_EDGE = (40, 20, 80)
FELT = (56, 28, 104)
FELT_LIT = (68, 36, 124)
RAISED = (84, 56, 144)
MUTED = (188, 172, 224)
PAPER = (252, 252, 252)
CREAM = (252, 240, 212)
INK = (28, 24, 40)
SLATE = (68, 64, 88)
RED = (208, 24, 48)
NAVY = (36, 68, 148)
SKIN = (252, 208, 168)
GOLD = (252, 204, 80)
BRASS = (204, 140, 36)
WOOD_PALE = (240, 204, 148)
WOOD = (224, 180, 120)
WOOD_GRAIN = (196, 144, 84)
WOOD_EDGE = (140, 88, 44)
BURNT = (72, 40, 24)
GREEN = (132, 216, 112)
MINT = (208, 244, 176)
PINK = (248, 144, 160)
SIDES = ((244, 64, 76), (56, 148, 252), (252, 144, 24))
SIDES_DEEP = ((184, 36, 52), (28, 96, 196), (208, 100, 8))

# How far a card that is out of play fades into the felt.
DIMMING = 0.5


def mix(start: Colour, end: Colour, amount: float) -> Colour:
    red, green, blue = (round(a + (b - a) * amount) for a, b in zip(start, end, strict=True))
    return red, green, blue


def _dim(colour: Colour) -> Colour:
    return mix(colour, FELT, DIMMING)


def _ramp(start: Colour, end: Colour, between: int) -> list[Colour]:
    return [mix(start, end, step / (between + 1)) for step in range(between + 2)]


_FELTS = _ramp(FELT_EDGE, FELT, 9) + _ramp(FELT, FELT_LIT, 7)
_WOODS = _ramp(WOOD_PALE, WOOD, 5) + _ramp(WOOD, WOOD_GRAIN, 7)
_BLENDS = (
    (NIGHT, WELL, 1),
    (WELL, FELT_EDGE, 1),
    (FELT_LIT, RAISED, 1),
    (RAISED, MUTED, 5),
    (RAISED, PAPER, 6),
    (MUTED, PAPER, 3),
    (WELL, PAPER, 6),
    (WELL, MUTED, 6),
    (FELT, PAPER, 6),
    (WELL, GOLD, 6),
    (FELT, GOLD, 6),
    (INK, SLATE, 2),
    (SLATE, PAPER, 5),
    (RED, PAPER, 5),
    (RED, CREAM, 4),
    (INK, CREAM, 6),
    (NAVY, CREAM, 7),
    (NAVY, INK, 1),
    (RED, INK, 3),
    (RED, GOLD, 2),
    (GOLD, CREAM, 2),
    (GOLD, BRASS, 2),
    (SKIN, PINK, 1),
    (WOOD_GRAIN, WOOD_EDGE, 4),
    (WOOD_EDGE, BURNT, 3),
    (BURNT, CREAM, 4),
    (WOOD_EDGE, FELT, 2),
    (mix(WOOD_PALE, WOOD_EDGE, 0.3), mix(WOOD_GRAIN, WOOD_EDGE, 0.2), 4),
    (GOLD, INK, 3),
    (NAVY, GOLD, 2),
    (NAVY, PAPER, 2),
    (GREEN, INK, 3),
    (GREEN, MINT, 1),
    (GREEN, FELT, 4),
    (MINT, INK, 3),
    (_dim(PAPER), _dim(RED), 3),
    (_dim(CREAM), _dim(INK), 3),
    (_dim(GOLD), _dim(BRASS), 0),
    (_dim(WOOD_EDGE), _dim(PINK), 0),
    (_dim(NAVY), _dim(SKIN), 0),
    *((side, PAPER, 3) for side in SIDES),
    *((side, WELL, 4) for side in SIDES),
    *((deep, WOOD, 2) for deep in SIDES_DEEP),
    *((side, deep, 1) for side, deep in zip(SIDES, SIDES_DEEP, strict=True)),
    *((deep, NIGHT, 2) for deep in SIDES_DEEP),
)

COLOURS = tuple(
    dict.fromkeys(_FELTS + _WOODS + [colour for blend in _BLENDS for colour in _ramp(*blend)])
)
PALETTE = bytes(channel for colour in COLOURS for channel in colour)

# The colour that an edge is blended with, by the palette entry under it. Every shade of the felt
# counts as one, and so does the wood, or each sprite would be needed in dozens of versions.
GROUNDS = tuple(FELT if c in _FELTS else WOOD if c in _WOODS else c for c in COLOURS)


def _nearest(colour: Colour) -> int:
    distances = [dist(colour, entry) for entry in COLOURS]
    return distances.index(min(distances))


@lru_cache(maxsize=256)
def shades(ink: Colour, ground: Colour, steps: int = 7) -> bytes:
    """The palette entry for each of the 256 strengths of an ink on a ground.

    Seven steps make lettering smooth, and any more only make the file larger.
    """
    entries = [_nearest(mix(ground, ink, step / steps)) for step in range(steps + 1)]
    return bytes(entries[round(strength * steps / 255)] for strength in range(256))
