"""A cup's bracket, sixteen places to a page."""

from dataclasses import dataclass

from render.art.felt import panel
from render.art.trophy import trophy
from render.canvas.palette import GOLD, MUTED, PAPER, RAISED, WELL, Colour
from render.canvas.raster import png
from render.canvas.scene import MARGIN, Box, Scene
from render.canvas.text import TextStyle, write
from render.events.standings import draw_heading

ROUNDS_A_PAGE = 4
_SIDE = 41
_TIE = 2 * _SIDE + 4
_LINE = 4
_SEED = TextStyle(22, 500, MUTED)
# By the number of rounds shown: a tie's width, each round's left edge, and the first round's pitch.
# Late rounds tuck in between the ties before them, which leaves every name its room.
_LAYOUTS = {
    1: (520, (140,), 110),
    2: (364, (16, 420), 130),
    3: (300, (16, 350, 484), 116),
    4: (256, (16, 296, 440, 528), 94),
}


@dataclass(frozen=True, slots=True)
class Side:
    """One place in a tie. Its name is empty until it is known."""

    name: str = ""
    seed: int | None = None
    tally: str = ""
    won: bool = False
    out: bool = False


@dataclass(frozen=True, slots=True)
class Pairing:
    """One tie."""

    sides: tuple[Side, Side]
    live: bool = False


@dataclass(frozen=True, slots=True)
class Bracket:
    """Up to four rounds that lead to one tie."""

    title: str
    subtitle: str
    rounds: tuple[tuple[Pairing, ...], ...]
    has_final: bool = True


def bracket_picture(bracket: Bracket) -> bytes:
    return png(bracket_scene(bracket))


def bracket_scene(bracket: Bracket) -> Scene:
    scene = Scene()
    top = draw_heading(scene, bracket.title, bracket.subtitle)
    width, lefts, pitch = _LAYOUTS[len(bracket.rounds)]
    boxes = [
        [
            Box(left, top + (pitch * 2**depth * (2 * n + 1) - pitch) // 2, width, _TIE)
            for n in range(len(ties))
        ]
        for depth, (left, ties) in enumerate(zip(lefts, bracket.rounds, strict=True))
    ]
    for depth, ties in enumerate(bracket.rounds[:-1]):
        for number, tie in enumerate(ties):
            ink = GOLD if any(side.won for side in tie.sides) else RAISED
            _connect(scene, boxes[depth][number], boxes[depth + 1][number // 2], ink)
    for depth, ties in enumerate(bracket.rounds):
        for tie, box in zip(ties, boxes[depth], strict=True):
            _draw_tie(scene, tie, box, seeded=not depth)
    if bracket.has_final and len(boxes) > 2:
        final = boxes[-1][0]
        scene.put(trophy(100), final.x - 116, final.middle - 50)
    scene.height = boxes[0][-1].bottom + MARGIN
    return scene


def _connect(scene: Scene, tie: Box, onward: Box, ink: Colour) -> None:
    """Across and then up or down: into the next tie's side, or its edge if it is tucked in."""
    tucked = onward.x < tie.right
    turn = (tie.right + onward.right) // 2 if tucked else (tie.right + onward.x) // 2
    end = onward.middle if tucked else onward.middle + (_SIDE if tie.y > onward.y else -_SIDE) // 2
    half = _LINE // 2
    lines = [
        Box(tie.right - half, tie.middle - half, turn - tie.right + _LINE, _LINE),
        Box(turn - half, min(tie.middle, end) - half, _LINE, abs(end - tie.middle) + _LINE),
    ]
    if not tucked:
        lines.append(Box(turn - half, end - half, onward.x - turn + _LINE, _LINE))
    for line in lines:
        panel(scene, line, ink, radius=1)


def _draw_tie(scene: Scene, tie: Pairing, box: Box, seeded: bool) -> None:
    panel(scene, box, WELL, PAPER if tie.live else None, radius=14)
    panel(scene, Box(box.x + 12, box.middle - 1, box.width - 24, 2), RAISED, radius=1)
    for side, y in zip(tie.sides, (box.middle - _SIDE // 2, box.middle + _SIDE // 2), strict=True):
        style = (
            TextStyle(30, 500, MUTED)
            if side.out
            else TextStyle(30, 700, GOLD if side.won else PAPER)
        )
        x = box.x + (44 if seeded else 14)
        if seeded and side.seed:
            write(scene, str(side.seed), box.x + 24, y, _SEED, "centre")
        tally = write(scene, side.tally, box.right - 12, y, style, "right")
        write(scene, side.name, x, y, style, room=box.right - 20 - tally - x)
