"""A player's scorecard, ruled as a club's printed card is."""

from dataclasses import dataclass
from math import ceil

from render.art.felt import panel
from render.art.skunk import skunk
from render.canvas.palette import CREAM, GOLD, INK, NAVY, RED, SLATE, WOOD_PALE
from render.canvas.raster import png
from render.canvas.scene import MARGIN, Box, Scene
from render.canvas.text import TextStyle, write

_TOP, _ROW = 190, 51
_MOST_IN_ONE_COLUMN = 9
_LEFT, _RIGHT = 40, 760
# The left edges of the game, opponent, game points, plus and minus columns, and the right edge.
_EDGES = (_LEFT, 124, 444, 560, 660, _RIGHT)
# The same for each half of a long card, whose columns are opponent, game points and spread.
_HALVES = (_LEFT, 240, 302, 394), (406, 606, 668, _RIGHT)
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
    scene, count = Scene(), len(card.entries)
    in_halves = count > _MOST_IN_ONE_COLUMN
    bottom = _TOP + _ROW * (ceil(count / 2) if in_halves else count + 1)
    paper = Box.across(MARGIN, bottom + 112 - MARGIN)
    panel(scene, paper, CREAM, radius=20)
    write(scene, card.name, _LEFT, 62, TextStyle(48, 800, INK), room=_RIGHT - _LEFT)
    write(scene, card.event, _LEFT, 112, TextStyle(28, 500, SLATE), room=_RIGHT - _LEFT)
    (_draw_halves if in_halves else _draw_whole)(scene, card.entries, bottom)
    width = write(scene, card.total, _RIGHT, bottom + 56, TextStyle(64, 800, RED), "right")
    room = _RIGHT - _LEFT - width - 20
    write(scene, card.place, _LEFT, bottom + 56, TextStyle(34, 700, INK), room=room)
    scene.height = paper.bottom + MARGIN
    return scene


def _draw_whole(scene: Scene, entries: tuple[Entry, ...], bottom: int) -> None:
    panel(scene, Box(_LEFT, bottom - _ROW, _RIGHT - _LEFT, _ROW), WOOD_PALE, radius=1)
    _draw_ruling(scene, _EDGES, bottom)
    _write_row(scene, _HEADINGS, _TOP - 23, _PRINTED)
    for number, entry in enumerate(entries):
        _draw_entry(scene, entry, _TOP + number * _ROW + _ROW // 2)
    spreads = [entry.spread for entry in entries]
    points = sum(entry.points or 0 for entry in entries)
    plus, minus = sum(s for s in spreads if s > 0), -sum(s for s in spreads if s < 0)
    totals = "", "Total", str(points), str(plus), str(minus)
    _write_row(scene, totals, bottom - _ROW // 2, _WRITTEN.inked(INK))


def _draw_halves(scene: Scene, entries: tuple[Entry, ...], bottom: int) -> None:
    """Side by side, since Discord would shrink a taller picture until it could not be read."""
    rows = ceil(len(entries) / 2)
    for edges, half in zip(_HALVES, (entries[:rows], entries[rows:]), strict=True):
        _draw_ruling(scene, edges, bottom)
        name_x, points_x, spread_x = edges[0] + 10, sum(edges[1:3]) // 2, sum(edges[2:]) // 2
        write(scene, "Opponent", name_x, _TOP - 23, _PRINTED)
        write(scene, "Pts", points_x, _TOP - 23, _PRINTED, "centre")
        write(scene, "+/−", spread_x, _TOP - 23, _PRINTED, "centre")
        for number, entry in enumerate(half):
            y = _TOP + number * _ROW + _ROW // 2
            write(scene, entry.opponent, name_x, y, _WRITTEN, room=edges[1] - name_x - 6)
            if entry.points:
                panel(scene, Box(points_x - 21, y - 21, 42, 42), GOLD, radius=21)
            if entry.points is not None:
                write(scene, str(entry.points), points_x, y, _WRITTEN, "centre")
                style = _WRITTEN.inked(RED) if entry.spread < 0 else _WRITTEN
                spread = f"{entry.spread:+}".replace("-", "−")
                write(scene, spread, spread_x, y, style, "centre", edges[3] - edges[2] - 8)


def _draw_ruling(scene: Scene, edges: tuple[int, ...], bottom: int) -> None:
    left, width = edges[0], edges[-1] - edges[0]
    panel(scene, Box(left, _TOP - 46, width, 46), RED, radius=4)
    down = (Box(min(x, edges[-1] - 2), _TOP, 2, bottom - _TOP) for x in edges)
    across = (Box(left, y - 2, width, 2) for y in range(bottom, _TOP, -_ROW))
    for rule in (*down, *across):
        panel(scene, rule, RED, radius=1)


def _draw_entry(scene: Scene, entry: Entry, y: int) -> None:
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


def _write_row(scene: Scene, cells: tuple[str, ...], y: int, style: TextStyle) -> None:
    for column, (cell, left, right) in enumerate(zip(cells, _EDGES, _EDGES[1:], strict=False)):
        if column == 1:
            write(scene, cell, left + 14, y, style, room=right - left - 72)
        else:
            write(scene, cell, (left + right) // 2, y, style, "centre", right - left - 6)
