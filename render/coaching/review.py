"""The coach's pictures: a game's chances, and every way to throw."""

from collections.abc import Sequence
from itertools import groupby, pairwise
from math import dist

from engine.nova.advice import Review, SeatReview, ThrowValue
from engine.rules import Rules
from render.art.cards import CHIP, face
from render.art.felt import panel
from render.art.pegs import mark
from render.canvas.palette import GOLD, INK, PAPER, PINK, RAISED, SIDES, WELL
from render.canvas.raster import png
from render.canvas.scene import GAP, MARGIN, WIDTH, Box, Scene
from render.canvas.text import CALL, LABEL, NAME, NOTE, TITLE, TextStyle, clipped, write
from render.coaching.chart import draw_chart, place_on_chart
from render.names import Names, seat_names

_TWO_PLAYERS = Rules()
_ACCURACY = TextStyle(52, 800, PAPER)
_NUMBER = TextStyle(28, 800, INK)
_PLATE = 172
_DOT, _FLAG = 11, 23
_NUMBERED = 3
_LEGEND_NAME = 150
_THROW_ROW = 58


def seat_review_picture(review: Review, names: Names, seat: int) -> bytes:
    """A review with only one player's mistakes marked."""
    return png(review_scene(review, names, (seat,)))


def review_scene(review: Review, names: Names, marked: Sequence[int] = (0, 1)) -> Scene:
    scene, names = Scene(), seat_names(names, 2)
    write(scene, "Chance of winning", MARGIN + 8, 44, TITLE)
    box = Box.across(84, 420)
    panel(scene, box)
    plot = Box(box.x + 92, box.y + 48, box.width - 116, box.height - 138)
    chances, starts = review.chances or (0.5,), _deal_starts(review.deals)
    draw_chart(scene, chances, [start for _, start in starts], plot)
    for y, text in ((plot.y, "100%"), (plot.middle, "50%"), (plot.bottom, "100%")):
        write(scene, text, plot.x - 14, y, NOTE, "right")
    for seat, y in enumerate((plot.y - 24, plot.bottom + 26)):
        scene.centre(mark(_TWO_PLAYERS, seat, 20), plot.x + 10, y)
        write(scene, names[seat], plot.x + 28, y, LABEL, room=plot.width - 28)
    write(scene, "Deal", plot.x - 14, box.bottom - 26, NOTE, "right")
    edges, free = [*(start for _, start in starts), len(chances) - 1], 0
    for (deal, _), (start, end) in zip(starts, pairwise(edges), strict=True):
        x = plot.x + plot.width * (start + end) // (2 * max(len(chances) - 1, 1))
        if x >= free:
            free = x + 10 + write(scene, str(deal), x, box.bottom - 26, NOTE, "centre")
    _mark_mistakes(scene, review, marked, names, plot)
    width = (box.width - GAP) // 2
    for seat, judged in enumerate(review.seats[:2]):
        plate = Box(box.x + seat * (width + GAP), box.bottom + GAP, width, _PLATE)
        _accuracy(scene, judged, seat, names[seat], plate)
    scene.height = box.bottom + GAP + _PLATE + MARGIN
    return scene


def _mark_mistakes(
    scene: Scene, review: Review, seats: Sequence[int], names: Names, plot: Box
) -> None:
    """A dot on the line for each, and a numbered flag for a player's costliest."""
    spots = [
        (number, place_on_chart(review.chances, mistake.when, plot))
        for seat in seats
        for number, mistake in enumerate(review.seats[seat].mistakes, 1)
        if mistake.when is not None
    ]
    if not spots:
        return
    whose = clipped(names[seats[0]], NOTE, _LEGEND_NAME)
    legend = f"{whose}’s mistakes" if len(seats) == 1 else "Mistakes"
    right = WIDTH - MARGIN - 8
    right -= write(scene, legend, right, 48, NOTE, "right")
    _dot(scene, right - 18, 48, _DOT)
    for _, (x, y) in spots:
        _dot(scene, x, y, _DOT)
    flags: list[tuple[int, int]] = []
    for number, (x, y) in spots if len(seats) == 1 else ():
        if number > _NUMBERED:
            break
        # Towards the middle of the chart, and further if another flag is in the way.
        step = 2 * _FLAG + 4 if y < plot.middle else -2 * _FLAG - 4
        at = y + step
        while any(dist((x, at), flag) < 2 * _FLAG + 2 for flag in flags):
            at += step
        flags.append((x, at))
        panel(scene, Box(x - 1, min(y, at), 3, abs(at - y)), PINK)
    for number, (x, y) in enumerate(flags, 1):
        _dot(scene, x, y, _FLAG)
        write(scene, str(number), x, y, _NUMBER, "centre")


def _dot(scene: Scene, x: int, y: int, radius: int) -> None:
    box = Box(x - radius, y - radius, 2 * radius, 2 * radius)
    panel(scene, box, PINK, INK, radius)


def _accuracy(scene: Scene, judged: SeatReview, seat: int, name: str, plate: Box) -> None:
    panel(scene, plate)
    right = plate.right - 16
    figure = write(scene, _percent(judged.accuracy), right, plate.y + 48, _ACCURACY, "right")
    scene.centre(mark(_TWO_PLAYERS, seat), plate.x + 28, plate.y + 30)
    write(scene, name, plate.x + 50, plate.y + 30, NAME, room=plate.width - 76 - figure)
    write(scene, "Accuracy", plate.x + 50, plate.y + 67, NOTE)
    parts = ("Throwing", judged.throwing), ("Pegging", judged.pegging)
    for row, (part, accuracy) in enumerate(parts):
        y = plate.y + 108 + 36 * row
        write(scene, part, plate.x + 16, y, NOTE)
        write(scene, _percent(accuracy), right, y, LABEL, "right")
        bar = Box(plate.x + 136, y - 7, plate.width - 232, 14)
        panel(scene, bar, RAISED)
        if accuracy:
            filled = max(round(bar.width * accuracy / 100), bar.height)
            panel(scene, bar._replace(width=filled), SIDES[seat])


def _percent(accuracy: float | None) -> str:
    return "–" if accuracy is None else f"{accuracy:.0f}%"


def _deal_starts(deals: Sequence[int]) -> list[tuple[int, int]]:
    """Each deal, and the point on the chart that it sets out from."""
    runs = groupby(range(len(deals)), deals.__getitem__)
    return [(deal, max(next(points) - 1, 0)) for deal, points in runs if deal]


def throws_scene(throws: Sequence[ThrowValue], own_crib: bool) -> Scene:
    scene = Scene()
    write(scene, f"Throwing to {'your' if own_crib else 'their'} crib", MARGIN + 8, 44, TITLE)
    write(scene, "Throw", 76, 100, NOTE)
    write(scene, "Keep", 200, 100, NOTE)
    for heading, x in (("Hand", 530), ("Crib", 644), ("Total", WIDTH - MARGIN - 16)):
        write(scene, heading, x, 100, NOTE, "right")
    y = 122
    for place, value in enumerate(sorted(throws, key=lambda value: -value.total), 1):
        box, best = Box.across(y, _THROW_ROW + 6 * (place == 1)), place == 1
        panel(scene, box, RAISED if best else WELL, GOLD if best else None, radius=12)
        write(scene, str(place), 46, box.middle, LABEL.inked(GOLD) if best else NOTE, "centre")
        for number, card in enumerate(value.throw):
            x = 76 + number * (CHIP.width + 3)
            scene.put(face(card, CHIP), x, box.middle - CHIP.height // 2)
        for number, card in enumerate(value.keep):
            write(scene, card.rank_name, 212 + 42 * number, box.middle, LABEL, "centre")
        if len({card.suit for card in value.keep}) == 1:
            write(scene, "flush", 368, box.middle, NOTE)
        figure = NOTE.inked(PAPER)
        write(scene, f"{value.hand:.2f}", 530, box.middle, figure, "right")
        write(scene, f"{value.crib:+.2f}".replace("-", "−"), 644, box.middle, figure, "right")
        total = f"{value.total:z.2f}".replace("-", "−")
        write(scene, total, box.right - 16, box.middle, CALL, "right")
        y = box.bottom + 4
    scene.height = y + MARGIN - 4
    return scene
