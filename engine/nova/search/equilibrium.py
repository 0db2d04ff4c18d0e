"""Pegging for points that is close to unbeatable. `scripts/nova_solver` makes the file.

A solved player goes by the pile, the ranks in hand, and how many cards could reply: the other
player's, or none once that player has said go.
"""

from functools import cache
from importlib.resources import files
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from engine.nova.search.ranks import Ints

FILE = "equilibrium.npz"
PARTS = 16  # chances are stored in sixteenths
CHOOSING = (2, 3, 4)  # the sizes of hand that leave a choice


class Solved(NamedTuple):
    """The solved play for one size of hand. Row 0 is blank, for a player who has said go."""

    rows: NDArray[np.int16]  # [cards that could reply, pile]
    parts: NDArray[np.uint8]  # [row, rank played, set left in hand]


def parts(piles: Ints | int, held: int, replies: Ints | int) -> NDArray[np.uint8]:
    """[..., rank, set left]: out of `PARTS`, how often the rank is played from that hand."""
    solved = load()[held]
    found: NDArray[np.uint8] = solved.parts[solved.rows[replies, piles]]
    return found


@cache
def load() -> dict[int, Solved]:
    with files(__package__).joinpath(FILE).open("rb") as file, np.load(file) as stored:
        return {held: Solved(stored[f"rows{held}"], stored[f"parts{held}"]) for held in CHOOSING}
