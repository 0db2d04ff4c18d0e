"""What the opponent probably holds, from the cards seen and the way they were played."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from engine.cards import Cards
from engine.events import Played
from engine.nova._ranks import SETS, VALUES, WITH, Floats, Ints, as_deck, rank_of, ways
from engine.nova._tables import DEALER, PONE, Tables
from engine.rules import KEPT
from engine.scoring import MAX_COUNT
from engine.views import SeatView

# The share of cards taken to be played for no reason, so that no odd play rules a hand out.
_WHIM = 0.1


class Belief(NamedTuple):
    """Each array runs over the sets of `held` ranks that the opponent may not have played yet."""

    held: int
    chance: Floats
    flush: Floats  # the part of `chance` in which the whole keep is of one suit
    keeps: Ints  # the whole keep


def role_of(view: SeatView) -> int:
    return DEALER if view.own_crib else PONE


def dealt_belief(tables: Tables, role: int, unseen: Cards, played: Cards = ()) -> Belief:
    """The opponent's cards, judged only by what players in that role keep."""
    held = KEPT - len(played)
    keeps = np.arange(len(SETS[held]))
    for size, card in enumerate(played, held):
        keeps = WITH[size][keeps, rank_of(card)]
    deck = as_deck(unseen)
    suited = np.zeros(len(keeps))
    for suit in range(4):
        if all(card.suit == suit for card in played):
            suited += ways(deck[:, suit], held)
    flush = suited * tables.kept[role, 1, keeps]
    chance = flush + (ways(deck.sum(1), held) - suited) * tables.kept[role, 0, keeps]
    return Belief(held, chance / chance.sum(), flush / chance.sum(), keeps)


def read_opponent(tables: Tables, view: SeatView) -> Belief:
    """The opponent's cards at the mover's turn to peg."""
    plays = view.public.plays
    theirs = tuple(play.card for play in plays if play.seat != view.seat)
    held, chance, flush, keeps = dealt_belief(tables, 1 - role_of(view), view.unseen, theirs)
    likely = np.ones(len(chance))
    later = [rank_of(card) for card in theirs]
    pile = 0
    for play in plays:
        pile = 0 if play.leads else pile
        if play.seat != view.seat:
            likely *= _chance_of_playing(tables, pile, later, held)
            del later[0]
        pile = tables.after[pile, rank_of(play.card)]
    likely *= (VALUES[SETS[held]] > _room_refused(view, plays)).all(1)
    likely /= (chance * likely).sum()
    return Belief(held, chance * likely, flush * likely, keeps)


def _chance_of_playing(tables: Tables, pile: int, known: list[int], held: int) -> Floats:
    """The chance of playing `known[0]` from `known` and each set of `held` more."""

    def share(weights: Floats) -> Floats:
        found: Floats = weights[known[0]] / (weights[known].sum() + weights[SETS[held]].sum(1))
        return found

    return (1 - _WHIM) * share(tables.appeal(pile)) + _WHIM * share(tables.fits[pile].astype(float))


def _room_refused(view: SeatView, plays: Sequence[Played]) -> int:
    """The most room under 31 that the opponent has failed to play into.

    This reads the cards and not the gos, since a position lists only cards.
    """
    following = [(play.seat, play.leads) for play in plays[1:]]
    following.append((view.seat, not view.public.pile))
    return max(
        (
            MAX_COUNT - play.count
            for play, (seat, leads) in zip(plays, following, strict=False)
            if leads or play.seat == seat == view.seat
        ),
        default=0,
    )
