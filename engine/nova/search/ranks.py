"""Sets of up to four ranks, numbered so that a belief about a hand is one array.

Ranks here run from 0 (ace) to 12 (king). Sets of the same size share a numbering.
"""

from collections.abc import Iterable
from itertools import combinations_with_replacement
from math import comb

import numpy as np
from numpy.typing import NDArray

from engine.cards import Card
from engine.rules import KEPT

Ints = NDArray[np.intp]
Floats = NDArray[np.float64]

RANKS = 13
JACK = 10
VALUES: Ints = np.minimum(np.arange(1, RANKS + 1), 10)

_LISTS = [list(combinations_with_replacement(range(RANKS), size)) for size in range(KEPT + 1)]
_NUMBERS = {ranks: n for same_size in _LISTS for n, ranks in enumerate(same_size)}
_CHOOSE = np.array([[comb(n, k) for k in range(5)] for n in range(5)], dtype=float)


def number(ranks: Iterable[int]) -> int:
    return _NUMBERS[tuple(sorted(ranks))]


# By size: each set's ranks, how many it has of each rank, and the set that one more rank makes.
SETS: list[Ints] = [np.array(sets, dtype=np.intp) for sets in _LISTS]
COPIES: list[Ints] = [(sets[:, :, None] == np.arange(RANKS)).sum(1) for sets in SETS]
WITH: list[Ints] = [
    np.array([[number((*ranks, rank)) for rank in range(RANKS)] for ranks in sets])
    for sets in _LISTS[:KEPT]
]
# By size, and then [rank played, set left]: the set that was held, and its copies of that rank.
BEFORE: dict[int, Ints] = {size + 1: sets.T.copy() for size, sets in enumerate(WITH)}
ALIKE: dict[int, Floats] = {
    size: COPIES[size][sets, np.arange(RANKS)[:, None]].astype(float)
    for size, sets in BEFORE.items()
}
# Each rank's copies are counted at its first place in a set, and its other places count none.
_TAKEN = [
    np.take_along_axis(copies, sets, 1) * (np.diff(sets, prepend=-1) > 0)
    for sets, copies in zip(SETS, COPIES, strict=True)
]
_LOOKUP = [(sets * 5 + taken).T.copy() for sets, taken in zip(SETS, _TAKEN, strict=True)]


def rank_of(card: Card) -> int:
    return card >> 2


def set_of(cards: Iterable[Card]) -> int:
    return number(map(rank_of, cards))


def as_deck(cards: Iterable[Card]) -> Ints:
    """A 1 for each card, by rank and then suit."""
    deck = np.zeros(4 * RANKS, dtype=np.intp)
    deck[list(cards)] = 1
    return deck.reshape(RANKS, 4)


def ways(stock: Ints, size: int) -> Floats:
    """In how many ways each set can be drawn from a stock with so many cards of each rank."""
    found: Floats = _CHOOSE[stock].ravel().take(_LOOKUP[size]).prod(0)
    return found
