"""The cards that a player was dealt and cut, beside what chance gives."""

from dataclasses import dataclass
from statistics import fmean

from engine.cards import DECK
from render.art.felt import panel
from render.art.wood import plank
from render.canvas.palette import BURNT, GOLD, MUTED, PAPER, RAISED
from render.canvas.raster import png
from render.canvas.scene import GAP, MARGIN, WIDTH, Box, Scene
from render.canvas.text import LABEL, NOTE, TITLE, TextStyle, write
from render.names import drawn_name

# In standard deviations: the band holds 19 players in 20, and the gauge goes a little further.
USUAL, _GAUGE = 2, 3.2
_PAD, _PITCH, _BARS = 16, 52, 76
_HEADING = TextStyle(24, 700, BURNT)
_ROW = TextStyle(26, 700, PAPER)
_VERDICT = TextStyle(44, 800, GOLD)
_RANKS = [str(card)[:-1] for card in DECK[::4]]


@dataclass(frozen=True, slots=True)
class Gauge:
    """Points a deal, what chance gives, and how many standard deviations lie between them."""

    label: str
    points: float
    expected: float
    deviations: float


@dataclass(frozen=True, slots=True)
class LuckCard:
    """All that the picture shows. `dealt` and `cut` count each rank, from the ace up."""

    name: str
    subtitle: str
    verdict: str
    gauges: tuple[Gauge, ...]
    dealt: tuple[int, ...]
    cut: tuple[int, ...]


def luck_picture(card: LuckCard) -> bytes:
    return png(luck_scene(card))


def luck_scene(card: LuckCard) -> Scene:
    scene, left, right = Scene(), MARGIN + 8, WIDTH - MARGIN - 8
    width = write(scene, card.verdict, right, 44, _VERDICT, "right", 400)
    write(scene, drawn_name(card.name, 1), left, 44, TITLE, room=right - width - left - 24)
    write(scene, card.subtitle, left, 88, NOTE, room=right - left)
    y = _gauges(scene, card.gauges, 112)
    y = _ranks(scene, "Cards dealt", card.dealt, y)
    y = _ranks(scene, "Starters cut", card.cut, y)
    scene.height = y - GAP + MARGIN
    return scene


def _gauges(scene: Scene, gauges: tuple[Gauge, ...], top: int) -> int:
    box = Box.across(top, 48 + _PITCH * len(gauges))
    panel(scene, box)
    scene.put(plank(38), MARGIN, top)
    line = Box(box.x + 490, 0, box.width - 490 - _PAD - 8, 0)
    write(scene, "Points a deal", box.x + _PAD, top + 19, _HEADING)
    write(scene, "Got", box.x + 350, top + 19, _HEADING, "right")
    write(scene, "Chance", box.x + 466, top + 19, _HEADING, "right")
    write(scene, "Usual range", line.centre, top + 19, _HEADING, "centre")
    band = round(line.width * USUAL / _GAUGE)
    for number, gauge in enumerate(gauges):
        y = top + 68 + number * _PITCH
        write(scene, gauge.label, box.x + _PAD, y, _ROW, room=260)
        write(scene, f"{gauge.points:.2f}", box.x + 350, y, _ROW.inked(GOLD), "right")
        write(scene, f"{gauge.expected:.2f}", box.x + 466, y, _ROW.inked(MUTED), "right")
        panel(scene, Box(line.x, y - 2, line.width, 4), RAISED)
        panel(scene, Box(line.centre - band // 2, y - 11, band, 22), RAISED)
        panel(scene, Box(line.centre - 2, y - 11, 4, 22), MUTED)
        along = max(-1, min(gauge.deviations / _GAUGE, 1))
        panel(scene, Box(line.centre + round(along * line.width / 2) - 10, y - 10, 20, 20), GOLD)
    return box.bottom + GAP


def _ranks(scene: Scene, heading: str, counts: tuple[int, ...], top: int) -> int:
    """A bar for each rank, and a line across them where chance would bring every one."""
    box = Box.across(top, _BARS + 120)
    panel(scene, box)
    write(scene, heading, box.x + _PAD, top + 26, LABEL)
    chance, tallest, floor = fmean(counts), max(*counts, 1), top + 80 + _BARS
    width = write(scene, f"chance: {chance:.1f} of each", box.right - _PAD, top + 26, NOTE, "right")
    panel(scene, Box(box.right - _PAD - width - 44, top + 24, 32, 4), PAPER)
    pitch = (box.width - 2 * _PAD) / len(counts)
    for number, (rank, count) in enumerate(zip(_RANKS, counts, strict=True)):
        x, height = round(box.x + _PAD + (number + 0.5) * pitch), _BARS * count // tallest
        if height > 2:
            panel(scene, Box(x - 19, floor - height, 38, height), GOLD, radius=5)
        write(scene, str(count), x, top + 62, NOTE, "centre", int(pitch))
        write(scene, rank, x, floor + 20, LABEL, "centre")
    level = floor - round(_BARS * chance / tallest)
    panel(scene, Box(box.x + _PAD, level - 2, box.width - 2 * _PAD, 4), PAPER)
    return box.bottom + GAP
