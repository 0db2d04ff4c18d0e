"""Pegs, and the marks that stand for them beside a name or a card."""

from PIL import Image

from engine.rules import Rules
from render.art.pen import Paint, Pen
from render.canvas.palette import BURNT, CREAM, PAPER, SIDES, SIDES_DEEP, WELL, WOOD, mix
from render.canvas.scene import Sprite

SEAT_MARKS: tuple[str, ...] = ("🔴", "🟦", "🔶")

_PEG = 42


def peg(side: int, front: bool) -> Sprite:
    return Sprite(_paint_peg, (side, front), _PEG, _PEG, ground=WOOD)


def mark(rules: Rules, seat: int, size: int = 24, outlined: bool = False) -> Sprite:
    """The shape of the seat's side. The second of two partners has it hollow."""
    args = rules.side(seat), seat >= rules.sides, size, outlined
    return Sprite(_paint_mark, args, size + 8, size + 8)


def _paint_peg(side: int, front: bool) -> Image.Image:
    pen, centre = Pen(_PEG, _PEG), _PEG / 2
    radius = 15.5 if front else 11
    _shape(pen, side, centre, centre + 2, radius, (*BURNT, 130))
    _shape(pen, side, centre, centre, radius, BURNT)
    if front:
        _shape(pen, side, centre, centre, radius - 1, PAPER)
        _shape(pen, side, centre, centre, radius - 4, SIDES_DEEP[side])
        _shape(pen, side, centre, centre - 0.8, radius - 5, SIDES[side])
        pen.oval(centre - 2.5, centre - 4, 3.2, 2.2, mix(SIDES[side], PAPER, 0.75))
    else:
        _shape(pen, side, centre, centre, radius - 1, CREAM)
        _shape(pen, side, centre, centre, radius - 3.4, SIDES_DEEP[side])
    return pen.finish()


def _paint_mark(side: int, hollow: bool, size: int, outlined: bool) -> Image.Image:
    pen, centre = Pen(size + 8, size + 8), size / 2 + 4
    if outlined:
        _shape(pen, side, centre, centre, size / 2 + 2, WELL)
    _shape(pen, side, centre, centre, size / 2, SIDES[side])
    if hollow:
        _shape(pen, side, centre, centre, size / 4.4, WELL)
    return pen.finish()


def _shape(pen: Pen, side: int, x: float, y: float, radius: float, fill: Paint) -> None:
    """A circle, a square or a diamond, of about the same visual weight."""
    if side == 0:
        pen.disc(x, y, radius, fill)
    elif side == 1:
        half = radius * 0.92
        pen.slab(x - half, y - half, 2 * half, 2 * half, radius * 0.28, fill)
    else:
        reach = radius * 1.2
        pen.polygon([(x, y - reach), (x + reach, y), (x, y + reach), (x - reach, y)], fill)
