"""The suits as emoji for buttons, where a bare black pip would vanish on the dark theme."""

from io import BytesIO

from render.art.pen import Pen
from render.art.suits import pip, suit_colour
from render.canvas.palette import MUTED, PAPER

_SIDE = 128
_PIP = 98
_RIM = 5


def suit_emoji(suit: int) -> bytes:
    """A PNG of the pip on a white tile, whose rim keeps it apart from a pale button."""
    pen = Pen(_SIDE, _SIDE)
    pen.slab(0, 0, _SIDE, _SIDE, 26, MUTED)
    pen.slab(_RIM, _RIM, _SIDE - 2 * _RIM, _SIDE - 2 * _RIM, 26 - _RIM, PAPER)
    tile, corner = pen.finish(), (_SIDE - _PIP) // 2
    tile.paste(suit_colour(suit), (corner, corner), pip(suit, _PIP))
    output = BytesIO()
    tile.save(output, "PNG")
    return output.getvalue()
