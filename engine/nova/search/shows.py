"""The chances of each score in the show, for the crib and the hand that cannot be seen."""

from collections.abc import Sequence

import numpy as np

from engine.cards import Card, Cards
from engine.nova.search.belief import Belief
from engine.nova.search.ranks import COPIES, JACK, RANKS, SETS, WITH, Floats, Ints, as_deck, rank_of
from engine.nova.search.tables import NovaTables
from engine.rules import KEPT
from engine.scoring import BEST_HAND

SCORES = BEST_HAND + 1
POINTS = np.arange(SCORES)

_LOW, _HIGH = SETS[2].T
_CRIBS = WITH[3][WITH[2][:, _LOW], _HIGH]  # [throw, throw]: the four ranks together
_EACH_RANK = np.arange(RANKS)


def crib_chances(
    tables: NovaTables, role: int, throws: Sequence[Cards], starters: Cards, unseen: Cards
) -> Floats:
    """[throw, starter, points], when the opponent has `role`. `unseen` includes the starters."""
    deck = as_deck(unseen)
    mine, cut = np.array(throws), np.array(starters)
    ranks, suits = cut >> 2, cut & 3
    stock = np.maximum(deck.sum(1) - np.eye(RANKS), 0)  # [starter's rank, rank]
    paired = _LOW == _HIGH
    theirs = tables.thrown[role] * stock[:, _LOW] * (stock[:, _HIGH] - paired) / (1 + paired)
    total = theirs.sum(1)
    theirs /= total[:, None]

    numbers = WITH[1][mine[:, 0] >> 2, mine[:, 1] >> 2]
    chances = _tally(tables.show[_CRIBS[numbers]], theirs.T)[:, ranks]

    jacks = (theirs * COPIES[2][:, JACK]).sum(1)[ranks]
    nobs = (mine[:, :, None] == 4 * JACK + suits).any(1) + jacks * _nob_share(deck, cut)
    alike = deck.T[suits] * (ranks[:, None] != _EACH_RANK)  # [starter, rank]
    both_alike = (tables.thrown[role] * ~paired * alike[:, _LOW] * alike[:, _HIGH]).sum(1)
    both_alike /= total[ranks]
    flush = ((mine[:, :, None] & 3) == suits).all(1) * both_alike
    return add_points(add_points(chances, 1, nobs), 5, flush)


def hand_chances(tables: NovaTables, belief: Belief, unseen: Cards) -> Floats:
    """[starter, points] for the opponent's hand, with each unseen card as the starter."""
    deck, cut = as_deck(unseen), np.array(unseen)
    ranks = cut >> 2
    # A keep is less likely beside a starter that it might itself have held.
    spared = 1 - COPIES[KEPT] / np.maximum(deck.sum(1), 1)
    plain = _tally(tables.show, spared * (belief.chance - belief.flush)[:, None])
    flush = _tally(tables.show, spared * belief.flush[:, None])
    chances = plain + add_points(add_points(flush, 4, np.ones(1)), 1, np.full(1, 0.2))
    chances /= chances.sum(1, keepdims=True)
    jacks = (belief.chance * COPIES[KEPT][:, JACK]).sum()
    return add_points(chances[ranks], 1, jacks * _nob_share(deck, cut))


def extras(belief: Belief, played: Cards, starter: Card, unseen: Cards) -> tuple[Ints, Floats]:
    """Sort the opponent's possible hands into four classes, by the points that suits may add.

    Gives each hand's class, and [class, points] chances for its flush and nobs together.
    """
    suited = belief.flush > 0
    classes = suited + 2 * (COPIES[belief.held][:, JACK] > 0)
    flush = belief.flush.sum() / max(belief.chance[suited].sum(), 1e-300)
    nob = float(_nob_share(as_deck(unseen), np.array([starter]))[0])
    shown = any(rank_of(card) == JACK and card.suit == starter.suit for card in played)
    chances = np.zeros((4, 7))
    chances[:, int(shown)] = 1
    five = bool(played) and played[0].suit == starter.suit
    chances = add_points(chances, 4 + five, np.array([0, flush, 0, flush]))
    return classes, add_points(chances, 1, np.array([0, 0, nob, nob]))


def add_points(chances: Floats, points: int, chance: Floats) -> Floats:
    """Add `points` with some chance. Whatever would pass the last score stays on it."""
    moved = chances * chance[..., None]
    found = chances - moved
    found[..., points:] += moved[..., :-points]
    found[..., -1] += moved[..., -points:].sum(-1)
    return found


def _nob_share(deck: Ints, starters: Ints) -> Floats:
    """For each starter, the chance that any one unseen jack is his nobs."""
    found: Floats = deck[JACK, starters & 3] * (starters >> 2 != JACK) / max(deck[JACK].sum(), 1)
    return found


def _tally(points: Ints, weights: Floats) -> Floats:
    """PeggingTurn [..., hand, starter's rank] points into [..., starter's rank, points] weights."""
    outer = points.shape[:-2]
    rows = np.arange(int(np.prod(outer))).reshape(*outer, 1, 1) * RANKS + _EACH_RANK
    cells = (rows * SCORES + points).ravel()
    spread = np.broadcast_to(weights, points.shape).ravel()
    found = np.bincount(cells, spread, rows.size * SCORES)
    return found.astype(float, copy=False).reshape(*outer, RANKS, SCORES)
