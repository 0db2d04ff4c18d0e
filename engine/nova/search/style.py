"""How the opponent likes to peg, learned from the deals that have been played out."""

from functools import lru_cache
from typing import NamedTuple

import numpy as np

from engine.nova.search import equilibrium
from engine.nova.search.belief import turns_taken
from engine.nova.search.ranks import Floats, number
from engine.nova.search.tables import SOLVED_SHARES, NovaTables
from engine.views import Pegging, SeatView

# The share of cards put down to whim, so that one odd card never rules a style out.
_WHIM = 0.03
# Solved play forgets earlier cards. Trusted further than this, it leads her to count on that.
MOST_SOLVED = 0.6


class OpponentStyle(NamedTuple):
    """What she makes of an opponent."""

    style: Floats
    solved_share: float


def facing(tables: NovaTables, view: SeatView) -> NovaTables:
    return tables.against(*read_style(tables, view.public.pegged_before, 1 - view.seat))


@lru_cache(maxsize=256)
def read_style(tables: NovaTables, deals: tuple[Pegging, ...], seat: int) -> OpponentStyle:
    """The mean of all styles and shares, each weighted by how well it explains the seat's cards."""
    chances = np.ones((len(SOLVED_SHARES), len(tables.styles)))
    for deal in deals:
        chances *= _chance_of(tables, deal, seat)
    # A style counts for as much as it is played by.
    style = np.average(tables.styles, 0, (1 - SOLVED_SHARES) @ chances)
    share = float(np.average(SOLVED_SHARES, weights=chances.sum(1)))
    return OpponentStyle(style, min(share, MOST_SOLVED))


# Enough for both seats of the game under review, since each answer is 160 KB.
@lru_cache(maxsize=20)
def _chance_of(tables: NovaTables, deal: Pegging, seat: int) -> Floats:
    """[solved share, style]: the chance of pegging the deal as the seat did."""
    shares = SOLVED_SHARES[:, None]
    chances = np.ones((len(shares), len(tables.styles)))
    for pile, replies, hand in turns_taken(tables, deal, seat):
        ranks = [rank for rank in hand if tables.fits[pile, rank]]
        if len(set(ranks)) == 1:
            continue
        liking = tables.traits(np.array(pile), np.array(ranks)) @ tables.styles.T
        liking = np.exp(liking - liking.max(0))
        parts = equilibrium.parts(pile, len(hand), replies)[hand[0], number(hand[1:])]
        solved = parts / equilibrium.PARTS / hand.count(hand[0])
        meant = (1 - shares) * (liking[0] / liking.sum(0)) + shares * solved
        chances *= (1 - _WHIM) * meant + _WHIM / len(ranks)
    return chances
