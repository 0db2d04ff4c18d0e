"""A night's standings, a season's table, and the list of those who have joined."""

from dataclasses import dataclass
from enum import Enum, auto
from math import ceil

from render.art.cards import SMALL, back
from render.art.felt import panel
from render.art.wood import plank
from render.canvas.palette import (
    BURNT,
    GOLD,
    GREEN,
    INK,
    MUTED,
    PAPER,
    RAISED,
    WELL,
    WOOD_GRAIN,
    Colour,
)
from render.canvas.raster import png
from render.canvas.scene import MARGIN, WIDTH, Box, Scene
from render.canvas.text import TextStyle, width_of, write

ROWS_A_PAGE = 14
MEDALS = {1: GOLD, 2: MUTED, 3: WOOD_GRAIN}
# A phone shows a picture at a third of its size, so nothing here is as small as on the table.
PLAYER = TextStyle(32, 700, PAPER)
DETAIL = TextStyle(28, 500, MUTED)
_TITLE = TextStyle(38, 800, PAPER)
_HEADING = TextStyle(26, 700, BURNT)
_POINTS = TextStyle(34, 800, GOLD)
_FIGURE = TextStyle(30, 500, PAPER)
_ROW, _PITCH, _PLANK = 46, 49, 42
_NAME_X = MARGIN + 62
_MARKS_WIDTH = 180


class Mark(Enum):
    """What became of one game in a player's row."""

    SKUNK = auto()
    WIN = auto()
    LOSS = auto()
    LIVE = auto()
    NONE = auto()


# Height tells them apart as well as colour does.
_BARS: dict[Mark, tuple[int, Colour]] = {
    Mark.SKUNK: (34, GREEN),
    Mark.WIN: (24, GOLD),
    Mark.LOSS: (8, MUTED),
    Mark.NONE: (4, RAISED),
}


@dataclass(frozen=True, slots=True)
class StandingsRow:
    """One row. Its name is a label that can be drawn, and its first cell is what ranks it."""

    place: int | None
    name: str
    cells: tuple[str, ...]
    marks: tuple[Mark, ...] = ()
    away: bool = False
    you: bool = False


@dataclass(frozen=True, slots=True)
class StandingsPage:
    """One page of a table."""

    title: str
    subtitle: str
    columns: tuple[str, ...]
    rows: tuple[StandingsRow, ...]


def standings_picture(table: StandingsPage) -> bytes:
    return png(standings_scene(table))


def entrants_picture(title: str, subtitle: str, names: tuple[str, ...]) -> bytes:
    return png(entrants_scene(title, subtitle, names))


def draw_heading(scene: Scene, title: str, subtitle: str) -> int:
    """One line, as Discord shrinks a picture over 829 high. Returns where the rest may begin."""
    taken = write(scene, subtitle, WIDTH - MARGIN - 8, 39, DETAIL, "right", WIDTH // 2)
    write(scene, title, MARGIN + 8, 36, _TITLE, room=WIDTH - 2 * MARGIN - taken - 36)
    return 69


def draw_place(scene: Scene, place: int, x: int, y: int) -> None:
    if medal := MEDALS.get(place):
        panel(scene, Box(x - 20, y - 20, 40, 40), medal, radius=20)
    write(scene, str(place), x, y, TextStyle(28, 700, INK if medal else MUTED), "centre")


def standings_scene(table: StandingsPage) -> Scene:
    scene = Scene()
    y = draw_heading(scene, table.title, table.subtitle)
    rights, left = _columns(table)
    strip = plank(_PLANK)
    scene.put(strip, MARGIN, y)
    write(scene, "Player", _NAME_X, y + _PLANK // 2, _HEADING)
    if any(row.marks for row in table.rows):
        left -= _MARKS_WIDTH
        write(scene, "Games", left, y + _PLANK // 2, _HEADING)
    for heading, right in zip(table.columns, rights, strict=True):
        write(scene, heading, right, y + _PLANK // 2, _HEADING, "right")
    y += strip.height + 5
    for row in table.rows:
        box = Box.across(y, _ROW)
        panel(scene, box, RAISED if row.you else WELL, GOLD if row.you else None, radius=14)
        if row.place:
            draw_place(scene, row.place, box.x + 31, box.middle)
        style = TextStyle(32, 500, MUTED) if row.away else PLAYER
        write(scene, row.name, _NAME_X, box.middle, style, room=left - _NAME_X - 10)
        _draw_marks(scene, row.marks, left, box.bottom - 6)
        for number, (cell, right) in enumerate(zip(row.cells, rights, strict=True)):
            write(scene, cell, right, box.middle, _FIGURE if number else _POINTS, "right")
        y += _PITCH
    scene.height = y + MARGIN - (_PITCH - _ROW)
    return scene


def _columns(table: StandingsPage) -> tuple[list[int], int]:
    """Each column's right edge, and where the room for everything else ends."""
    rights, right = [], WIDTH - MARGIN - 16
    for number, heading in reversed(list(enumerate(table.columns))):
        rights.append(right)
        style = _FIGURE if number else _POINTS
        cells = (width_of(row.cells[number], style) for row in table.rows)
        right -= max([width_of(heading, _HEADING), *cells]) + 22
    return rights[::-1], right


def _draw_marks(scene: Scene, marks: tuple[Mark, ...], left: int, floor: int) -> None:
    step = _MARKS_WIDTH // max(len(marks), 9)
    width = step * 3 // 4
    for number, mark in enumerate(marks):
        x = left + number * step
        if mark is Mark.LIVE:
            panel(scene, Box(x, floor - 24, width, 24), WELL, PAPER, radius=4)
        else:
            height, colour = _BARS[mark]
            panel(scene, Box(x, floor - height, width, height), colour, radius=4)


def entrants_scene(title: str, subtitle: str, names: tuple[str, ...]) -> Scene:
    scene = Scene()
    y = draw_heading(scene, title, subtitle)
    if not names:
        box = Box.across(y, 240)
        panel(scene, box)
        for card in range(3):
            scene.put(back(SMALL), box.centre - 80 + 40 * card, y + 30)
        write(scene, "Be the first to join", box.centre, y + 192, PLAYER, "centre")
        scene.height = box.bottom + MARGIN
        return scene
    across = max(2, ceil(len(names) / 16))
    step = (WIDTH - 2 * MARGIN + 6) // across
    for number, name in enumerate(names):
        row, column = divmod(number, across)
        box = Box(MARGIN + column * step, y + row * _PITCH, step - 6, _ROW)
        panel(scene, box, radius=14)
        write(scene, name, box.centre, box.middle, PLAYER, "centre", box.width - 16)
        scene.height = box.bottom + MARGIN
    return scene
