"""One hand, counted: each combination on a row, under the cards that make it."""

from engine.calls import name_of
from engine.cards import Cards
from engine.scoring import Combination, Kind, Show
from render.art.cards import CHIP, SMALL, Look, face
from render.art.felt import panel
from render.canvas.palette import GOLD, PINK, RAISED
from render.canvas.scene import MARGIN, WIDTH, Box, Scene
from render.canvas.text import CALL, NAME, NOTE, TITLE, TextStyle, clipped, write
from render.names import drawn_name

_ROW = CHIP.height + 6
_PITCH = _ROW + 4
_COLUMN = SMALL.width + 6
_LEFT = MARGIN + 10
_STARTER_GAP = 12
_CARDS_END = _LEFT + 5 * _COLUMN + _STARTER_GAP
_RIGHT = WIDTH - MARGIN - 16
_OWNER_ROOM = 170
_TOTAL = TextStyle(72, 800, GOLD)
_POINTS = TextStyle(36, 800, GOLD)


def count_scene(show: Show, owner: str | None = None, claim: int | None = None) -> Scene:
    """`owner` is a display name, and `claim` what they made it."""
    scene, cards = Scene(), (*show.cards, show.starter)
    what = "crib" if show.crib else "hand"
    title = f"The {what}"
    if owner is not None:
        title = f"{clipped(drawn_name(owner, 1), NAME, _OWNER_ROOM)}’s {what}"
    columns = [_LEFT + place * _COLUMN for place in range(4)]
    columns.append(_LEFT + 4 * _COLUMN + _STARTER_GAP)
    write(scene, title, _LEFT, 40, TITLE, room=columns[-1] - _LEFT - 12)
    write(scene, "Starter", columns[-1] + SMALL.width // 2, 50, NOTE, "centre")
    for card, x in zip(cards, columns, strict=True):
        scene.put(face(card, SMALL, Look.GILT if card == show.starter else Look.PLAIN), x, 72)
    _tally(scene, show.points, claim)
    top = 72 + SMALL.height + 10
    for combination in show.combinations:
        box = Box.across(top, _ROW)
        panel(scene, box, radius=12)
        for card, x in zip(cards, columns, strict=True):
            if card in combination.cards:
                scene.put(face(card, CHIP), x + (SMALL.width - CHIP.width) // 2, top + 3)
            else:
                panel(scene, Box(x + SMALL.width // 2 - 4, box.middle - 4, 8, 8), RAISED)
        right = _RIGHT - write(scene, str(combination.points), _RIGHT, box.middle, _POINTS, "right")
        write(
            scene,
            _named(combination, cards),
            _CARDS_END,
            box.middle,
            NAME,
            room=right - _CARDS_END - 10,
        )
        top += _PITCH
    if not show.combinations:
        box = Box.across(top, _ROW)
        panel(scene, box, radius=12)
        write(scene, "Nothing: the hand they call nineteen", box.centre, box.middle, NOTE, "centre")
        top += _PITCH
    scene.height = top + MARGIN - 4
    return scene


def _tally(scene: Scene, points: int, claim: int | None) -> None:
    x = (_CARDS_END + WIDTH - MARGIN) // 2
    write(scene, str(points), x, 76, _TOTAL, "centre")
    write(scene, "point" if points == 1 else "points", x, 126, NOTE, "centre")
    if claim is None:
        return
    if claim == points:
        write(scene, "Counted exactly", x, 164, CALL, "centre")
    else:
        said = f"Claimed {claim}" + (f", missed {points - claim}" if claim < points else "")
        write(scene, said, x, 164, CALL.inked(PINK), "centre", WIDTH - MARGIN - _CARDS_END)


def _named(combination: Combination, in_order: Cards) -> str:
    """A fifteen is its sum, `7 + 8 = 15`, which shows a beginner what each card is worth."""
    if combination.kind is Kind.FIFTEEN:
        return "+".join(str(card.value) for card in in_order if card in combination.cards) + " = 15"
    return name_of(combination).capitalize()
