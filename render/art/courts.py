"""The jack, queen and king, each drawn in a frame 60 units by 130."""

from functools import lru_cache

from PIL import Image

from engine.cards import JACK
from render.art.pen import Pen
from render.canvas.palette import (
    BRASS,
    BURNT,
    GOLD,
    INK,
    MUTED,
    NAVY,
    PAPER,
    PINK,
    RED,
    SKIN,
    WOOD_EDGE,
    Colour,
)

# Where the suit goes on the breast, as a fraction of the frame's height.
BADGE_AT = 0.83


@lru_cache(maxsize=32)
def court(rank: int, red: bool, width: int, height: int) -> Image.Image:
    pen = Pen(width, height, width / 60)
    robe, trim = (RED, NAVY) if red else (NAVY, RED)
    (_jack, _queen, _king)[rank - JACK](pen, robe, trim)
    badge = BADGE_AT * height * 60 / width
    pen.disc(30, badge, 14, GOLD)
    pen.disc(30, badge, 12, PAPER)
    return pen.finish()


def _jack(pen: Pen, robe: Colour, trim: Colour) -> None:
    pen.shape("M13 38 C8 52 8 62 12 68 L48 68 C52 62 52 52 47 38", WOOD_EDGE, BURNT)
    _body(pen, robe)
    pen.shape("M30 82 L52 80 L60 90 L60 150 L30 150", trim)
    pen.line([(30, 82), (30, 150)], 3, GOLD)
    pen.shape("M21 71 L12 82 L24 89 L30 80 L36 89 L48 82 L39 71 L30 78", PAPER, INK, 0.8)
    _face(pen)
    pen.stroke("M25 62 C28 65 33 65 36 61", 1.5, RED)
    pen.shape("M33 28 C32 14 42 5 56 4 C57 16 50 27 37 31", GOLD, BRASS)
    pen.shape("M12 39 C0 34 6 20 26 20 C44 20 57 28 49 38", robe, INK, 0.8)
    pen.line([(13, 39), (47, 37)], 5, trim)
    pen.disc(39, 36, 3.6, GOLD)


def _queen(pen: Pen, robe: Colour, trim: Colour) -> None:
    pen.shape("M30 28 C6 28 10 52 6 68 C3 80 8 88 16 90 L44 90 C52 88 57 80 54 68 "
              "C50 52 54 28 30 28", BRASS, WOOD_EDGE)  # fmt: skip
    _body(pen, robe)
    pen.shape("M14 80 C18 98 42 98 46 80 L36 74 L24 74", trim)
    pen.shape("M19 78 C22 91 38 91 41 78 L35 74 L25 74", SKIN)
    for x, y in ((23, 78), (26, 81), (30, 82), (34, 81), (37, 78)):
        pen.disc(x, y, 1.8, PAPER)
    _face(pen)
    pen.shape("M13 54 C11 36 22 32 30 33 C38 32 49 36 47 54 C43 46 35 44 30 38 "
              "C25 44 17 46 13 54", BRASS)  # fmt: skip
    pen.shape("M25 63 C27 60 29 61 30 62 C31 61 33 60 35 63 C32 67 28 67 25 63", RED)
    pen.shape("M16 34 L12 19 L23 26 L30 13 L37 26 L48 19 L44 34 C36 30 24 30 16 34", GOLD, BURNT)
    for x, y in ((12, 17), (30, 11), (48, 17)):
        pen.disc(x, y, 3.2, robe)


def _king(pen: Pen, robe: Colour, trim: Colour) -> None:
    pen.shape("M13 34 C7 48 6 62 11 70 L49 70 C54 62 53 48 47 34", MUTED, INK, 0.8)
    _body(pen, robe)
    pen.shape("M20 80 L40 80 L40 150 L20 150", trim)
    pen.shape("M0 88 C4 78 16 74 30 74 C44 74 56 78 60 88 C50 98 10 98 0 88", GOLD, BURNT, 0.8)
    _face(pen)
    pen.shape("M14 54 C12 70 20 82 30 90 C40 82 48 70 46 54 C42 62 36 58 30 58 "
              "C24 58 18 62 14 54", PAPER, INK, 0.8)  # fmt: skip
    pen.stroke("M20 66 C25 67 28 65 30 62 C32 65 35 67 40 66", 1.3, INK)
    pen.shape("M14 28 C12 10 48 10 46 28", robe)
    pen.shape("M12 38 L6 14 L20 25 L30 8 L40 25 L54 14 L48 38", GOLD, BURNT)
    pen.line([(13, 35), (47, 35)], 4, BRASS)
    pen.disc(30, 26, 3.4, trim)


def _body(pen: Pen, robe: Colour) -> None:
    pen.shape("M-2 150 L-2 94 C2 82 16 77 30 77 C44 77 58 82 62 94 L62 150", robe)
    pen.slab(24, 64, 12, 16, 3, SKIN)


def _face(pen: Pen) -> None:
    pen.oval(30, 51, 16, 19.5, BURNT)
    pen.oval(30, 51, 15.2, 18.7, SKIN)
    for x in (-1, 1):
        pen.oval(30 + 9.5 * x, 57, 3, 2, PINK)
        pen.oval(30 + 6.5 * x, 50, 1.9, 2.4, INK)
