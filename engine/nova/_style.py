"""How the opponent likes to peg, learned from the deals that have been played out."""

from collections.abc import Iterator
from functools import lru_cache

import numpy as np

from engine.nova._ranks import Floats, rank_of
from engine.nova._tables import Tables
from engine.views import Pegging, SeatView

# The share of cards put down to whim, so that one odd card never rules a style out.
_WHIM = 0.03


def facing(tables: Tables, view: SeatView) -> Tables:
    return tables.against(read_style(tables, view.public.pegged_before, 1 - view.seat))


@lru_cache(maxsize=256)
def read_style(tables: Tables, deals: tuple[Pegging, ...], seat: int) -> Floats:
    """The mean of all styles, each weighted by how well it explains the seat's cards."""
    chances = np.ones(len(tables.styles))
    for deal in deals:
        for pile, ranks in _choices(tables, deal, seat):
            liking = tables.traits(np.array(pile), np.array(ranks)) @ tables.styles.T
            liking = np.exp(liking - liking.max(0))
            chances *= (1 - _WHIM) * liking[0] / liking.sum(0) + _WHIM / len(ranks)
    return np.average(tables.styles, 0, chances)


def _choices(tables: Tables, deal: Pegging, seat: int) -> Iterator[tuple[int, list[int]]]:
    """At each of the seat's real choices: the pile, and the ranks that fitted, played one first."""
    hand, pile = [rank_of(card) for player, card in deal if player == seat], 0
    for player, card in deal:
        rank = rank_of(card)
        if not tables.fits[pile, rank]:
            pile = 0
        if player == seat:
            ranks = [held for held in hand if tables.fits[pile, held]]
            if len(set(ranks)) > 1:
                yield pile, ranks
            del hand[0]
        pile = int(tables.after[pile, rank])
