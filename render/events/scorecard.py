"""A player's scorecard, ruled as a club's printed card is."""

from dataclasses import dataclass

from render.art.felt import panel
from render.art.skunk import skunk
from render.canvas.palette import CREAM, GOLD, INK, NAVY, RED, SLATE, WOOD_PALE
from render.canvas.raster import png
from render.canvas.scene import MARGIN, Box, Scene
from render.canvas.text import TextStyle, write

_ROW = 51
_LEFT, _RIGHT = 40, 760
# The left edges of the game, opponent, game points, plus and minus columns, and the right edge.
_EDGES = (_LEFT, 124, 444, 560, 660, _RIGHT)
_HEADINGS = ("Game", "Opponent", "Points", "+", "−")
_PRINTED = TextStyle(26, 700, CREAM)
_WRITTEN = TextStyle(34, 700, NAVY)


@dataclass(frozen=True, slots=True)
class Entry:
    """A line of the card. A game with no result has no points."""

    game: str
    opponent: str = ""
    points: int | None = None
    spread: int = 0
    skunk: bool = False


@dataclass(frozen=True, slots=True)
class ScorecardSheet:
    """`total` is as it is spoken, such as "13/6 +74"."""

    name: str
    event: str
    entries: tuple[Entry, ...]
    total: str
    place: str


def scorecard_picture(card: ScorecardSheet) -> bytes:
    return png(scorecard_scene(card))


def scorecard_scene(card: ScorecardSheet) -> Scene:
    scene, top = Scene(), 190
    bottom = top + _ROW * (len(card.entries) + 1)
    paper = Box.across(MARGIN, bottom + 112 - MARGIN)
    panel(scene, paper, CREAM, radius=20)
    write(scene, card.name, _LEFT, 62, TextStyle(48, 800, INK), room=_RIGHT - _LEFT)
    write(scene, card.event, _LEFT, 112, TextStyle(28, 500, SLATE), room=_RIGHT - _LEFT)
    panel(scene, Box(_LEFT, top - 46, _RIGHT - _LEFT, 46), RED, radius=4)
    panel(scene, Box(_LEFT, bottom - _ROW, _RIGHT - _LEFT, _ROW), WOOD_PALE, radius=1)
    _write_row(scene, _HEADINGS, top - 23, _PRINTED)
    for number, entry in enumerate(card.entries):
        _draw_entry(scene, entry, top + number * _ROW)
    spreads = [entry.spread for entry in card.entries]
    points = sum(entry.points or 0 for entry in card.entries)
    plus, minus = sum(s for s in spreads if s > 0), -sum(s for s in spreads if s < 0)
    totals = "", "Total", str(points), str(plus), str(minus)
    _write_row(scene, totals, bottom - _ROW // 2, _WRITTEN.inked(INK))
    for x in _EDGES:
        _rule(scene, Box(min(x, _RIGHT - 2), top, 2, bottom - top))
    _rule(scene, Box(_LEFT, bottom - 2, _RIGHT - _LEFT, 2))
    width = write(scene, card.total, _RIGHT, bottom + 56, TextStyle(64, 800, RED), "right")
    room = _RIGHT - _LEFT - width - 20
    write(scene, card.place, _LEFT, bottom + 56, TextStyle(34, 700, INK), room=room)
    scene.height = paper.bottom + MARGIN
    return scene


def _draw_entry(scene: Scene, entry: Entry, top: int) -> None:
    y = top + _ROW // 2
    if entry.skunk:
        scene.centre(skunk(46), _EDGES[2] - 30, y - 1)
    if entry.points:
        panel(scene, Box((_EDGES[2] + _EDGES[3]) // 2 - 21, y - 21, 42, 42), GOLD, radius=21)
    points = "" if entry.points is None else str(entry.points)
    plus = str(entry.spread) if entry.spread > 0 else ""
    minus = str(-entry.spread) if entry.spread < 0 else ""
    _write_row(scene, (entry.game,), y, TextStyle(28, 700, SLATE))
    _write_row(scene, ("", entry.opponent, points, plus), y, _WRITTEN)
    _write_row(scene, ("", "", "", "", minus), y, _WRITTEN.inked(RED))
    _rule(scene, Box(_LEFT, top + _ROW - 2, _RIGHT - _LEFT, 2))


def _write_row(scene: Scene, cells: tuple[str, ...], y: int, style: TextStyle) -> None:
    for column, (cell, left, right) in enumerate(zip(cells, _EDGES, _EDGES[1:], strict=False)):
        if column == 1:
            write(scene, cell, left + 14, y, style, room=right - left - 72)
        else:
            write(scene, cell, (left + right) // 2, y, style, "centre", right - left - 6)


def _rule(scene: Scene, box: Box) -> None:
    panel(scene, box, RED, radius=1)
