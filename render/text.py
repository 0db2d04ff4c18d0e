"""Lettering in Inter, fitted to the room it has."""

from functools import lru_cache
from math import ceil
from threading import Lock
from typing import Literal, NamedTuple

import fontpkg_inter
from PIL import Image, ImageDraw, ImageFont

from render.palette import GOLD, MUTED, PAPER, Colour
from render.scene import WIDTH, Scene, Sprite

Align = Literal["left", "centre", "right"]

_FONT_FILE = fontpkg_inter.ROOT / "files" / "Inter[opsz,wght].ttf"
# Glyphs are placed on whole pixels, so they are set at twice the size for even spacing.
_SCALE = 2
_CAP_HEIGHT = 0.727
_OVERHANG = 4
_SMALLEST = 22
# A FreeType face must not be used by two threads at once.
_FREETYPE = Lock()


class Style(NamedTuple):
    size: int
    weight: int
    ink: Colour

    def inked(self, ink: Colour) -> "Style":
        return Style(self.size, self.weight, ink)


NOTE = Style(24, 500, MUTED)
LABEL = Style(24, 700, PAPER)
NAME = Style(28, 700, PAPER)
CALL = Style(28, 700, GOLD)
TITLE = Style(44, 800, PAPER)


def write(
    scene: Scene, text: str, x: int, y: int, style: Style, align: Align = "left", room: int = WIDTH
) -> int:
    """Set a line with the middle of its capitals at `y`, and return its width."""
    if not text:
        return 0
    sprite = _fitted(text, style, room)
    width = sprite.width - 2 * _OVERHANG
    x -= 0 if align == "left" else width if align == "right" else width // 2
    scene.put(sprite, x - _OVERHANG, y - sprite.height // 2)
    return width


def width_of(text: str, style: Style, room: int = WIDTH) -> int:
    return _fitted(text, style, room).width - 2 * _OVERHANG


def lettering(text: str, size: int, weight: int) -> Image.Image:
    """The mask of a line, with the middle of its capitals half way down."""
    width, height = _extent(text, size, weight)
    mask = Image.new("L", (width * _SCALE, height * _SCALE))
    origin = _OVERHANG * _SCALE, round(height // 2 + size * _CAP_HEIGHT / 2) * _SCALE
    with _FREETYPE:
        ImageDraw.Draw(mask).text(origin, text, 255, _font(size, weight), anchor="ls")
    return mask.reduce(_SCALE)


def clipped(text: str, style: Style, room: int) -> str:
    """The text, ending in an ellipsis if that is the only way for it to fit."""
    stem = text
    while (width := _extent(text, style.size, style.weight)[0] - 2 * _OVERHANG) > room and stem:
        stem = stem[: min(len(stem) - 1, len(stem) * max(room, 0) // width + 1)].rstrip()
        text = stem + "…"
    return text


@lru_cache(maxsize=4096)
def _fitted(text: str, style: Style, room: int) -> Sprite:
    """Shrink a line that is too long by a little, and then cut it short."""
    size, weight, ink = style
    for smaller in (size * 7 // 8, size * 3 // 4):
        if _extent(text, size, weight)[0] - 2 * _OVERHANG > room:
            size = min(size, max(smaller, _SMALLEST))
    text = clipped(text, Style(size, weight, ink), room)
    return Sprite(lettering, (text, size, weight), *_extent(text, size, weight), ink)


@lru_cache(maxsize=4096)
def _extent(text: str, size: int, weight: int) -> tuple[int, int]:
    with _FREETYPE:
        length = _font(size, weight).getlength(text)
    return ceil(length / _SCALE) + 2 * _OVERHANG, ceil(size * 1.5)


@lru_cache(maxsize=48)
def _font(size: int, weight: int) -> ImageFont.FreeTypeFont:
    # The basic layout is the same on every host; the other needs a system library.
    font = ImageFont.truetype(_FONT_FILE, size * _SCALE, layout_engine=ImageFont.Layout.BASIC)
    font.set_variation_by_axes([min(max(size - 8, 14), 32), weight])
    return font
