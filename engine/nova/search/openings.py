"""Searching a keep's whole pegging, before any card is played."""

from collections.abc import Iterator, Sequence

from engine.nova.search.ranks import BEFORE, RANKS, Floats
from engine.nova.search.tables import NovaTables
from engine.nova.search.tree import Search, Stakes
from engine.rules import KEPT


def try_leads(
    tables: NovaTables, hand: Sequence[int], belief: Floats, stakes: Stakes
) -> Iterator[Search]:
    """The pone's search for each rank held, lowest first."""
    for rank in sorted(set(hand)):
        yield Search(tables, 0, hand, [rank], KEPT, belief, stakes)


def answer_leads(
    tables: NovaTables, hand: Sequence[int], belief: Floats, stakes: Stakes
) -> Iterator[Search]:
    """The dealer's search for each possible lead. Its values are scaled by that lead's chance."""
    picks = tables.picks(0, KEPT, KEPT)
    for lead in range(RANKS):
        keeps = BEFORE[KEPT][lead]
        left = belief[keeps] * picks[lead]
        if left.any():
            pile, then = tables.after[0, lead], stakes._replace(kinds=stakes.kinds[keeps])
            yield Search(tables, pile, hand, sorted(set(hand)), KEPT - 1, left, then)
