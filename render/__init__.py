"""Views in, PNG bytes out. Every function is deterministic and may be called from any thread.

`names` are display names by seat, exactly as users wrote them, and `caption` is a short line of
the bot's own.
"""

from collections.abc import Sequence

from engine.nova.advice import Review, ThrowValue
from engine.scoring import Show
from engine.views import PublicView, SeatView
from render.art.pegs import SEAT_MARKS
from render.canvas.raster import png
from render.coaching.review import review_scene, throws_scene
from render.game.result import result_scene
from render.game.table import hand_scene, table_scene
from render.game.warm import warm_up
from render.lessons.count import count_scene
from render.stats.leaderboard import Leaderboard, Row, leaderboard_scene

__all__ = [
    "SEAT_MARKS",
    "Leaderboard",
    "Row",
    "count_picture",
    "hand_picture",
    "leaderboard_picture",
    "result_picture",
    "review_picture",
    "table_picture",
    "throws_picture",
    "warm_up",
]


def table_picture(view: PublicView, names: tuple[str, ...], caption: str = "") -> bytes:
    """The public table, in any phase. Between deals it is the last deal's show."""
    return png(table_scene(view, names, caption))


def hand_picture(
    view: SeatView, names: tuple[str, ...], caption: str = "", primer: bool = False
) -> bytes:
    """The table and the seat's cards. Its size never changes during a game.

    With `primer`, it shows a beginner what scores, before a throw or the seat's first card.
    """
    return png(hand_scene(view, names, caption, primer))


def result_picture(view: PublicView, names: tuple[str, ...], caption: str = "") -> bytes:
    """The winner of a game that is over, any skunks, and the play or count that ended it."""
    return png(result_scene(view, names, caption))


def count_picture(show: Show) -> bytes:
    """One hand, itemised."""
    return png(count_scene(show))


def leaderboard_picture(board: Leaderboard) -> bytes:
    """One page of standings."""
    return png(leaderboard_scene(board))


def review_picture(review: Review, names: tuple[str, ...]) -> bytes:
    """The chance of winning through a two-player game, and each player's accuracy."""
    return png(review_scene(review, names))


def throws_picture(throws: Sequence[ThrowValue], own_crib: bool) -> bytes:
    """Every throw from a hand, best first."""
    return png(throws_scene(throws, own_crib))
