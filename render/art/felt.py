"""The panels that are set into the felt."""

from PIL import Image

from render.art.pen import Pen
from render.canvas.palette import WELL, Colour
from render.canvas.scene import Box, Scene, Sprite


def panel(
    scene: Scene, box: Box, fill: Colour = WELL, rim: Colour | None = None, radius: int = 16
) -> None:
    radius = min(radius, box.width // 2, box.height // 2)
    args = box.width, box.height, radius, fill, rim
    scene.put(Sprite(rounded, args, box.width, box.height), box.x, box.y)


def rounded(
    width: int, height: int, radius: int, fill: Colour, rim: Colour | None = None
) -> Image.Image:
    """A rounded rectangle. Only its corners are oversampled, so a large one is cheap."""
    side = 2 * radius + 1
    pen = Pen(side, side)
    pen.slab(0, 0, side, side, radius, rim or fill)
    if rim:
        pen.slab(3, 3, side - 6, side - 6, radius - 3, fill)
    turn = Image.Transpose.TRANSPOSE
    tall = _widen(pen.finish(), height, radius).transpose(turn)
    return _widen(tall, width, radius)


def _widen(image: Image.Image, width: int, cap: int) -> Image.Image:
    wide = image.crop((cap, 0, cap + 1, image.height))
    wide = wide.resize((width, image.height), Image.Resampling.NEAREST)
    wide.paste(image.crop((0, 0, cap, image.height)), (0, 0))
    wide.paste(image.crop((cap + 1, 0, image.width, image.height)), (width - cap, 0))
    return wide
