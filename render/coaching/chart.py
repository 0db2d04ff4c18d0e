"""The chance of winning through a game, as a line over each leader's colour."""

from collections.abc import Sequence
from itertools import groupby, pairwise
from math import ceil, floor

from PIL import Image, ImageDraw

from render.art.felt import panel
from render.art.pen import Point
from render.canvas.palette import GOLD, MUTED, PAPER, RAISED, SIDES, WELL, Colour, mix
from render.canvas.scene import Box, Scene, Sprite

_LINE = 4
_OVERSAMPLE = 3
# Only the room that the line passes through is oversampled, a stretch this wide at a time.
_STRETCH = 120


def draw_chart(scene: Scene, chances: Sequence[float], starts: Sequence[int], plot: Box) -> None:
    """`chances` are the first side's, and `starts` are the points to rule a line through."""
    step, even = plot.width / max(len(chances) - 1, 1), plot.middle
    points = [(plot.x + n * step, plot.bottom - plot.height * c) for n, c in enumerate(chances)]
    for y in (plot.y, plot.bottom):
        _rule(scene, Box(plot.x, y - 1, plot.width, 2), RAISED)
    crossed = _with_crossings(points, even)
    for side, clamp in enumerate((min, max)):
        outline = [(plot.x, even), *((x, clamp(y, even)) for x, y in crossed)]
        box, moved = _frame([*outline, (points[-1][0], even)], 0)
        ink = mix(SIDES[side], WELL, 0.4)
        scene.put(Sprite(_paint_area, (moved, *box[2:]), *box[2:], ink, WELL), box.x, box.y)
    for start in (*starts, len(chances) - 1):
        _rule(scene, Box(round(plot.x + start * step) - 1, plot.y, 2, plot.height), RAISED)
    _rule(scene, Box(plot.x, even - 1, plot.width, 2), MUTED)
    for _, segments in groupby(pairwise(points), lambda segment: segment[0][0] // _STRETCH):
        (first, second), *rest = segments
        box, moved = _frame([first, second, *(end for _, end in rest)], _LINE)
        # Its edges lie on the well and on both colours, and this ground is between them.
        scene.put(Sprite(_paint_line, (moved, *box[2:]), *box[2:], PAPER, RAISED), box.x, box.y)
    x, y = map(round, points[-1])
    panel(scene, Box(x - 8, y - 8, 16, 16), GOLD)


def place_on_chart(chances: Sequence[float], when: float, plot: Box) -> tuple[int, int]:
    """Where the line is at `when`, which may lie between two of its points."""
    last = len(chances) - 1
    point = min(int(when), last - 1)
    chance = chances[point] + (chances[point + 1] - chances[point]) * (when - point)
    return round(plot.x + plot.width * when / last), round(plot.bottom - plot.height * chance)


def _with_crossings(points: list[Point], even: float) -> list[Point]:
    """Add a point wherever the lead changes hands, so that the two colours meet there."""
    crossed = points[:1]
    for (x0, y0), (x1, y1) in pairwise(points):
        if (y0 - even) * (y1 - even) < 0:
            crossed.append((x0 + (x1 - x0) * (even - y0) / (y1 - y0), even))
        crossed.append((x1, y1))
    return crossed


def _frame(points: list[Point], margin: int) -> tuple[Box, tuple[Point, ...]]:
    """The box round some points, and their places in it."""
    xs, ys = zip(*points, strict=True)
    left, top = floor(min(xs)) - margin, floor(min(ys)) - margin
    box = Box(left, top, ceil(max(xs)) + margin + 1 - left, ceil(max(ys)) + margin + 1 - top)
    return box, tuple((x - left, y - top) for x, y in points)


def _rule(scene: Scene, box: Box, ink: Colour) -> None:
    scene.put(Sprite(Image.new, ("L", box[2:], 255), *box[2:], ink, ink), box.x, box.y)


def _paint_area(outline: tuple[Point, ...], width: int, height: int) -> Image.Image:
    """With hard edges, which the line and the rules cover."""
    mask = Image.new("L", (width, height))
    ImageDraw.Draw(mask).polygon(outline, 255)
    return mask


def _paint_line(points: tuple[Point, ...], width: int, height: int) -> Image.Image:
    mask = Image.new("L", (width * _OVERSAMPLE, height * _OVERSAMPLE))
    draw, scaled = ImageDraw.Draw(mask), [(x * _OVERSAMPLE, y * _OVERSAMPLE) for x, y in points]
    draw.line(scaled, 255, _LINE * _OVERSAMPLE)
    for joint in scaled:
        draw.circle(joint, (_LINE * _OVERSAMPLE - 1) / 2, 255)
    return mask.reduce(_OVERSAMPLE)
