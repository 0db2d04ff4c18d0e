"""From a scene to a PNG, without ever leaving the palette.

Quantising a finished picture costs more than all the rest of the work. So each sprite is blended
once with the colour it lies on, quantised and kept, and a picture is only copies of those bytes.
"""

from collections import OrderedDict
from functools import lru_cache
from io import BytesIO
from threading import Lock
from typing import NamedTuple, cast

from PIL import Image

from render.art.felt import felt_light
from render.palette import FELT_EDGE, FELT_LIT, GROUNDS, PALETTE, Colour, shades
from render.scene import WIDTH, Scene, Sprite

_MEGABYTE = 1 << 20
_ENTRY_OVERHEAD = 1500
_FELT_SHADES = 18
SIZE_LIMIT = 60_000
# zlib levels, tried in turn. Each is slower, for a file only a little smaller.
_LEVELS = (2, 3, 6, 9)
_VISIBLE = bytes(alpha > 10 for alpha in range(256))


class _Baked(NamedTuple):
    pixels: Image.Image
    mask: Image.Image
    left: int
    top: int

    @property
    def weight(self) -> int:
        return 2 * self.pixels.width * self.pixels.height + _ENTRY_OVERHEAD


class _Shelf:
    """The most recently used sprites, up to a number of bytes."""

    def __init__(self, limit: int) -> None:
        self.limit = limit
        self.weight = 0
        self._baked: OrderedDict[tuple[Sprite, Colour], _Baked] = OrderedDict()
        self._lock = Lock()

    def get(self, sprite: Sprite, ground: Colour) -> _Baked:
        key = sprite, ground
        with self._lock:
            if found := self._baked.get(key):
                self._baked.move_to_end(key)
                return found
        baked = _bake(sprite, ground)
        with self._lock:
            if self._baked.setdefault(key, baked) is baked:
                self.weight += baked.weight
            while self.weight > self.limit:
                self.weight -= self._baked.popitem(last=False)[1].weight
        return baked


# Apart, so that a stream of new names cannot push out the cards.
_ARTWORK = _Shelf(24 * _MEGABYTE)
_LETTERING = _Shelf(6 * _MEGABYTE)


def png(scene: Scene) -> bytes:
    """Encode as quickly as the size limit allows."""
    image = compose(scene)
    for level in _LEVELS:
        output = BytesIO()
        image.save(output, "PNG", compress_level=level)
        if output.tell() < SIZE_LIMIT:
            break
    return output.getvalue()


def compose(scene: Scene) -> Image.Image:
    canvas = _felt(scene.height).copy()
    under = canvas.load()
    assert under is not None
    for sprite, x, y, columns in scene.placed:
        # Lettering is blended with what is behind it, and artwork with what its shadow falls on.
        shelf, drop = (_LETTERING, sprite.height // 2) if sprite.ink else (_ARTWORK, sprite.height)
        probe = min(x + sprite.width // 2, WIDTH - 1), min(y + drop, scene.height - 1)
        pixels, mask, left, top = shelf.get(
            sprite, sprite.ground or GROUNDS[cast(int, under[probe])]
        )
        if columns:
            part = (max(columns[0] - left, 0), 0, max(columns[1] - left, 0), pixels.height)
            pixels, mask, left = pixels.crop(part), mask.crop(part), left + part[0]
        canvas.paste(pixels, (x + left, y + top), mask)
    canvas.putpalette(PALETTE)
    return canvas


@lru_cache(maxsize=6)
def _felt(height: int) -> Image.Image:
    entries = felt_light(height).tobytes().translate(shades(FELT_LIT, FELT_EDGE, _FELT_SHADES))
    column = Image.frombytes("L", (1, height), entries)
    return column.resize((WIDTH, height), Image.Resampling.NEAREST)


def _bake(sprite: Sprite, ground: Colour) -> _Baked:
    image = sprite.paint(*sprite.args)
    box = image.getbbox() or (0, 0, 1, 1)
    image = image.crop(box)
    if sprite.ink:
        alpha = image.tobytes()
        entries = alpha.translate(shades(sprite.ink, ground))
    else:
        alpha = image.tobytes("raw", "A")
        flat = Image.new("RGB", image.size, ground)
        flat.paste(image, mask=image)
        swatch = Image.new("P", (1, 1))
        swatch.putpalette(PALETTE)
        entries = flat.quantize(palette=swatch, dither=Image.Dither.NONE).tobytes()
    mask = Image.frombytes("1", image.size, alpha.translate(_VISIBLE), "raw", "1;8")
    return _Baked(Image.frombytes("L", image.size, entries), mask, box[0], box[1])
