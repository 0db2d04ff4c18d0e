"""The empty board, and the stain that follows each side's front peg along its lane."""

from math import cos, pi, sin
from random import Random

from PIL import Image, ImageOps

from render.art.felt import rounded
from render.art.pen import Pen, Point
from render.art.track import BOARD_WIDTH, GROUP, STREETS, Track
from render.canvas.palette import (
    BRASS,
    BURNT,
    GOLD,
    NIGHT,
    PAPER,
    SIDES_DEEP,
    WOOD,
    WOOD_EDGE,
    WOOD_GRAIN,
    WOOD_PALE,
    Colour,
    mix,
)
from render.canvas.scene import Sprite
from render.canvas.text import lettering

_THICKNESS = 7
BAND = 15
_RADIUS = 26
_HOLE = 4


def board(track: Track) -> Sprite:
    return Sprite(_paint_board, (track,), BOARD_WIDTH, track.height + _THICKNESS)


def plank(height: int) -> Sprite:
    """A strip of the board's wood, to engrave headings on."""
    return Sprite(_paint_plank, (height, _RADIUS // 2), BOARD_WIDTH, height + _THICKNESS)


def straight(track: Track, side: int, street: int, lit: bool = False) -> Sprite:
    """A coloured lane, as wide as the board. A `lit` one marks the holes just pegged."""
    return Sprite(_paint_straight, (track, side, street, lit), BOARD_WIDTH, BAND, ground=WOOD)


def turn(track: Track, side: int, street: int, lit: bool = False) -> Sprite:
    """The half circle that follows a street, cut off square where it meets the straights."""
    span = track.lane_y(side, street + 1) - track.lane_y(side, street)
    width = (span + BAND) // 2 + 1
    return Sprite(_paint_turn, (side, span, street % 2, lit), width, span + BAND, ground=WOOD)


def _paint_plank(height: int, radius: int) -> Image.Image:
    image = rounded(BOARD_WIDTH, height + _THICKNESS, radius, BURNT)
    image.alpha_composite(rounded(BOARD_WIDTH, height + _THICKNESS - 2, radius, WOOD_EDGE))
    image.alpha_composite(rounded(BOARD_WIDTH, height, radius, WOOD_PALE))
    top = _grain(BOARD_WIDTH - 4, height - 2)
    top.putalpha(rounded(*top.size, radius - 2, WOOD).getchannel("A"))
    image.alpha_composite(top, (2, 2))
    return image


def _paint_board(track: Track) -> Image.Image:
    image = _paint_plank(track.height, _RADIUS)
    pen = Pen(BOARD_WIDTH, track.height, oversample=3)
    for side in range(track.sides):
        pen.line(_lane(track, side), BAND, (*WOOD_EDGE, 70))
    _lines(pen, track)
    for side in range(track.sides):
        for number in range(-1, track.target):
            x, y = track.hole(side, number)
            _drill(pen, x, y + 0.5, WOOD_PALE, BURNT)
    x, y = track.hole(0, track.target)
    for radius, colour in ((19, WOOD_EDGE), (17.5, GOLD), (13, BRASS), (11, GOLD), (6, BURNT)):
        pen.disc(x, y, radius, colour)
    image.alpha_composite(pen.finish())
    _engrave(image, track)
    return image


def _grain(width: int, height: int) -> Image.Image:
    """Noise stretched along the board, whose long runs of one colour also compress well."""
    rng = Random(121)
    broad, fine = (
        Image.frombytes("L", size, rng.randbytes(size[0] * size[1])).resize(
            (width, height), Image.Resampling.BICUBIC
        )
        for size in ((3, height // 16), (6, height // 2))
    )
    figure = Image.blend(broad, fine, 0.5)
    return ImageOps.colorize(figure, mix(WOOD, WOOD_GRAIN, 0.7), WOOD_PALE, WOOD)


def _lane(track: Track, side: int) -> list[Point]:
    left, right = track.ends
    points: list[Point] = [(track.hole(side, -1)[0], track.lane_y(side, 0) + 0.5)]
    for street in range(STREETS - 1):
        top, bottom = track.lane_y(side, street), track.lane_y(side, street + 1)
        points += _arc(left if street % 2 else right, top + 0.5, bottom - top, street % 2)
    return [*points, (right - 4, track.lane_y(side, STREETS - 1) + 0.5)]


def _arc(x: float, top: float, span: int, leftward: int) -> list[Point]:
    radius = span / 2
    reach = -radius if leftward else radius
    angles = (pi * step / 32 for step in range(33))
    return [(x + reach * sin(angle), top + radius * (1 - cos(angle))) for angle in angles]


def _lines(pen: Pen, track: Track) -> None:
    for number in range(GROUP, track.target - 1, GROUP):
        if number % track.per_street:
            x, street = track.line_after(number), track.street_of(number)
            top, bottom = sorted(track.lane_y(side, street) for side in (0, track.sides - 1))
            if number in track.skunk_lines:
                pen.line([(x, top - 12), (x, bottom + 13)], 4, BURNT)
            else:
                pen.line([(x, top - 8), (x, bottom + 9)], 1.4, (*WOOD_EDGE, 190))


def _engrave(image: Image.Image, track: Track) -> None:
    """Name the skunk lines, in the gutter under each."""
    for times, number in enumerate(track.skunk_lines, 1):
        street = track.street_of(number)
        y = max(track.lane_y(side, street) for side in range(track.sides)) + 19
        mask = lettering("SKUNK" if times == 1 else "DOUBLE SKUNK", 16, 800)
        image.paste(BURNT, (track.line_after(number) + 3, y - mask.height // 2), mask)


def _drill(pen: Pen, x: float, y: float, lip: Colour, depth: Colour) -> None:
    pen.disc(x, y + 1, _HOLE, lip)
    pen.disc(x, y, _HOLE, depth)


def _paint_straight(track: Track, side: int, street: int, lit: bool) -> Image.Image:
    pen, colour = Pen(BOARD_WIDTH, BAND, oversample=3), PAPER if lit else SIDES_DEEP[side]
    left, right = track.ends
    first = street * track.per_street + 1
    holes = [*range(first if street else -1, first + track.per_street)]
    start = left if street else track.hole(side, -1)[0] - BAND / 2
    pen.slab(start, 0, right - start, BAND, BAND / 2, colour)
    pen.slab(left, 0, right - left - (BAND if street == STREETS - 1 else 0), BAND, 0, colour)
    for number in holes:
        x = track.hole(side, number)[0]
        pen.disc(x, BAND / 2, _HOLE, SIDES_DEEP[side] if lit else mix(colour, NIGHT, 2 / 3))
        if number % GROUP == 0 and number % track.per_street:
            skunk = number in track.skunk_lines
            half, x = 2 if skunk else 1, track.line_after(number)
            pen.slab(x - half, 0, 2 * half, BAND, 0, BURNT if skunk else WOOD)
    return pen.finish()


def _paint_turn(side: int, span: int, leftward: int, lit: bool) -> Image.Image:
    width = (span + BAND) // 2 + 1
    pen = Pen(width, span + BAND)
    arc = _arc(width if leftward else 0, BAND / 2, span, leftward)
    pen.line(arc, BAND, PAPER if lit else SIDES_DEEP[side])
    return pen.finish()
