"""The leaderboard."""

from dataclasses import dataclass

from render.art.cards import SMALL, back
from render.art.felt import panel
from render.art.trophy import trophy
from render.art.wood import plank
from render.canvas.palette import BURNT, GOLD, INK, MUTED, PAPER, RAISED, WELL, WOOD_GRAIN
from render.canvas.scene import MARGIN, WIDTH, Box, Scene
from render.canvas.text import CALL, LABEL, NAME, NOTE, TITLE, TextStyle, width_of, write
from render.names import drawn_name

_PLANK = 46
_ROW = 58
_PITCH = _ROW + 6
_MEDALS = {1: GOLD, 2: MUTED, 3: WOOD_GRAIN}
_HEADING = TextStyle(22, 700, BURNT)
_CELL = NOTE.inked(PAPER)
_WIDEST_CELLS = 490


@dataclass(frozen=True, slots=True)
class Row:
    place: int
    name: str
    cells: tuple[str, ...]
    you: bool = False


@dataclass(frozen=True, slots=True)
class Leaderboard:
    """Up to ten rows of up to five columns, ranked by the first.

    `own` is the asker's row, when it is not on this page.
    """

    title: str
    subtitle: str
    columns: tuple[str, ...]
    rows: tuple[Row, ...]
    own: Row | None = None


def leaderboard_scene(board: Leaderboard) -> Scene:
    scene = Scene()
    scene.put(trophy(132), MARGIN, 8)
    write(scene, board.title, 164, 56, TITLE, room=WIDTH - 164 - MARGIN)
    write(scene, board.subtitle, 164, 102, NOTE, room=WIDTH - 164 - MARGIN)
    everyone = (*board.rows, *filter(None, [board.own]))
    columns = _columns(board.columns, everyone)
    places = max([40, *(width_of(str(row.place), LABEL) for row in everyone)])
    y = 146
    if everyone:
        strip = plank(_PLANK)
        scene.put(strip, MARGIN, y)
        middle, y = y + _PLANK // 2, y + strip.height + 8
        write(scene, "Player", MARGIN + 24 + places, middle, _HEADING)
        for heading, column in zip(board.columns, columns, strict=True):
            write(scene, heading, column.right, middle, _HEADING, "right", column.width)
    for row in board.rows:
        _row(scene, row, columns, places, y)
        y += _PITCH
    if not board.rows:
        y = _empty(scene, y)
    if board.own:
        write(scene, "• • •", WIDTH // 2, y + 8, NOTE, "centre")
        _row(scene, board.own, columns, places, y + 26)
        y += _PITCH + 26
    scene.height = y - 6 + MARGIN
    return scene


def _columns(headings: tuple[str, ...], rows: tuple[Row, ...]) -> list[Box]:
    """Each column is as wide as its contents, and the names get what is left."""
    widths = []
    for number, heading in enumerate(headings):
        cells = [cell for row in rows for cell in row.cells[number : number + 1]]
        style = _CELL if number else CALL
        widths.append(max([width_of(heading, _HEADING), *(width_of(c, style) for c in cells)]))
    gap = 20 if len(widths) > 3 else 36
    squeeze = min(1, (_WIDEST_CELLS - gap * len(widths)) / max(sum(widths), 1))
    columns, right = [], WIDTH - MARGIN - 16
    for width in (int(width * squeeze) for width in reversed(widths)):
        columns.append(Box(right - width, 0, width, _ROW))
        right -= width + gap
    return columns[::-1]


def _row(scene: Scene, row: Row, columns: list[Box], places: int, top: int) -> None:
    box = Box.across(top, _ROW)
    panel(scene, box, RAISED if row.you else WELL, GOLD if row.you else None, radius=14)
    x, y = box.x + 12 + places // 2, box.middle
    if medal := _MEDALS.get(row.place):
        panel(scene, Box(x - 20, y - 20, 40, 40), medal, radius=20)
    write(scene, str(row.place), x, y, LABEL.inked(INK if medal else MUTED), "centre")
    x = box.x + 24 + places
    right = columns[0].x if columns else box.right
    write(scene, drawn_name(row.name, row.place), x, y, NAME, room=right - x - 12)
    for number, (cell, column) in enumerate(zip(row.cells, columns, strict=False)):
        write(scene, cell, column.right, y, _CELL if number else CALL, "right", column.width)


def _empty(scene: Scene, top: int) -> int:
    box = Box.across(top, 240)
    panel(scene, box)
    for card in range(3):
        scene.put(back(SMALL), box.centre - 80 + 40 * card, top + 30)
    write(scene, "No games here yet", box.centre, top + 192, NAME, "centre")
    return box.bottom + 6
