"""The lighting of the felt behind every picture."""

from PIL import Image

# The same in every picture, so that pictures of different heights can share their rows.
_BRIGHTEST_ROW = 243
_REACH = 568


def felt_light(height: int) -> Image.Image:
    """How brightly the table is lit, from top to bottom. Plain rows cost the file least."""
    light = (max(1 - abs(row - _BRIGHTEST_ROW) / _REACH, 0) for row in range(height))
    return Image.frombytes("L", (1, height), bytes(round(255 * level) for level in light))
