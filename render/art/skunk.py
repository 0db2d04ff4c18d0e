"""The skunk, very pleased with itself, in a frame 300 units square."""

from PIL import Image, ImageOps

from render.art.pen import Pen
from render.canvas.palette import GREEN, INK, MINT, MUTED, PAPER, PINK, SLATE
from render.canvas.scene import Sprite

_TAIL = (
    "M132 250 C70 256 30 216 44 168 C50 148 60 136 54 122 C46 128 34 128 22 120 L30 114 "
    "C20 110 14 102 12 92 L21 93 C14 56 44 20 92 20 C146 20 172 62 158 108 "
    "C148 140 122 160 122 188 C122 204 132 214 146 218"
)
_TAIL_STRIPE = (
    "M116 238 C76 228 62 196 78 162 C90 136 104 116 94 96 C86 82 64 82 50 98 L50 86 L36 92 "
    "C38 62 62 42 92 42 C128 42 146 72 134 106 C124 134 98 158 98 188 C98 210 104 226 116 238"
)
_BODY = (
    "M168 160 C132 180 112 214 118 248 C122 272 150 276 190 276 "
    "C228 276 246 268 244 240 C242 210 232 184 220 164"
)
_HEAD = (
    "M200 84 C166 84 146 106 144 132 L132 144 L144 147 L137 158 L152 158 "
    "C162 176 182 184 204 184 C226 184 246 176 254 160 L268 158 L261 148 L271 143 L260 132 "
    "C258 106 236 84 200 84"
)
_BLAZE = (
    "M203 146 C199 128 196 112 182 98 C176 92 176 84 180 76 L188 82 C188 72 194 64 204 60 "
    "L204 72 C212 66 222 66 230 70 C222 76 224 88 219 98 C210 114 207 128 203 146"
)


def skunk(size: int, mirrored: bool = False) -> Sprite:
    return Sprite(_paint, (size, mirrored), size, size)


def _paint(size: int, mirrored: bool) -> Image.Image:
    pen = Pen(size, size, size / 300, oversample=3)
    pen.disc(152, 156, 138, GREEN)
    pen.disc(152, 156, 130, MINT)
    for x, y in ((236, 44), (260, 58), (282, 78)):
        wisp = f"M{x} {y} C{x - 12} {y - 16} {x + 18} {y - 20} {x + 8} {y - 38}"
        pen.stroke(wisp, 6, GREEN)
    pen.shape(_TAIL, INK, MINT, 3)
    pen.shape(_TAIL_STRIPE, PAPER)
    pen.stroke("M98 56 C118 62 126 82 118 104", 3, MUTED)
    pen.shape(_BODY, INK, SLATE, 1.5)
    pen.oval(196, 230, 28, 38, PAPER)
    for x in (160, 228):
        pen.oval(x, 270, 23, 11, SLATE)
        pen.oval(x, 271, 21.5, 10, INK)
    # One paw on its belly, and the other waving goodbye.
    for paw in ("M152 200 C152 218 164 226 180 222", "M232 200 C252 204 264 194 268 180"):
        pen.stroke(paw, 20, SLATE)
        pen.stroke(paw, 17, INK)
    pen.disc(268, 180, 4.5, PINK)
    _head(pen)
    return ImageOps.mirror(pen.finish()) if mirrored else pen.finish()


def _head(pen: Pen) -> None:
    for x in (160, 244):
        pen.disc(x, 98, 19, MINT)
        pen.disc(x, 98, 17, INK)
        pen.disc(x, 97, 9, PINK)
    pen.shape(_HEAD, INK, SLATE, 1.5)
    pen.shape(_BLAZE, PAPER, INK, 1.5)
    pen.oval(203, 160, 24, 17, PAPER)
    pen.oval(178, 131, 11, 13, PAPER)
    pen.oval(180, 132, 7, 9, INK)
    pen.disc(183, 128, 3, PAPER)
    pen.stroke("M217 134 C221 123 233 123 238 133", 4.5, PAPER)
    for x in (164, 242):
        pen.oval(x, 153, 8, 5, PINK)
    pen.shape("M190 162 C194 178 212 178 216 162 C208 165 198 165 190 162", INK)
    pen.oval(203, 171, 6, 3, PINK)
    pen.shape(
        "M194 148 C198 144 208 144 212 148 C212 154 206 158 203 158 C200 158 194 154 194 148", PINK
    )
