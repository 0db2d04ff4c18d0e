"""One hand, counted combination by combination."""

from engine.calls import name_of
from engine.scoring import Show
from render.art.cards import CHIP, LARGE, face
from render.art.felt import panel
from render.palette import GOLD
from render.scene import GAP, MARGIN, WIDTH, Box, Scene
from render.shows import draw_large_hand
from render.text import CALL, LABEL, NOTE, TITLE, Style, write

_ROW = 66
_TOTAL = Style(72, 800, GOLD)


def count_scene(show: Show) -> Scene:
    scene = Scene()
    write(scene, "The crib" if show.crib else "The hand", 78, 52, TITLE)
    x = WIDTH - 78
    x -= write(scene, "point" if show.points == 1 else "points", x, 68, NOTE, "right") + 10
    write(scene, str(show.points), x, 50, _TOTAL, "right")
    draw_large_hand(scene, show.cards, show.starter, 98)
    top = 98 + LARGE.height + 46
    found = show.combinations
    columns = 2 if len(found) > 4 else 1
    rows = max(-(-len(found) // columns), 1)
    width = (WIDTH - 2 * MARGIN + GAP) // columns - GAP
    for number, combination in enumerate(found):
        column, row = divmod(number, rows)
        box = Box(MARGIN + column * (width + GAP), top + row * (_ROW + 6), width, _ROW)
        panel(scene, box, radius=12)
        step = CHIP.width + 3 if columns == 1 or len(combination.cards) < 4 else CHIP.width - 8
        for place, card in enumerate(combination.cards):
            scene.put(face(card, CHIP), box.x + 8 + place * step, box.y + 7)
        left = box.x + 16 + (len(combination.cards) - 1) * step + CHIP.width
        right = box.right - 16
        right -= write(scene, str(combination.points), right, box.middle, CALL, "right") + 14
        name = name_of(combination) if columns == 1 else combination.kind.value
        name = "pairs" if name == "pair" and combination.points > 2 else name
        write(scene, name.capitalize(), right, box.middle, LABEL, "right", right - left)
    if not found:
        box = Box.across(top, _ROW)
        panel(scene, box, radius=12)
        write(scene, "Nothing: the hand they call nineteen", box.centre, box.middle, NOTE, "centre")
    scene.height = top + rows * (_ROW + 6) - 6 + MARGIN
    return scene
