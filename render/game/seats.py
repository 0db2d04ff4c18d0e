"""Who is playing: a name plate for each side."""

from collections.abc import Sequence

from engine.rules import Phase
from engine.views import PublicView
from render.art.cards import TINY, back
from render.art.felt import panel
from render.art.pegs import mark
from render.canvas.palette import CREAM, GOLD, GREEN, INK, MUTED, PAPER, RAISED, Colour
from render.canvas.scene import GAP, MARGIN, WIDTH, Box, Scene
from render.canvas.text import LABEL, NAME, NOTE, TextStyle, width_of, write
from render.names import Names

_PLATE = 88
_PAD = 14
_SCORE = TextStyle(58, 800, PAPER)
_SMALL_SCORE = TextStyle(44, 800, PAPER)
_BADGE = TextStyle(22, 700, INK)
_FAN = 11
_FOUR_CARDS = TINY.width + 3 * _FAN


def draw_plates(
    scene: Scene, view: PublicView, names: Names, top: int, before: Sequence[int] = ()
) -> int:
    """Returns the bottom edge. Given each side's score `before`, a plate reads `17 → 47`."""
    rules = view.rules
    width = (WIDTH - 2 * MARGIN + GAP) // rules.sides - GAP
    # Three plates are too narrow for a name beside a score, so the score drops a line.
    narrow = rules.sides > 2
    for side in range(rules.sides):
        box = Box(MARGIN + side * (width + GAP), top, width, _PLATE)
        seats = rules.seats_of(side)
        won = view.outcome is not None and view.outcome.winner == side
        panel(scene, box, rim=GOLD if won or set(seats) & set(view.waiting) else None)
        style = (_SMALL_SCORE if narrow else _SCORE).inked(GOLD if won else PAPER)
        y = box.y + 61 if narrow else box.middle
        score = write(scene, str(view.scores[side]), box.right - _PAD - 2, y, style, "right")
        if before and before[side] < view.scores[side]:
            right = box.right - _PAD - score - 8
            score += write(scene, f"{before[side]} →", right, y, NAME.inked(MUTED), "right") + 6
        room = width - 2 * _PAD - (0 if narrow else score + 12)
        upper, lower = (Box(box.x + _PAD, top + down, room, 30) for down in (10, 47))
        if len(seats) > 1:
            for seat, line in zip(seats, (upper, lower), strict=True):
                _partner(scene, view, names, seat, line)
        else:
            _name(scene, view, names, side, upper, NAME)
            x = lower.x + _badge(scene, *_role(view, side, narrow), lower.x, lower.middle)
            _cards(scene, view, side, x, lower.middle, labelled=not narrow)
    return top + _PLATE


def _partner(scene: Scene, view: PublicView, names: Names, seat: int, line: Box) -> None:
    dealing = seat == view.dealer and not view.outcome
    room = line.width - 38 * dealing - (_FOUR_CARDS + 8) * (dealing or _pegging(view))
    x = _name(scene, view, names, seat, line._replace(width=room), LABEL) + 8
    x += _badge(scene, "D" if dealing else "", CREAM, x, line.middle)
    _cards(scene, view, seat, x, line.middle, labelled=False)


def _name(
    scene: Scene, view: PublicView, names: Names, seat: int, line: Box, style: TextStyle
) -> int:
    """Returns the right edge."""
    if any(gone.seat == seat for gone in view.left):
        style = style.inked(MUTED)
    elif seat in view.waiting:
        style = style.inked(GOLD)
    scene.centre(mark(view.rules, seat), line.x + 14, line.middle)
    x = line.x + 36
    return x + write(scene, names[seat], x, line.middle, style, room=line.right - x)


def _role(view: PublicView, seat: int, narrow: bool) -> tuple[str, Colour]:
    outcome = view.outcome
    if outcome and outcome.winner == seat:
        return "Winner", GOLD
    if outcome and outcome.skunk:
        return "Skunked" if outcome.skunk == 1 else "Double skunked", GREEN
    if any(gone.seat == seat for gone in view.left):
        return "Left", RAISED
    if seat == view.dealer:
        return "D" if narrow and not outcome else "Dealer", RAISED if outcome else CREAM
    return "" if narrow else "Pone", RAISED


def _badge(scene: Scene, word: str, colour: Colour, x: int, y: int) -> int:
    """Returns the width taken."""
    if not word:
        return 0
    box = Box(x, y - 15, 30 if len(word) == 1 else width_of(word, _BADGE) + 22, 30)
    panel(scene, box, colour)
    write(scene, word, box.centre, y, _BADGE.inked(PAPER if colour == RAISED else INK), "centre")
    return box.width + 10


def _cards(scene: Scene, view: PublicView, seat: int, x: int, y: int, labelled: bool) -> None:
    """The cards a seat has yet to play or, while the table has no room for it, the crib."""
    top = y - TINY.height // 2
    if _pegging(view):
        for card in range(view.held[seat]):
            scene.put(back(TINY), x + card * _FAN, top)
    elif seat == view.dealer and _crib_is_face_down(view):
        if labelled:
            x += write(scene, "Crib", x, y, NOTE) + 8
        for card in range(view.crib_size):
            scene.put(back(TINY), x + card * 8, top)


def _crib_is_face_down(view: PublicView) -> bool:
    return bool(view.crib_size) and not view.outcome and not (view.face_up and view.face_up.crib)


def _pegging(view: PublicView) -> bool:
    return view.phase in (Phase.CUT, Phase.STARTER, Phase.PEG)
