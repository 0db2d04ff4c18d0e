"""A league's table of results: a row for each player, and a square for each of their opponents."""

from dataclasses import dataclass

from render.art.felt import panel
from render.art.wood import plank
from render.canvas.palette import BURNT, FELT, GOLD, GREEN, INK, MUTED, PAPER, RAISED, WELL, Colour
from render.canvas.raster import png
from render.canvas.scene import MARGIN, WIDTH, Box, Scene
from render.canvas.text import TextStyle, width_of, write
from render.events.standings import PLAYER, Mark, StandingsRow, draw_heading, draw_place

_ROW, _PITCH, _PLANK = 50, 53, 42
_NAME_X = MARGIN + 58
_POINTS_RIGHT, _SPREAD_RIGHT = WIDTH - MARGIN - 106, WIDTH - MARGIN - 12
_GRID_RIGHT = _POINTS_RIGHT - 52
_NAME_ROOMS = 130, 170  # the least that names leave the squares, and the most that they take
_WIDEST_SQUARE = 64
# A narrower square has no room for a figure that a phone can show.
_NUMBERED_FROM = 27
_HEADING = TextStyle(26, 700, BURNT)
_POINTS = TextStyle(34, 800, GOLD)
_SPREAD = TextStyle(28, 500, PAPER)
# The figure, its ink, the square's colour, and its height when it is too narrow for the figure.
_SQUARES: dict[Mark, tuple[str, Colour, Colour, int]] = {
    Mark.SKUNK: ("3", INK, GREEN, 38),
    Mark.WIN: ("2", INK, GOLD, 26),
    Mark.LOSS: ("0", PAPER, RAISED, 8),
}


@dataclass(frozen=True, slots=True)
class LeaguePage:
    """One page of a league's table.

    `opponents` names the columns, which are every player in the order of the rows. This page's rows
    begin at `first_row`. Each has a mark for every column, and its cells are points and spread.
    """

    title: str
    subtitle: str
    opponents: tuple[str, ...]
    rows: tuple[StandingsRow, ...]
    first_row: int = 0


def league_picture(page: LeaguePage) -> bytes:
    return png(league_scene(page))


def league_scene(page: LeaguePage) -> Scene:
    scene = Scene()
    y = draw_heading(scene, page.title, page.subtitle)
    longest = max(width_of(name, PLAYER) for name in page.opponents)
    name_room = sorted((*_NAME_ROOMS, longest))[1]
    step = min(_WIDEST_SQUARE, (_GRID_RIGHT - _NAME_X - name_room - 8) // len(page.opponents))
    left = _GRID_RIGHT - step * len(page.opponents)
    y += _draw_headings(scene, page.opponents, y, left, step) + 5
    for number, row in enumerate(page.rows, page.first_row):
        box = Box.across(y, _ROW)
        panel(scene, box, WELL, GOLD if row.you else None, radius=14)
        if row.place:
            draw_place(scene, row.place, box.x + 29, box.middle)
        style = TextStyle(32, 500, MUTED) if row.away else PLAYER
        write(scene, row.name, _NAME_X, box.middle, style, room=left - _NAME_X - 6)
        for column, mark in enumerate(row.marks):
            square = Box(left + column * step, y + 6, step - 4, _ROW - 12)
            if column == number:
                _draw_peg_hole(scene, square)
            else:
                _draw_square(scene, mark, square)
        write(scene, row.cells[0], _POINTS_RIGHT, box.middle, _POINTS, "right")
        write(scene, row.cells[1], _SPREAD_RIGHT, box.middle, _SPREAD, "right", 86)
        y += _PITCH
    scene.height = y + MARGIN - (_PITCH - _ROW)
    return scene


def _draw_headings(scene: Scene, opponents: tuple[str, ...], y: int, left: int, step: int) -> int:
    """Each column has as much of its player's name as fits. Returns the strip's height."""
    strip, middle = plank(_PLANK), y + _PLANK // 2
    scene.put(strip, MARGIN, y)
    write(scene, "Player", _NAME_X, middle, _HEADING)
    write(scene, "Pts", _POINTS_RIGHT, middle, _HEADING, "right")
    write(scene, "+/−", _SPREAD_RIGHT, middle, _HEADING, "right")
    if step < _NUMBERED_FROM:
        write(scene, "Against each, in order", left, middle, _HEADING)
        return strip.height
    widest = {n: max(width_of(name[:n], _HEADING) for name in opponents) for n in (3, 2)}
    letters = next((n for n, width in widest.items() if width < step - 2), 1)
    for column, name in enumerate(opponents):
        centre = left + column * step + (step - 4) // 2
        write(scene, name[:letters], centre, middle, _HEADING, "centre")
    return strip.height


def _draw_square(scene: Scene, mark: Mark, box: Box) -> None:
    if mark is Mark.NONE:
        panel(scene, box, FELT, radius=6)
    elif mark is Mark.LIVE:
        panel(scene, box, WELL, PAPER, radius=6)
    elif box.width + 4 >= _NUMBERED_FROM:
        figure, ink, colour, _ = _SQUARES[mark]
        panel(scene, box, colour, radius=6)
        write(scene, figure, box.centre, box.middle, TextStyle(28, 800, ink), "centre")
    else:
        *_, colour, height = _SQUARES[mark]
        bar = Box(box.x, box.bottom - height, box.width, height)
        panel(scene, bar, MUTED if mark is Mark.LOSS else colour, radius=4)


def _draw_peg_hole(scene: Scene, box: Box) -> None:
    """Where a player's row crosses their own column."""
    panel(scene, Box(box.centre - 5, box.middle - 5, 10, 10), RAISED, radius=5)
