"""The board with its pegs in."""

from engine.views import PublicView
from render.art import wood
from render.art.pegs import peg
from render.art.track import BOARD_WIDTH, Track
from render.canvas.scene import MARGIN, Scene


def draw_board(scene: Scene, view: PublicView, top: int) -> int:
    """Returns the bottom edge."""
    track = Track.of(view.rules)
    board = wood.board(track)
    scene.put(board, MARGIN, top)
    for side, score in enumerate(view.scores):
        _stain(scene, track, side, score, top)
    for front, holes in ((False, view.back_pegs), (True, view.scores)):
        for side, hole in enumerate(holes):
            # Until a side first scores, its back peg waits just behind the front one.
            x, y = track.hole(side, hole if front else min(hole, view.scores[side] - 1))
            scene.centre(peg(side, front), MARGIN + x, top + y)
    return top + board.height


def _stain(scene: Scene, track: Track, side: int, score: int, top: int) -> None:
    """Colour the lane as far as the front peg, so that the race can be read at a glance."""
    left, right = track.ends
    reached = track.street_of(score)
    for street in range(reached + 1):
        y = top + track.lane_y(side, street) - wood.BAND // 2
        columns = None
        if street == reached:
            x = track.hole(side, score)[0]
            columns = (x, BOARD_WIDTH) if street % 2 else (0, x)
        else:
            turn = wood.turn(track, side, street)
            scene.put(turn, MARGIN + (left - turn.width if street % 2 else right), y)
        scene.put(wood.straight(track, side, street), MARGIN, y, columns)
