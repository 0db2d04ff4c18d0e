"""NovaTables that follow from the rules alone: piles, and the show by ranks."""

from functools import cache

import numpy as np

from engine.cards import DECK
from engine.nova.search.ranks import RANKS, SETS, Ints
from engine.nova.search.tables import PASS, Points
from engine.scoring import MAX_COUNT, score_play, score_ranks

_Tail = tuple[int, ...]


def show_table() -> Ints:
    def points(ranks: list[int]) -> int:
        five_alike = len(set(ranks)) == 1
        return 0 if five_alike else score_ranks([DECK[4 * rank] for rank in ranks])

    return np.array([[points([*keep, cut]) for cut in range(RANKS)] for keep in SETS[4].tolist()])


def pile_tables() -> tuple[Ints, Ints, Points]:
    """`count`, `after` and `points`. A pile is a count and the last cards that can still score."""
    piles: list[tuple[int, _Tail]] = [(0, ())]
    numbers = {piles[0]: 0}
    after, points = [], []
    for number, (count, tail) in enumerate(piles):
        after.append([0] * RANKS + [number])
        points.append([0] * (PASS + 1))
        for rank in range(RANKS):
            reached = count + _value(rank)
            if reached > MAX_COUNT:
                break
            cards = (*tail, rank)
            points[-1][rank] = _pairs_and_runs(cards) + 2 * (reached in (15, MAX_COUNT))
            if reached < MAX_COUNT:
                pile = (reached, _live_tail(cards, MAX_COUNT - reached))
                if pile not in numbers:
                    numbers[pile] = len(piles)
                    piles.append(pile)
                after[-1][rank] = numbers[pile]
    return np.array([count for count, _ in piles]), np.array(after), np.array(points, np.int16)


def _value(rank: int) -> int:
    return min(rank + 1, 10)


@cache
def _pairs_and_runs(tail: _Tail) -> int:
    for_count = 2 * (sum(map(_value, tail)) in (15, MAX_COUNT))
    return score_play([DECK[4 * rank] for rank in tail]) - for_count


def _live_tail(cards: _Tail, room: int) -> _Tail:
    tails = (cards[start:] for start in range(len(cards)))
    return next((tail for tail in tails if _room_to_score(tail) <= room), ())


@cache
def _room_to_score(tail: _Tail) -> int:
    """At least this much must be added before all these cards are in one pair or run."""
    ranks, never = set(tail), MAX_COUNT
    low, high = min(tail), max(tail)
    if len(ranks) == 1:
        return _value(low) if len(tail) < 4 else never
    if len(ranks) < len(tail):
        return never
    gaps = sum(_value(rank) for rank in range(low, high) if rank not in ranks)
    return gaps or _value(low - 1 if low else high + 1)
