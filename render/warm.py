"""Drawing the commonest sprites before anybody is waiting for them."""

from engine.cards import DECK
from engine.rules import Rules
from render.art import wood
from render.art.cards import LARGE, MEDIUM, SMALL, face
from render.art.felt import panel
from render.raster import compose
from render.scene import Box, Scene
from render.track import STREETS, Track


def warm_up() -> None:
    """Prepare the two-player board and the deck. Everything else is drawn when first needed."""
    scene, track = Scene(), Track.of(Rules())
    scene.height = 400
    scene.put(wood.board(track), 0, 0)
    for side in range(track.sides):
        for street in range(STREETS):
            scene.put(wood.straight(track, side, street), 0, track.lane_y(side, street))
    panel(scene, Box(400, 0, 400, 400))
    for card in DECK:
        for size, x in ((LARGE, 0), (MEDIUM, 200), (MEDIUM, 420), (SMALL, 600)):
            scene.put(face(card, size), x, 220)
    compose(scene)
