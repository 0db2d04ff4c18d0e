"""The show: counted hands a row each, and the hand that is waiting to be claimed."""

from collections.abc import Sequence

from engine.cards import Card, Cards
from engine.events import Played, Shown
from engine.views import FaceUp, PublicView
from render import words
from render.art.cards import CHIP, LARGE, SMALL, TILE, Size, face
from render.art.felt import panel
from render.art.pegs import mark
from render.palette import GOLD, MUTED, PAPER
from render.pegging import STRIP_HEIGHT, draw_last_cards
from render.scene import Box, Scene
from render.seats import Names
from render.text import CALL, LABEL, NAME, NOTE, Style, width_of, write

ROW_GAP = 6
TALL_ROW = SMALL.height + 16
SHORT_ROW = TILE.height + 14
_FACE_UP = LARGE.height + 104
_LEAST_ROW_BESIDE_STRIP = CHIP.height + 6
CLAIM_HEIGHT = _FACE_UP + ROW_GAP + TALL_ROW
_TOTAL = Style(48, 800, GOLD)


def shows_height(view: PublicView) -> int:
    """The room that the shows and the last cards take when nothing limits them."""
    row = TALL_ROW if view.rules.seats == 2 else SHORT_ROW
    return len(view.shows) * (row + ROW_GAP) + STRIP_HEIGHT


def draw_shows(scene: Scene, view: PublicView, names: Names, box: Box) -> None:
    shows, top = view.shows, box.y
    strip = STRIP_HEIGHT + ROW_GAP
    roomy = box.height - strip >= len(shows) * (_LEAST_ROW_BESIDE_STRIP + ROW_GAP) - ROW_GAP
    if roomy and any(isinstance(event, Played) for event in view.recent):
        draw_last_cards(scene, view, box._replace(height=STRIP_HEIGHT))
        top += strip
    pitch = min((box.bottom + ROW_GAP - top) // len(shows), TALL_ROW + ROW_GAP)
    gap = ROW_GAP if pitch >= _LEAST_ROW_BESIDE_STRIP + ROW_GAP else 2
    for row, shown in enumerate(shows):
        draw_show(scene, view, names, shown, Box.across(top + row * pitch, pitch - gap))


def draw_show(scene: Scene, view: PublicView, names: Names, shown: Shown, box: Box) -> None:
    """One counted hand, with the largest cards that the row has room for."""
    show = shown.show
    size = next((size for size in (SMALL, TILE) if box.height >= size.height + 8), CHIP)
    panel(scene, box, radius=12)
    step = 50 if size is SMALL else size.width + 2
    y = box.middle - size.height // 2
    x = lay_hand(scene, show.cards, show.starter, size, box.x + 8, y, step) + 16
    total = _TOTAL if show.points else _TOTAL.inked(MUTED)
    right = box.right - 16
    right -= write(scene, str(show.points), right, box.middle, total, "right") + 12
    lines = _itemised(words.items(show), right - x, 2 if size is SMALL else 1)
    leading = 26 if size is CHIP else 34
    y = box.middle - leading * len(lines) // 2
    scene.centre(mark(view.rules, shown.seat, 20), x + 10, y)
    note = "crib" if show.crib else ""
    if shown.claim is not None:
        note = f"{note} claimed {shown.claim}".strip()
    room = right - x - 28 - (width_of(note, NOTE) + 10 if note else 0)
    after = x + 38 + write(scene, names[shown.seat], x + 28, y, LABEL, room=room)
    write(scene, note, after, y, NOTE.inked(GOLD))
    for number, line in enumerate(lines, 1):
        write(scene, line, x, y + number * leading, NOTE, room=right - x)


def draw_claim(scene: Scene, view: PublicView, names: Names, hand: FaceUp, box: Box) -> None:
    """The hand to be counted, which is never totalled here, under the last true count."""
    assert view.starter is not None
    before = Box.across(box.y, TALL_ROW if view.shows else STRIP_HEIGHT)
    if view.shows:
        draw_show(scene, view, names, view.shows[-1], before)
    else:
        draw_last_cards(scene, view, before)
    box = Box.across(before.bottom + ROW_GAP, box.bottom - before.bottom - ROW_GAP)
    panel(scene, box)
    left, y = box.centre - 322, box.middle - _FACE_UP // 2 + 34
    said = "How many?" if hand.claim is None else f"Claimed {hand.claim}"
    room = 590 - write(scene, said, box.centre + 322, y, CALL, "right")
    scene.centre(mark(view.rules, hand.seat), left + 14, y)
    owner = f"{words.short(names[hand.seat])}’s {'crib' if hand.crib else 'hand'}"
    write(scene, owner, left + 36, y, NAME.inked(PAPER), room=room)
    draw_large_hand(scene, hand.cards, view.starter, y + 28)


def draw_large_hand(scene: Scene, cards: Cards, starter: Card, top: int) -> None:
    right = lay_hand(scene, cards, starter, LARGE, 78, top, LARGE.width + 8)
    write(scene, "Starter", right - LARGE.width // 2, top + LARGE.height + 21, NOTE, "centre")


def lay_hand(
    scene: Scene, cards: Cards, starter: Card, size: Size, x: int, y: int, step: int
) -> int:
    """Four cards, and the starter a little apart. Returns the right edge."""
    for place, card in enumerate(cards):
        scene.put(face(card, size), x + place * step, y)
    x += (len(cards) - 1) * step + size.width + (30 if size is LARGE else 12)
    scene.put(face(starter, size), x, y)
    return x + size.width


def _itemised(items: Sequence[tuple[str, int]], room: int, most_lines: int) -> list[str]:
    phrases = [f"{word} {points}" for word, points in items]
    line = " · ".join(phrases) or "No points"
    if width_of(line, NOTE) <= room:
        return [line]
    if most_lines == 1:
        return [line.replace("Fifteens ", "15s: ").replace(" · ", ", ")]
    half = len(phrases) // 2
    return [" · ".join(phrases[:half]), " · ".join(phrases[half:])]
