"""What good players keep and throw, found by letting both roles answer each other."""

from itertools import combinations
from typing import NamedTuple

import numpy as np

from engine.nova.search.ranks import JACK, RANKS, SETS, WITH, Floats, Ints, ways
from engine.nova.search.shows import SCORES
from engine.nova.search.tables import DEALER, PONE

# Good players differ: a throw this many points worse is chosen e times less often.
_LATITUDE = 0.35
# No keep or throw is taken to be rarer than this.
_FLOOR = 0.002
_ROUNDS = 4
_THROWN = np.array(list(combinations(range(6), 2)))
_KEPT = np.array([[n for n in range(6) if n not in throw] for throw in _THROWN])
_FULL_DECK = np.full(RANKS, 4)


class Habits(NamedTuple):
    kept: Floats
    thrown: Floats
    # [heels, pone's hand, dealer's hand and crib]: chances, which sum to 1 over all three.
    shows: Floats
    # [role, deal, card]: a sample of the cards kept and thrown, in that order.
    cards: Ints


class _Hands(NamedTuple):
    """Each is [deal, split]."""

    keep: Ints
    throw: Ints
    flush: Ints
    mean: Floats


def habits(show: Ints, pegging: Floats, deals: int, rng: np.random.Generator) -> Habits:
    """`pegging` is [role, keep]: the holder's mean points less the opponent's."""
    decks = rng.permuted(np.tile(np.arange(52, dtype=np.int8), (deals, 1)), axis=1)
    dealt = [decks[:, :6].astype(np.intp), decks[:, 6:12].astype(np.intp)]
    starter = decks[:, 12].astype(np.intp)
    hands = [_split(show, cards) for cards in dealt]
    thrown = np.ones((2, len(SETS[2])))
    kept = np.zeros((2, 2, len(SETS[4])))
    best = np.zeros((2, deals), dtype=np.intp)
    for _ in range(_ROUNDS):
        for role, sign in ((PONE, -1), (DEALER, 1)):
            hand = hands[role]
            crib = _crib_means(show, thrown[1 - role])
            worth = hand.mean + sign * crib[hand.throw] + pegging[role, hand.keep]
            best[role] = worth.argmax(1)
            chosen = np.exp((worth - worth.max(1, keepdims=True)) / _LATITUDE)
            chosen /= chosen.sum(1, keepdims=True)
            thrown[role] = _rate(hand.throw, chosen, thrown.shape[1])
            cells = hand.flush * kept.shape[2] + hand.keep
            kept[role] = _rate(cells, chosen, kept[role].size).reshape(2, -1)

    order = np.column_stack([_KEPT, _THROWN])
    cards = np.stack([np.take_along_axis(dealt[role], order[best[role]], 1) for role in range(2)])
    pone, dealer = (_count(show, cards[role, :, :4], starter, crib=False) for role in range(2))
    dealer += _count(show, np.column_stack([*cards[:, :, 4:]]), starter, crib=True)
    shows = np.zeros((2, SCORES, 2 * SCORES - 1))
    np.add.at(shows, ((starter >> 2 == JACK).astype(np.intp), pone, dealer), 1 / deals)
    return Habits(kept, thrown, shows, cards)


def _numbered(cards: Ints) -> Ints:
    number = np.zeros(cards.shape[:-1], dtype=np.intp)
    for size in range(cards.shape[-1]):
        number = WITH[size][number, cards[..., size] >> 2]
    return number


def _one_suit(cards: Ints) -> Ints:
    suits = cards & 3
    found: Ints = (suits == suits[..., :1]).all(-1).astype(np.intp)
    return found


def _split(show: Ints, dealt: Ints) -> _Hands:
    cards = dealt[:, _KEPT]
    keep, flush = _numbered(cards), _one_suit(cards)
    total = 4 * show.sum(1)[keep]
    for place in range(6):
        total -= show[keep, dealt[:, place, None] >> 2]
    # For each card, the starters left in its suit.
    alike = 13 - ((dealt & 3)[:, :, None] == (dealt & 3)[:, None, :]).sum(2)
    total += flush * (4 * 46 + alike[:, _KEPT[:, 0]])
    total += (alike * (dealt >> 2 == JACK))[:, _KEPT].sum(2)
    return _Hands(keep, _numbered(dealt[:, _THROWN]), flush, total / 46)


def _crib_means(show: Ints, thrown: Floats) -> Floats:
    """The mean crib for each throw, less the opponent's nobs, which no throw changes much."""
    low, high = SETS[2].T
    means = np.zeros(len(SETS[2]))
    for number, throw in enumerate(SETS[2]):
        stock = _FULL_DECK - np.bincount(throw, minlength=RANKS)
        theirs = thrown * ways(stock, 2)
        starters = stock - np.eye(RANKS)[low] - np.eye(RANKS)[high]
        points = (show[WITH[3][WITH[2][number, low], high]] * starters).sum(1) / 48
        means[number] = (theirs * points).sum() / theirs.sum() + (throw == JACK).sum() / 4
    return means


def _rate(cells: Ints, chosen: Floats, size: int) -> Floats:
    """How often each option was chosen when it was on offer."""
    offered = np.bincount(cells.ravel(), minlength=size)
    found: Floats = (np.bincount(cells.ravel(), chosen.ravel(), size) + 0.2) / (offered + 1)
    return found + _FLOOR


def _count(show: Ints, cards: Ints, starter: Ints, crib: bool) -> Ints:
    five = _one_suit(np.column_stack([cards, starter]))
    flush = 5 * five if crib else 4 * _one_suit(cards) + five
    nobs = (cards == (4 * JACK + (starter & 3))[:, None]).any(1)
    found: Ints = show[_numbered(cards), starter >> 2] + flush + nobs
    return found
