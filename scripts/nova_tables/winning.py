"""The chance of winning from every pair of scores, working back from the finish."""

from collections.abc import Sequence

import numpy as np

from engine.nova.search.ranks import Floats
from engine.nova.search.tables import MOST_PEGGED, PONE
from engine.nova.search.tree import SPAN
from engine.nova.search.winning import HEELS
from scripts.nova_tables.pegging import Pegged

_TARGET = 121


def pegging_odds(deals: Sequence[Pegged]) -> tuple[Floats, Floats]:
    """[pone's points, dealer's points] chances, and `NovaTables.first_out`."""
    totals, first = np.zeros((SPAN, SPAN)), np.zeros((SPAN, SPAN))
    both = np.zeros((SPAN, SPAN))
    for deal in deals:
        pegged = [0, 0]
        reached = np.full((2, SPAN), np.inf)  # when each role had pegged so many
        for moment, (role, points) in enumerate(deal.scored):
            reached[role, pegged[role] + 1 : pegged[role] + points + 1] = moment
            pegged[role] += points
        totals[tuple(pegged)] += 1
        out = np.isfinite(reached[PONE, :, None] + reached[1 - PONE])
        both += out
        first += out & (reached[PONE, :, None] < reached[1 - PONE])
    # Races too long to have come up go by who needs less.
    needs = np.arange(SPAN) + 0.5
    guess = needs / (needs[:, None] + needs)
    first_out = (first + 2 * guess) / (both + 2)
    return totals / len(deals), first_out[: MOST_PEGGED + 1, : MOST_PEGGED + 1]


def pone_wins(pegging: Floats, first_out: Floats, shows: Floats) -> Floats:
    """`NovaTables.pone_wins`, scoring each deal in order: heels, pegging, pone's hand, the rest."""
    size = _TARGET + 1
    wins = np.zeros((size, size))
    wins[:, 0], wins[0] = 0, 1
    # The pone's chance once the show is over, and just before it with and without heels.
    shown = wins.copy()
    pegged = np.zeros((2, size, size))
    heels_chance = shows.sum((1, 2))
    rows, cols = np.arange(shows.shape[1])[:, None], np.arange(shows.shape[2])

    def from_pegging(heels: int, pone: int, dealer: int) -> float:
        if dealer <= 0:
            return 0
        first = first_out[min(pone, MOST_PEGGED), min(dealer, MOST_PEGGED)]
        out = pegging[pone:, :dealer].sum() + first * pegging[pone:, dealer:].sum()
        neither = pegging[:pone, :dealer]
        later = pegged[heels, pone::-1, dealer::-1][: neither.shape[0], : neither.shape[1]]
        return float(heels_chance[heels] * out + (neither * later).sum())

    # The dealer always pegs, so a deal leads only to scores with fewer holes to go in all.
    for total in range(2, 2 * _TARGET + 1):
        pairs = [(p, total - p) for p in range(1, size) if 0 < total - p < size]
        for pone, dealer in pairs:
            chance = from_pegging(0, pone, dealer) + from_pegging(1, pone, dealer - HEELS)
            wins[pone, dealer], shown[dealer, pone] = chance, 1 - chance
        for pone, dealer in pairs:
            ends = shown[np.maximum(pone - rows, 0), np.maximum(dealer - cols, 0)]
            pegged[:, pone, dealer] = (shows * ends).sum((1, 2))
    return wins.clip(0, 1)
