"""Every throw or card in a position, ranked by its chance of winning."""

from collections.abc import Sequence

from engine.nova.advice import Assessment, PlayOption, ThrowOption
from engine.views import SeatView
from render.art.cards import TILE, Size, face
from render.art.felt import panel
from render.canvas.palette import GOLD, PAPER, RAISED, WELL
from render.canvas.raster import png
from render.canvas.scene import MARGIN, WIDTH, Box, Scene
from render.canvas.text import CALL, NAME, NOTE, TextStyle, write
from render.game.pegging import PEGGING_HEIGHT, draw_pegging

# Fifteen rows of these are the most that a phone shows at full width.
_SLIM = Size(42, 42)
_THROW_ROW = 46
_PLAY_ROW = TILE.height + 14
_HEADING = TextStyle(36, 800, PAPER)
_FIGURE = TextStyle(26, 500, PAPER)
_RIGHT = WIDTH - MARGIN - 14
_NAMES = ("You", "They")


def analysis_picture(found: Assessment) -> bytes:
    return png(analysis_scene(found))


def analysis_scene(found: Assessment) -> Scene:
    scene, view = Scene(), found.view
    mine, theirs = (view.public.scores[seat] for seat in (view.seat, 1 - view.seat))
    write(scene, f"{'Your' if view.own_crib else 'Their'} crib", MARGIN + 8, 34, _HEADING)
    write(scene, f"You {mine}, they {theirs}", _RIGHT, 36, CALL, "right")
    if throws := [option for option in found.options if isinstance(option, ThrowOption)]:
        bottom = _throws(scene, throws)
    else:
        bottom = _plays(scene, view, [one for one in found.options if isinstance(one, PlayOption)])
    scene.height = bottom + MARGIN - 4
    return scene


def _throws(scene: Scene, options: Sequence[ThrowOption]) -> int:
    columns = (444, 540, 640)
    write(scene, "Throw", MARGIN + 10, 78, NOTE)
    write(scene, "Keep", 144, 78, NOTE)
    _figures(scene, ("Hand", "Crib", "Peg", "Wins"), (*columns, _RIGHT), 78, NOTE)
    for place, option in enumerate(options):
        box = _row(scene, Box.across(97 + place * (_THROW_ROW + 2), _THROW_ROW), not place)
        for number, card in enumerate(option.move.cards):
            scene.put(face(card, _SLIM), box.x + 10 + number * (_SLIM.width + 3), box.y + 2)
        for number, card in enumerate(option.keep):
            write(scene, card.rank_name, 154 + 40 * number, box.middle, NAME, "centre")
        if len({card.suit for card in option.keep}) == 1:
            write(scene, "flush", 304, box.middle, NOTE)
        figures = f"{option.hand:.1f}", _signed(option.crib), _signed(option.pegging)
        _figures(scene, figures, columns, box.middle, _FIGURE)
        _wins(scene, option.chance, box, not place)
    return box.bottom


def _plays(scene: Scene, view: SeatView, options: Sequence[PlayOption]) -> int:
    columns = (220, 440, 610)
    names = _NAMES if view.seat == 0 else _NAMES[::-1]
    draw_pegging(scene, view.public, names, Box.across(68, PEGGING_HEIGHT))
    y = 68 + PEGGING_HEIGHT + 32
    write(scene, "Play", MARGIN + 14, y, NOTE)
    _figures(scene, ("Pegs", "They can score", "Net to end", "Wins"), (*columns, _RIGHT), y, NOTE)
    for place, option in enumerate(options):
        box = _row(scene, Box.across(y + 22 + place * (_PLAY_ROW + 6), _PLAY_ROW), not place)
        scene.put(face(option.move.card, TILE), box.x + 12, box.y + 7)
        figures = str(option.scores), f"{option.reply:.0%}", _signed(option.pegging)
        _figures(scene, figures, columns, box.middle, NAME)
        _wins(scene, option.chance, box, not place)
    return box.bottom + 4


def _row(scene: Scene, box: Box, best: bool) -> Box:
    panel(scene, box, RAISED if best else WELL, GOLD if best else None, radius=10)
    return box


def _figures(
    scene: Scene, texts: Sequence[str], xs: Sequence[int], y: int, style: TextStyle
) -> None:
    for text, x in zip(texts, xs, strict=True):
        write(scene, text, x, y, style, "right")


def _wins(scene: Scene, chance: float, box: Box, best: bool) -> None:
    write(scene, f"{chance:.1%}", _RIGHT, box.middle, CALL if best else NAME, "right")


def _signed(points: float) -> str:
    return f"{'−' if points <= -0.05 else '+'}{abs(points):.1f}"
