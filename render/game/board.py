"""The board with its pegs in."""

from collections.abc import Sequence

from engine.views import PublicView
from render.art import wood
from render.art.pegs import peg
from render.art.track import BOARD_WIDTH, Track
from render.canvas.scene import MARGIN, Scene


def draw_board(
    scene: Scene, view: PublicView, top: int, stops: Sequence[Sequence[int]] = ()
) -> int:
    """Returns the bottom edge.

    `stops` lists the holes at which each side's peg has lately stood, ending with its score. The
    stretch between them is lit, and each gets a back peg.
    """
    track = Track.of(view.rules)
    board = wood.board(track)
    scene.put(board, MARGIN, top)
    for side, score in enumerate(view.scores):
        _stain(scene, track, side, score, top)
        if stops and stops[side][0] < score:
            _stain(scene, track, side, score, top, lit_from=stops[side][0])
    for side, score in enumerate(view.scores):
        # Until a side first scores, its back peg waits just behind the front one.
        for hole in (stops and stops[side][:-1]) or [min(view.back_pegs[side], score - 1)]:
            x, y = track.hole(side, hole)
            scene.centre(peg(side, front=False), MARGIN + x, top + y)
    for side, score in enumerate(view.scores):
        x, y = track.hole(side, score)
        scene.centre(peg(side, front=True), MARGIN + x, top + y)
    return top + board.height


def _stain(
    scene: Scene, track: Track, side: int, score: int, top: int, lit_from: int | None = None
) -> None:
    """Colour the lane as far as the front peg, so that the race can be read at a glance."""
    left, right = track.ends
    first, reached = track.street_of(lit_from or 0), track.street_of(score)
    for street in range(first, reached + 1):
        y = top + track.lane_y(side, street) - wood.BAND // 2
        start, end = (BOARD_WIDTH, 0) if street % 2 else (0, BOARD_WIDTH)
        if street == first and lit_from is not None:
            start = track.hole(side, lit_from)[0]
        if street == reached:
            end = track.hole(side, score)[0]
        else:
            turn = wood.turn(track, side, street, lit_from is not None)
            scene.put(turn, MARGIN + (left - turn.width if street % 2 else right), y)
        columns = None if abs(end - start) == BOARD_WIDTH else (min(start, end), max(start, end))
        scene.put(wood.straight(track, side, street, lit_from is not None), MARGIN, y, columns)
