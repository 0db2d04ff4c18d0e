"""The four pips."""

from functools import lru_cache

from PIL import Image

from render.art.pen import Pen
from render.canvas.palette import INK, PAPER, RED, Colour

_CLUBS = 0
_STEM = "M46 58 C46 80 42 90 32 99 L68 99 C58 90 54 80 54 58"
_OUTLINES = (
    "M50 30 L30 62 L70 62",
    "M50 0 C61 18 74 35 90 50 C74 65 61 82 50 100 C39 82 26 65 10 50 C26 35 39 18 50 0",
    "M50 98 C38 76 3 56 3 29 C3 13 14 4 27 4 C38 4 47 12 50 24 "
    "C53 12 62 4 73 4 C86 4 97 13 97 29 C97 56 62 76 50 98",
    "M50 0 C38 20 6 36 6 60 C6 73 16 81 27 81 C37 81 46 75 50 65 "
    "C54 75 63 81 73 81 C84 81 94 73 94 60 C94 36 62 20 50 0",
)


def suit_colour(suit: int) -> Colour:
    return RED if suit in (1, 2) else INK


@lru_cache(maxsize=128)
def pip(suit: int, size: int) -> Image.Image:
    """A square mask."""
    pen = Pen(size, size, size / 100, oversample=6)
    pen.shape(_OUTLINES[suit], PAPER)
    if suit_colour(suit) == INK:
        pen.shape(_STEM, PAPER)
    if suit == _CLUBS:
        for x, y in ((50, 23), (23, 59), (77, 59)):
            pen.disc(x, y, 22, PAPER)
    return pen.finish().getchannel("A")
