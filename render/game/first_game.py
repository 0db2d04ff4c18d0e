"""What a beginner's first hands have in their pictures: card values, and what scores."""

from engine.cards import parse_cards
from render.art.cards import CHIP, back, face
from render.art.felt import panel
from render.canvas.palette import GOLD, PAPER
from render.canvas.scene import Box, Scene
from render.canvas.text import NAME, TextStyle, width_of, write

PEGGING_KEY_WIDTH = 290

_GAP = 4
_POINTS = TextStyle(36, 800, GOLD)
_DETAIL = TextStyle(26, 500, PAPER)
# The cards to draw, what they score, and why.
_EXAMPLES = (
    ("7H 8S", "2", "Adding to 15"),
    ("QD QC", "2", "A pair"),
    ("3C 4H 5S", "3", "A run, 1 a card"),
    ("2D 6D 9D KD", "4", "Four of a suit"),
)
_IN_PEGGING = (
    ("Make 15 or 31", "2"),
    ("Pair the last card", "2"),
    ("A run of 3 or more", "3+"),
    ("Last to play", "1"),
)


def draw_what_scores(scene: Scene, box: Box) -> None:
    """Six cells: the values of the cards, the four ways for them to score, and the crib."""
    width, height = (box.width + _GAP) // 3, (box.height + _GAP) // 2
    values, *scores, crib = (
        Box(box.x + column * width, box.y + row * height, width - _GAP, height - _GAP)
        for row in range(2)
        for column in range(3)
    )
    _cell(scene, values, "AH JS QD KC", "", "A is 1, J Q K are 10")
    for cell, example in zip(scores, _EXAMPLES, strict=True):
        _cell(scene, cell, *example)
    _cell(scene, crib, "", "", "Dealer’s extra hand")
    for place in range(2):
        scene.put(back(CHIP), crib.centre - 92 + place * (CHIP.width + 2), crib.y + 16)
    write(scene, "Crib", crib.centre + 18, crib.y + 16 + CHIP.height // 2, _POINTS)


def draw_pegging_key(scene: Scene, box: Box) -> None:
    """What scores in pegging, as a short list beside the first cards."""
    for number, (deed, points) in enumerate(_IN_PEGGING):
        y = box.y + 20 + number * 38
        write(scene, points, box.right - 38, y, NAME.inked(GOLD))
        write(scene, deed, box.right - 50, y, _DETAIL, "right")


def _cell(scene: Scene, box: Box, typed: str, points: str, why: str) -> None:
    panel(scene, box, radius=12)
    cards, step = parse_cards(typed) if typed else (), CHIP.width + 2
    beside = width_of(points, _POINTS) + 8 if points else 0
    x, top = box.centre - (len(cards) * step + beside) // 2, box.y + 16
    for card in cards:
        scene.put(face(card, CHIP), x, top)
        x += step
    write(scene, points, x + 8, top + CHIP.height // 2, _POINTS)
    write(scene, why, box.centre, box.bottom - 28, _DETAIL, "centre", box.width - 8)
