"""Inter's glyphs, each set once: FreeType is slower than all the rest of the drawing."""

from functools import lru_cache
from threading import Lock
from typing import NamedTuple

import fontpkg_inter
from PIL import Image, ImageDraw, ImageFont

_FONT_FILE = fontpkg_inter.ROOT / "files" / "Inter[opsz,wght].ttf"
# FreeType puts glyphs on whole pixels, so they are set at twice the size for even spacing.
SCALE = 2
# A FreeType face must not be used by two threads at once.
_FREETYPE = Lock()


class Glyph(NamedTuple):
    mask: Image.Image
    # From the pen's place on the baseline.
    left: int
    top: int


@lru_cache(maxsize=4096)
def advance(character: str, size: int, weight: int) -> int:
    """How far the pen moves, in pixels times `SCALE`."""
    with _FREETYPE:
        return round(_font(size, weight).getlength(character))


@lru_cache(maxsize=4096)
def glyph(character: str, size: int, weight: int, offset: int) -> Glyph:
    """The character with the pen `offset / SCALE` of the way into a pixel."""
    with _FREETYPE:
        font = _font(size, weight)
        left, top, right, bottom = (int(n // SCALE) for n in font.getbbox(character, anchor="ls"))
        mask = Image.new("L", ((right - left + 1) * SCALE, (bottom - top + 1) * SCALE))
        origin = offset - left * SCALE, -top * SCALE
        ImageDraw.Draw(mask).text(origin, character, 255, font, anchor="ls")
    return Glyph(mask.reduce(SCALE), left, top)


# Few, since each face is large, and is needed only for a glyph that has not been set before.
@lru_cache(maxsize=4)
def _font(size: int, weight: int) -> ImageFont.FreeTypeFont:
    # The basic layout is the same on every host; the other needs a system library.
    font = ImageFont.truetype(_FONT_FILE, size * SCALE, layout_engine=ImageFont.Layout.BASIC)
    font.set_variation_by_axes([min(max(size - 8, 14), 32), weight])
    return font
