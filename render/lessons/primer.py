"""Pictures that teach: a deal step by step, what scores, and the points in a deal's pegging."""

from collections.abc import Sequence
from typing import NamedTuple

from engine.calls import name_of
from engine.cards import Cards, parse_cards
from engine.events import Event, Played, TookGo, Turned
from engine.scoring import Show, score_hand
from render.art.cards import CHIP, LARGE, TILE, Look, back, face
from render.art.felt import panel
from render.canvas.palette import GOLD, INK, MUTED
from render.canvas.raster import png
from render.canvas.scene import MARGIN, TALLEST, WIDTH, Box, Scene
from render.canvas.text import NAME, TITLE, TextStyle, write
from render.lessons.count import count_scene
from render.names import Names, seat_names

_TOP = 72
_PAD = 12
_MOST_CARDS = 6  # side by side; any more overlap
_BANNER = TextStyle(72, 800, GOLD)
_POINTS = TextStyle(44, 800, GOLD)
_HEADING = TextStyle(32, 800, NAME.ink)
_DETAIL = TextStyle(28, 500, MUTED)


class _Score(NamedTuple):
    cards: Cards
    name: str
    detail: str
    points: int


_SCORES = (
    ("7H 8S", "Fifteen", "Any cards that add to 15", 2),
    ("QD QC", "Pair", "Two of the same rank", 2),
    ("3C 4H 5S", "Run", "Three or more in a row, 1 each", 3),
    ("2D 6D 9D KD", "Flush", "Four of one suit in your hand", 4),
    ("JH 4H", "His nobs", "The jack of the starter’s suit", 1),
)
_PEGGING = (
    ("9C 6D", "Fifteen", "You bring the count to 15", 2),
    ("8H 8S", "Pair", "You match the last card", 2),
    ("8H 8S 8D", "Pair royal", "A third. A fourth scores 12", 6),
    ("2S 4H 3C", "Run", "In any order, 1 a card", 3),
    ("KC QH 7S 4D", "Thirty-one", "You bring the count to 31", 2),
    ("KC QH 9S", "Go", "Nobody can play after you", 1),
)
_STEPS = (
    ("Throw", "Keep four, two to the crib"),
    ("Starter", "One card, for every hand"),
    ("Pegging", "Take turns, adding up to 31"),
    ("The show", "Count each hand and the crib"),
)


def hello_picture() -> bytes:
    """The best hand in the game, under its name."""
    scene, cards = Scene(), parse_cards("5H 5C 5S JD 5D")
    write(scene, "Cribbage", WIDTH // 2, 62, _BANNER, "centre")
    step = LARGE.width + 14
    left = (WIDTH - 4 * step - LARGE.width) // 2
    for place, (card, drop) in enumerate(zip(cards, (24, 8, 0, 8, 24), strict=True)):
        scene.put(face(card, LARGE), left + place * step, 130 + drop)
    scene.height = 130 + 24 + LARGE.height + 32
    return png(scene)


def scoring_picture() -> bytes:
    return png(_ledger("What scores", _examples(_SCORES)))


def pegging_picture() -> bytes:
    return png(_ledger("What scores in pegging", _examples(_PEGGING)))


def deal_picture() -> bytes:
    return png(deal_scene())


def explained_picture(show: Show, owner: str, claim: int | None) -> bytes:
    return png(count_scene(show, owner, claim))


def pegged_picture(events: tuple[Event, ...], names: Names) -> bytes:
    return png(pegged_scene(events, names))


def pegged_scene(events: Sequence[Event], names: Names) -> Scene:
    """Each score in one deal's pegging, beside the cards that made it."""
    names, scores = seat_names(names, len(names)), []
    pile: Cards = ()
    for event in events:
        who = names[event.seat]
        if isinstance(event, Turned) and event.points:
            scores.append(_Score((event.card,), "His heels", who, event.points))
        elif isinstance(event, Played):
            pile = (event.card,) if event.leads else (*pile, event.card)
            for found in event.combinations:
                cards = pile[-len(found.cards) :]
                scores.append(_Score(cards, name_of(found).capitalize(), who, found.points))
        elif isinstance(event, TookGo):
            scores.append(_Score(pile[-1:], "Last card" if event.last_card else "Go", who, 1))
    return _ledger("The pegging", scores)


def deal_scene() -> Scene:
    """The four steps of a deal, followed with one hand."""
    scene, step = Scene(), TILE.width + 3
    kept, (starter,) = parse_cards("4C 5H 6S JD"), parse_cards("5D")
    write(scene, "Each deal", MARGIN + _PAD, 38, TITLE)
    rows = [Box.across(_TOP + number * 108, 102) for number in range(len(_STEPS))]
    for number, (box, (name, detail)) in enumerate(zip(rows, _STEPS, strict=True), 1):
        panel(scene, box, radius=12)
        disc = Box(box.x + _PAD, box.y + 12, 38, 38)
        panel(scene, disc, GOLD, radius=19)
        write(scene, str(number), disc.centre, disc.middle, NAME.inked(INK), "centre")
        write(scene, name, disc.right + 10, disc.middle, _HEADING)
        write(scene, detail, disc.x, box.y + 76, _DETAIL, room=392)
    throw, cut, pegging, show = rows
    left = WIDTH - MARGIN - 6 * step - 16

    def lay(cards: Cards, box: Box) -> None:
        for place, card in enumerate(cards):
            scene.put(face(card, TILE), left + place * step, box.y + 14)

    lay(kept, throw)
    for place in (4, 5):
        scene.put(back(TILE), left + place * step + 10, throw.y + 14)
    scene.put(back(TILE), left, cut.y + 14)
    scene.put(face(starter, TILE, Look.GILT), left + step, cut.y + 14)
    lay(parse_cards("9H 6S"), pegging)
    write(scene, "15 for 2", pegging.right - 16, pegging.middle, _POINTS, "right")
    lay(kept, show)
    scene.put(face(starter, TILE, Look.GILT), left + 4 * step + 4, show.y + 14)
    write(scene, str(score_hand(kept, starter)), show.right - 10, show.middle, _POINTS, "right")
    scene.height = show.bottom + MARGIN
    return scene


def _examples(rows: Sequence[tuple[str, str, str, int]]) -> list[_Score]:
    return [_Score(parse_cards(row[0]), *row[1:]) for row in rows]


def _ledger(title: str, scores: Sequence[_Score]) -> Scene:
    scene = Scene()
    write(scene, title, MARGIN + _PAD, 38, TITLE)
    roomy = len(scores) * (TILE.height + 20) <= TALLEST - _TOP - MARGIN
    size, pitch = (TILE, TILE.height + 20) if roomy else (CHIP, CHIP.height + 10)
    most = min(max((len(score.cards) for score in scores), default=1), _MOST_CARDS)
    words_at = MARGIN + 2 * _PAD + most * (size.width + 3)
    for number, score in enumerate(scores):
        box = Box.across(_TOP + number * pitch, pitch - 4)
        panel(scene, box, radius=12)
        spread = words_at - box.x - 2 * _PAD - size.width
        step = min(size.width + 3, spread // max(len(score.cards) - 1, 1))
        for place, card in enumerate(score.cards):
            scene.put(face(card, size), box.x + _PAD + place * step, box.middle - size.height // 2)
        right = box.right - 16
        room = right - write(scene, str(score.points), right, box.middle, _POINTS, "right")
        room -= words_at + 10
        if roomy:
            write(scene, score.name, words_at, box.middle - 19, _HEADING, room=room)
            write(scene, score.detail, words_at, box.middle + 19, _DETAIL, room=room)
        else:
            used = write(scene, score.name, words_at, box.middle, NAME, room=room - 130) + 12
            write(scene, score.detail, words_at + used, box.middle, _DETAIL, room=room - used)
    scene.height = _TOP + len(scores) * pitch + MARGIN - 4
    return scene
