"""The podium that ends a night, a cup or a season."""

from dataclasses import dataclass
from random import Random

from PIL import Image

from render.art.felt import panel
from render.art.pen import Pen
from render.art.trophy import trophy
from render.art.wood import plank
from render.canvas.palette import FELT, GOLD, GREEN, INK, MUTED, PAPER, RAISED, SIDES, WELL
from render.canvas.raster import png
from render.canvas.scene import MARGIN, WIDTH, Box, Scene, Sprite
from render.canvas.text import TITLE, TextStyle, write
from render.events.standings import DETAIL, MEDALS

_FLOOR = 690
# From the highest step down: its left edge, width and height.
_STEPS = ((262, 276, 250), (26, 230, 190), (544, 230, 150))
_NAMES_A_STEP = 3


@dataclass(frozen=True, slots=True)
class PodiumStep:
    """Those who share a place."""

    place: int
    names: tuple[str, ...]
    figure: str


@dataclass(frozen=True, slots=True)
class Podium:
    """Up to three steps, the highest first, and a line to engrave under them."""

    title: str
    subtitle: str
    steps: tuple[PodiumStep, ...]
    engraving: str


def podium_picture(podium: Podium) -> bytes:
    return png(podium_scene(podium))


def podium_scene(podium: Podium) -> Scene:
    scene = Scene()
    write(scene, podium.title, WIDTH // 2, 44, TITLE, "centre", WIDTH - 2 * MARGIN)
    write(scene, podium.subtitle, WIDTH // 2, 92, DETAIL, "centre", WIDTH - 2 * MARGIN)
    top = 124
    for seed, x in enumerate((MARGIN, WIDTH - MARGIN - 240)):
        scene.put(Sprite(_paint_confetti, (seed, 240, 250), 240, 250, ground=FELT), x, top)
    for number, (step, (x, width, height)) in enumerate(zip(podium.steps, _STEPS, strict=False)):
        box = Box(x, _FLOOR - height, width, height + 20)
        panel(scene, box, WELL, MEDALS.get(step.place, RAISED), radius=18)
        size = 64 if number else 84
        y = box.y + 18 + size // 2 + (0 if number else 20)
        medal = Box(box.centre - size // 2, y - size // 2, size, size)
        panel(scene, medal, MEDALS.get(step.place, MUTED), radius=size // 2)
        write(scene, str(step.place), box.centre, y, TextStyle(size * 2 // 3, 800, INK), "centre")
        figure = TextStyle(32, 700, PAPER) if number else TextStyle(40, 800, GOLD)
        write(
            scene, step.figure, box.centre, medal.bottom + size // 2, figure, "centre", width - 20
        )
        above = _draw_names(scene, step, box, highest=not number)
        if not number:
            size = min(250, above - top)
            scene.put(trophy(size), box.centre - size // 2, above - size)
    base = plank(60)
    scene.put(base, MARGIN, _FLOOR)
    engraved = TextStyle(30, 700, INK)
    write(scene, podium.engraving, WIDTH // 2, _FLOOR + 30, engraved, "centre", WIDTH - 80)
    scene.height = _FLOOR + base.height + MARGIN
    return scene


def _draw_names(scene: Scene, step: PodiumStep, box: Box, highest: bool) -> int:
    """Stand the names on their step, and return where they reach up to."""
    names = step.names
    if len(names) > _NAMES_A_STEP:
        names = (*names[: _NAMES_A_STEP - 1], f"and {len(names) - _NAMES_A_STEP + 1} more")
    style = TextStyle(38, 700, PAPER)
    if highest:
        style = TextStyle(60 if len(names) == 1 else 40, 800, GOLD)
    # A lone winner's name is above the others', and can spread over them.
    room = 420 if highest and len(names) == 1 else box.width - 8
    y = box.y - 6
    for name in reversed(names):
        write(scene, name, box.centre, y - style.size * 5 // 8, style, "centre", room)
        y -= style.size * 5 // 4
    return y


def _paint_confetti(seed: int, width: int, height: int) -> Image.Image:
    pen, random = Pen(width, height), Random(seed)
    colours = (*SIDES, GOLD, MUTED, GREEN)
    for row, y in enumerate(range(24, height - 24, 56)):
        for x in range(24 + 30 * (row % 2), width - 24, 62):
            start = x + random.randint(-12, 12), y + random.randint(-12, 12)
            end = start[0] + random.choice((-8, -5, 5, 8)), start[1] + random.choice((-7, 4, 7))
            pen.line([start, end], 7, random.choice(colours))
    return pen.finish()
