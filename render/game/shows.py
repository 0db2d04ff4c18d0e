"""The show: counted hands a row each, and the hand that is waiting to be claimed."""

from math import ceil

from engine.cards import Card, Cards
from engine.events import Shown
from engine.rules import Phase, Rules
from engine.views import FaceUp, PublicView
from render.art.cards import CHIP, LARGE, SMALL, TILE, Look, Size, face
from render.art.felt import panel
from render.art.pegs import mark
from render.canvas.palette import GOLD, MUTED, PINK
from render.canvas.scene import Box, Scene
from render.canvas.text import CALL, LABEL, NAME, NOTE, TextStyle, width_of, write
from render.game import words
from render.game.pegging import STRIP_HEIGHT, draw_last_cards
from render.names import Names

_ROW_GAP = 4
_TALL_ROW = SMALL.height + 16
_SHORT_ROW = TILE.height + 14
_FACE_UP = LARGE.height + 104
_LEAST_ROW = CHIP.height + 6
_CELL = CHIP.height + 28
_TOTAL = TextStyle(48, 800, GOLD)
_SPACE = 6
_TERSE = {"Fifteen": "15:", "Fifteens": "15s:"}

_Line = list[tuple[str, str]]


def shows_height(view: PublicView) -> int:
    """The room that the shows and the last cards take when nothing limits them."""
    row = _TALL_ROW if view.rules.seats == 2 else _SHORT_ROW
    return len(view.shows) * (row + _ROW_GAP) + STRIP_HEIGHT


def least_shows_height(rules: Rules) -> int:
    """The room for the last cards, every hand and the crib, at their smallest."""
    if rules.seats == 2:
        return STRIP_HEIGHT + 3 * (_LEAST_ROW + _ROW_GAP)
    return STRIP_HEIGHT + ceil((rules.seats + 1) / 2) * (_CELL + _ROW_GAP)


def claim_height(view: PublicView) -> int:
    return (_TALL_ROW if view.shows else STRIP_HEIGHT) + _ROW_GAP + _FACE_UP


def draw_shows(scene: Scene, view: PublicView, names: Names, box: Box) -> None:
    """How a deal ended: its last cards, then a row for each hand, or two if the room is short."""
    label = "Last deal" if view.phase is Phase.THROW else "Final deal"
    draw_last_cards(scene, view, box._replace(height=STRIP_HEIGHT), label)
    shows, top = view.shows, box.y + STRIP_HEIGHT + _ROW_GAP
    room = box.height - STRIP_HEIGHT
    across = 1 if room // len(shows) >= _LEAST_ROW + _ROW_GAP else 2
    pitch = min(room // ceil(len(shows) / across), _TALL_ROW + _ROW_GAP)
    for number, start in enumerate(range(0, len(shows), across)):
        row, hands = Box.across(top + number * pitch, pitch - _ROW_GAP), shows[start:][:across]
        if len(hands) == 1:
            _show(scene, view, names, hands[0], row)
            continue
        half = row._replace(width=(row.width - _ROW_GAP) // 2)
        for shown, x in zip(hands, (row.x, row.right - half.width), strict=True):
            _cell(scene, view, names, shown, half._replace(x=x))


def _cell(scene: Scene, view: PublicView, names: Names, shown: Shown, box: Box) -> None:
    """One counted hand in half a row, which leaves no room to itemise it."""
    show, spare = shown.show, (box.height - _CELL) // 3
    panel(scene, box, radius=12)
    _owner(scene, view, names, shown, Box(box.x + 8, box.y + 13 + spare, box.width - 20, 0))
    y = box.bottom - CHIP.height - 3 - spare
    _lay_hand(scene, show.cards, show.starter, CHIP, box.x + 8, y, CHIP.width + 1)
    _total(scene, show.points, box.right - 14, y + CHIP.height // 2)


def _total(scene: Scene, points: int, right: int, y: int) -> int:
    """Returns the width taken."""
    return write(scene, str(points), right, y, _TOTAL if points else _TOTAL.inked(MUTED), "right")


def _show(scene: Scene, view: PublicView, names: Names, shown: Shown, box: Box) -> None:
    """One counted hand, with the largest cards that the row has room for."""
    show = shown.show
    size = next((size for size in (SMALL, TILE) if box.height >= size.height + 8), CHIP)
    panel(scene, box, radius=12)
    # A slip needs room beside the name, which the cards make by overlapping.
    step = size.strip + 2 if size is SMALL and words.slip(shown) else size.width + 1
    y = box.middle - size.height // 2
    x = _lay_hand(scene, show.cards, show.starter, size, box.x + 8, y, step) + 14
    right = box.right - 22 - _total(scene, show.points, box.right - 14, box.middle)
    lines = _wrapped(words.items(show), right - x, 2 if size is SMALL else 1)
    leading = 25 if size is CHIP else 34
    y = box.middle - leading * len(lines) // 2
    _owner(scene, view, names, shown, Box(x, y, right - x, 0))
    for line in lines:
        y, left = y + leading, x
        for word, points in line:
            left += write(scene, word, left, y, NOTE) + _SPACE
            left += write(scene, points, left, y, LABEL) + 2 * _SPACE


def _owner(scene: Scene, view: PublicView, names: Names, shown: Shown, line: Box) -> None:
    crib, slip, x = "crib" if shown.show.crib else "", words.slip(shown), line.x + 28
    scene.centre(mark(view.rules, shown.seat, 20), line.x + 10, line.y)
    room = line.right - x - sum(width_of(note, LABEL) + 10 for note in (crib, slip) if note)
    x += write(scene, names[shown.seat], x, line.y, LABEL, room=room) + 10
    if crib:
        x += write(scene, crib, x, line.y, LABEL.inked(GOLD)) + 10
    write(scene, slip, x, line.y, LABEL.inked(PINK))


def _wrapped(items: list[tuple[str, int]], room: int, most_lines: int) -> list[_Line]:
    """The items on one line, or on two, and only then with "Fifteens" cut down."""
    full = [(word, str(points)) for word, points in items] or [("No points", "")]
    terse = [(_TERSE.get(word, word), points) for word, points in full]
    layouts = [[full], [full[:2], full[2:]], [full[:1], full[1:]], [terse[:2], terse[2:]]]
    for lines in layouts:
        if len(lines) <= most_lines and max(map(_width, lines)) <= room:
            return lines
    return [terse] if most_lines == 1 else layouts[-1]


def _width(line: _Line) -> int:
    lettering = sum(width_of(word, NOTE) + width_of(points, LABEL) for word, points in line)
    return lettering + (3 * len(line) - 2) * _SPACE


def draw_claim(scene: Scene, view: PublicView, names: Names, hand: FaceUp, box: Box) -> None:
    """The hand to be counted, which is never totalled here, under the last true count."""
    assert view.starter is not None
    before = Box.across(box.y, _TALL_ROW if view.shows else STRIP_HEIGHT)
    if view.shows:
        _show(scene, view, names, view.shows[-1], before)
    else:
        draw_last_cards(scene, view, before, "Pegging")
    box = Box.across(before.bottom + _ROW_GAP, box.bottom - before.bottom - _ROW_GAP)
    panel(scene, box)
    left, y = box.centre - 322, box.middle - _FACE_UP // 2 + 34
    said = "How many?" if hand.claim is None else f"Claimed {hand.claim}"
    room = 590 - write(scene, said, box.centre + 322, y, CALL, "right")
    scene.centre(mark(view.rules, hand.seat), left + 14, y)
    owner = f"{words.short(names[hand.seat])}’s {'crib' if hand.crib else 'hand'}"
    write(scene, owner, left + 36, y, NAME, room=room)
    draw_large_hand(scene, hand.cards, view.starter, y + 28)


def draw_large_hand(scene: Scene, cards: Cards, starter: Card, top: int) -> None:
    right = _lay_hand(scene, cards, starter, LARGE, 78, top, LARGE.width + 8)
    write(scene, "Starter", right - LARGE.width // 2, top + LARGE.height + 21, NOTE, "centre")


def _lay_hand(
    scene: Scene, cards: Cards, starter: Card, size: Size, x: int, y: int, step: int
) -> int:
    """Four cards, and the starter a little apart. Returns the right edge."""
    for place, card in enumerate(cards):
        scene.put(face(card, size), x + place * step, y)
    x += (len(cards) - 1) * step + size.width + (30 if size is LARGE else 8)
    scene.put(face(starter, size, Look.GILT), x, y)
    return x + size.width
