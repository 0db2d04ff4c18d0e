"""Lettering in Inter, fitted to the room it has."""

from functools import lru_cache
from math import ceil
from typing import Literal, NamedTuple

from PIL import Image, ImageDraw

from render.canvas.glyphs import SCALE, advance, glyph
from render.canvas.palette import GOLD, MUTED, PAPER, Colour
from render.canvas.scene import WIDTH, Scene, Sprite

Align = Literal["left", "centre", "right"]

_CAP_HEIGHT = 0.727
_OVERHANG = 4
_SMALLEST = 22


class TextStyle(NamedTuple):
    size: int
    weight: int
    ink: Colour

    def inked(self, ink: Colour) -> "TextStyle":
        return TextStyle(self.size, self.weight, ink)


NOTE = TextStyle(24, 500, MUTED)
LABEL = TextStyle(24, 700, PAPER)
NAME = TextStyle(28, 700, PAPER)
CALL = TextStyle(28, 700, GOLD)
TITLE = TextStyle(44, 800, PAPER)


def write(
    scene: Scene,
    text: str,
    x: int,
    y: int,
    style: TextStyle,
    align: Align = "left",
    room: int = WIDTH,
) -> int:
    """Set a line with the middle of its capitals at `y`, and return its width."""
    if not text:
        return 0
    sprite = _fitted(text, style, room)
    width = sprite.width - 2 * _OVERHANG
    x -= 0 if align == "left" else width if align == "right" else width // 2
    scene.put(sprite, x - _OVERHANG, y - sprite.height // 2)
    return width


def width_of(text: str, style: TextStyle, room: int = WIDTH) -> int:
    return _fitted(text, style, room).width - 2 * _OVERHANG


def lettering(text: str, size: int, weight: int) -> Image.Image:
    """The mask of a line, with the middle of its capitals half way down."""
    width, height = _extent(text, size, weight)
    mask = Image.new("L", (width, height))
    draw = ImageDraw.Draw(mask)
    pen, baseline = _OVERHANG * SCALE, round(height // 2 + size * _CAP_HEIGHT / 2)
    for character in text:
        x, offset = divmod(pen, SCALE)
        shape, left, top = glyph(character, size, weight, offset)
        draw.bitmap((x + left, baseline + top), shape, 255)
        pen += advance(character, size, weight)
    return mask


def clipped(text: str, style: TextStyle, room: int) -> str:
    """The text, ending in an ellipsis if that is the only way for it to fit."""
    stem = text
    while (width := _extent(text, style.size, style.weight)[0] - 2 * _OVERHANG) > room and stem:
        stem = stem[: min(len(stem) - 1, len(stem) * max(room, 0) // width + 1)].rstrip()
        text = stem + "…"
    return text


def wrapped(text: str, style: TextStyle, room: int) -> list[str]:
    """The text broken between words into lines that fit."""
    lines: list[str] = []
    for word in text.split():
        longer = " ".join([*lines[-1:], word])
        if lines and _extent(longer, style.size, style.weight)[0] - 2 * _OVERHANG <= room:
            lines[-1] = longer
        else:
            lines.append(word)
    return lines


@lru_cache(maxsize=4096)
def _fitted(text: str, style: TextStyle, room: int) -> Sprite:
    """Shrink a line that is too long by a little, and then cut it short."""
    size, weight, ink = style
    for smaller in (size * 7 // 8, size * 3 // 4):
        if _extent(text, size, weight)[0] - 2 * _OVERHANG > room:
            size = min(size, max(smaller, _SMALLEST))
    text = clipped(text, TextStyle(size, weight, ink), room)
    return Sprite(lettering, (text, size, weight), *_extent(text, size, weight), ink)


def _extent(text: str, size: int, weight: int) -> tuple[int, int]:
    length = sum(advance(character, size, weight) for character in text)
    return ceil(length / SCALE) + 2 * _OVERHANG, ceil(size * 1.5)
