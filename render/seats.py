"""The top of the table: the deal and caption, then a name plate for each side."""

from engine.rules import Phase
from engine.views import PublicView
from render.art.cards import TINY, back
from render.art.felt import panel
from render.art.pegs import mark
from render.palette import CREAM, GOLD, INK, MUTED, PAPER
from render.scene import GAP, MARGIN, WIDTH, Box, Scene
from render.text import LABEL, NAME, NOTE, Style, width_of, write

Names = tuple[str, ...]

_PLATE = 88
_PAD = 14
_SCORE = Style(58, 800, PAPER)
_SMALL_SCORE = Style(44, 800, PAPER)
_DEALER = Style(22, 700, INK)
_FAN = 11


def draw_heading(scene: Scene, view: PublicView, caption: str, prompt: str) -> int:
    """One line: the deal and caption on the left, and what the game waits for on the right."""
    deal = " · ".join(filter(None, (f"Deal {view.deal}", caption)))
    room = WIDTH - 2 * MARGIN - 12
    room -= write(scene, deal, MARGIN + 6, 25, NOTE, room=room * 3 // 5 if prompt else room)
    write(scene, prompt, WIDTH - MARGIN - 6, 25, LABEL.inked(GOLD), "right", room - 24)
    return 48


def draw_plates(scene: Scene, view: PublicView, names: Names, top: int) -> int:
    """Returns the bottom edge."""
    rules = view.rules
    width = (WIDTH - 2 * MARGIN + GAP) // rules.sides - GAP
    for side in range(rules.sides):
        box = Box(MARGIN + side * (width + GAP), top, width, _PLATE)
        seats = rules.seats_of(side)
        won = view.outcome is not None and view.outcome.winner == side
        panel(scene, box, rim=GOLD if won or set(seats) & set(view.waiting) else None)
        # Three plates are too narrow for a name beside a score, so the score drops a line.
        narrow = rules.sides > 2
        style = _SMALL_SCORE if narrow else _SCORE
        style, y = style.inked(GOLD) if won else style, box.y + 61 if narrow else box.middle
        score = write(scene, str(view.scores[side]), box.right - _PAD - 2, y, style, "right")
        right = box.right - _PAD - (0 if narrow else score + 12)
        if len(seats) == 1:
            _name(scene, view, names, side, box.x + _PAD, box.y + 25, right, NAME)
            x = box.x + _PAD + 2
            x += _dealer(scene, view, side, x, box.y + 62, "D" if narrow else "Dealer")
            _held(scene, view, side, x, box.y + 62)
        else:
            for line, seat in enumerate(seats):
                _partner(scene, view, names, seat, box.x + _PAD, box.y + 26 + 36 * line, right)
    return top + _PLATE


def _partner(
    scene: Scene, view: PublicView, names: Names, seat: int, x: int, y: int, right: int
) -> None:
    right -= 36 * (seat == view.dealer) + (TINY.width + 3 * _FAN + 8) * (view.phase is Phase.PEG)
    x = _name(scene, view, names, seat, x, y, right, LABEL) + 8
    x += _dealer(scene, view, seat, x, y, "D")
    if view.phase is Phase.PEG:
        _held(scene, view, seat, x, y)


def _name(
    scene: Scene,
    view: PublicView,
    names: Names,
    seat: int,
    x: int,
    y: int,
    right: int,
    style: Style,
) -> int:
    if any(gone.seat == seat for gone in view.left):
        style = style.inked(MUTED)
    elif seat in view.waiting:
        style = style.inked(GOLD)
    scene.centre(mark(view.rules, seat), x + 14, y)
    return x + 36 + write(scene, names[seat], x + 36, y, style, room=right - x - 36)


def _dealer(scene: Scene, view: PublicView, seat: int, x: int, y: int, word: str) -> int:
    if seat != view.dealer:
        return 0
    box = Box(x, y - 15, 30 if len(word) == 1 else width_of(word, _DEALER) + 22, 30)
    panel(scene, box, CREAM)
    write(scene, word, box.centre, y, _DEALER, "centre")
    return box.width + 8


def _held(scene: Scene, view: PublicView, seat: int, x: int, y: int) -> None:
    for card in range(0 if view.outcome else view.held[seat]):
        scene.put(back(TINY), x + card * _FAN, y - TINY.height // 2)
