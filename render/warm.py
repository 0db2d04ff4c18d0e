"""Drawing the commonest sprites before anybody is waiting for them."""

from engine.cards import DECK
from engine.rules import Rules
from render.art import wood
from render.art.cards import LARGE, MEDIUM, SMALL, TILE, Look, face
from render.art.felt import panel
from render.raster import png
from render.scene import WIDTH, Box, Scene
from render.track import STREETS, Track


def warm_up() -> None:
    """Prepare the two-player board and the deck. Everything else is drawn when first needed."""
    scene, track = Scene(), Track.of(Rules())
    scene.put(wood.board(track), 0, 0)
    for side in range(track.sides):
        for street in range(STREETS):
            scene.put(wood.straight(track, side, street), 0, 0)
    # A sprite is kept for the colour it lies on, so each card goes where a game would put it.
    well = Box(WIDTH // 2, track.height + 20, WIDTH // 2, LARGE.height + 20)
    panel(scene, well)
    for card in DECK:
        scene.put(face(card, LARGE), 0, well.y)
        scene.put(face(card, MEDIUM, Look.GILT), LARGE.width, well.y)
        for place, size in enumerate((MEDIUM, SMALL, TILE)):
            scene.put(face(card, size), well.x + place * LARGE.width, well.y)
    scene.height = well.bottom
    png(scene)
