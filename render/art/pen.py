"""Antialiased vector drawing: Pillow's hard-edged shapes, drawn large and then reduced."""

import re
from collections.abc import Sequence

from PIL import Image, ImageDraw

from render.canvas.palette import NIGHT, Colour

Point = tuple[float, float]
Paint = Colour | tuple[int, int, int, int]

SHADOW = (*NIGHT, 120)
_CURVE_STEPS = 12


class Pen:
    """Draws on a transparent image of the given size, with `unit` pixels to a drawing unit."""

    def __init__(self, width: int, height: int, unit: float = 1, oversample: int = 4) -> None:
        self._image = Image.new("RGBA", (width * oversample, height * oversample))
        self._draw = ImageDraw.Draw(self._image)
        self._oversample = oversample
        self._scale = unit * oversample

    def finish(self) -> Image.Image:
        return self._image.reduce(self._oversample)

    def disc(self, x: float, y: float, radius: float, fill: Paint) -> None:
        self.oval(x, y, radius, radius, fill)

    def oval(self, x: float, y: float, across: float, down: float, fill: Paint) -> None:
        self._draw.ellipse(self._box(x - across, y - down, 2 * across, 2 * down), fill)

    def slab(
        self, x: float, y: float, width: float, height: float, radius: float, fill: Paint
    ) -> None:
        self._draw.rounded_rectangle(self._box(x, y, width, height), radius * self._scale, fill)

    def polygon(self, points: Sequence[Point], fill: Paint) -> None:
        self._draw.polygon(self._scaled(points), fill)

    def line(self, points: Sequence[Point], width: float, fill: Paint) -> None:
        """With round ends and joins."""
        self._draw.line(self._scaled(points), fill, round(width * self._scale))
        for x, y in points:
            self.disc(x, y, width / 2, fill)

    def shape(self, path: str, fill: Paint, outline: Paint | None = None, width: float = 1) -> None:
        points = trace(path)
        if outline:
            self.line([*points, points[0]], 2 * width, outline)
        self.polygon(points, fill)

    def stroke(self, path: str, width: float, fill: Paint) -> None:
        self.line(trace(path), width, fill)

    def _scaled(self, points: Sequence[Point]) -> list[Point]:
        return [(x * self._scale, y * self._scale) for x, y in points]

    def _box(self, x: float, y: float, width: float, height: float) -> tuple[int, int, int, int]:
        left, top, right, bottom = (round(n * self._scale) for n in (x, y, x + width, y + height))
        return left, top, max(left, right - 1), max(top, bottom - 1)


def trace(path: str) -> list[Point]:
    """The points along a path of absolute `M`, `L` and `C` steps, as SVG writes them."""
    points: list[Point] = []
    for step, text in re.findall(r"([MLC])([^MLC]+)", path):
        numbers = [float(number) for number in text.replace(",", " ").split()]
        given = list(zip(numbers[::2], numbers[1::2], strict=True))
        points += _curve(points[-1], *given) if step == "C" else given
    return points


def _curve(*controls: Point) -> list[Point]:
    (x0, y0), (x1, y1), (x2, y2), (x3, y3) = controls
    points = []
    for step in range(1, _CURVE_STEPS + 1):
        t = step / _CURVE_STEPS
        a, b, c, d = (1 - t) ** 3, 3 * t * (1 - t) ** 2, 3 * t * t * (1 - t), t**3
        points.append((a * x0 + b * x1 + c * x2 + d * x3, a * y0 + b * y1 + c * y2 + d * y3))
    return points
