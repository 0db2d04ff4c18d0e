"""Casual, Smart and Master: one-move thinking, exactly as players are told."""

from collections import Counter
from collections.abc import Iterator, Mapping
from itertools import combinations
from random import Random
from typing import TypeVar

from engine.cards import DECK, Card, Cards
from engine.scoring import (
    MAX_COUNT,
    Kind,
    playable,
    rank_combinations,
    score_hand,
    score_play,
    score_ranks,
)
from engine.views import SeatView

_T = TypeVar("_T")


def casual_throw(view: SeatView, rng: Random) -> Cards:
    options = list(_splits(view.hand))
    rng.shuffle(options)
    options.sort(key=lambda split: -score_ranks(split[1]))
    # The best five of fifteen keeps, and the same third of a five-card hand's five.
    return rng.choice(options[: round(len(options) / 3)])[0]


def smart_throw(view: SeatView, rng: Random) -> Cards:
    return _guided_throw(view, rng, halves=1)


def master_throw(view: SeatView, rng: Random) -> Cards:
    return _guided_throw(view, rng, halves=2)


def casual_play(view: SeatView, rng: Random) -> Card:
    return rng.choice(playable(view.hand, view.public.pile))


def smart_play(view: SeatView, rng: Random) -> Card:
    pile = view.public.pile
    cards = playable(view.hand, pile)
    return _best({card: (score_play((*pile, card)), -card.rank) for card in cards}, rng)


def master_play(view: SeatView, rng: Random) -> Card:
    public, unseen = view.public, view.unseen
    side = public.rules.side
    can_reply = any(n for seat, n in enumerate(public.held) if side(seat) != side(view.seat))
    ranks = _by_rank(unseen) if can_reply else Counter()
    worth = {}
    for card in playable(view.hand, public.pile):
        pile = (*public.pile, card)
        now = score_play(pile)
        room = MAX_COUNT - public.count - card.value
        replies = [(score_play((*pile, r)), n) for r, n in ranks.items() if r.value <= room]
        worst = max((points for points, _ in replies), default=0)
        summed = sum(points * n for points, n in replies)
        worth[card] = (now - worst, now * len(unseen) - summed, card.rank)
    return _best(worth, rng)


def show_totals(dealt: Cards) -> dict[Cards, int]:
    """For each throw, the keep's show summed over every possible starter."""
    starters = [card for card in DECK if card not in dealt]
    return {
        throw: sum([score_hand(keep, starter) for starter in starters])
        for throw, keep in _splits(dealt)
    }


def _guided_throw(view: SeatView, rng: Random, halves: int) -> Cards:
    # Sums over the starters stand in for means, so that ties are exact.
    weight = halves if view.own_crib else -halves
    ranks = _by_rank(view.unseen)
    worth = {
        throw: (2 * show + weight * sum(_guide(throw, card) * n for card, n in ranks.items()),)
        for throw, show in show_totals(view.hand).items()
    }
    return _best(worth, rng)


_GUIDES: dict[tuple[int, ...], int] = {}


def _guide(throw: Cards, starter: Card) -> int:
    """The fifteens and pairs that the thrown cards and the starter make."""
    ranks = (throw[0] >> 2, throw[-1] >> 2, starter >> 2, len(throw))
    if ranks not in _GUIDES:
        found = rank_combinations((*throw, starter))
        _GUIDES[ranks] = sum(one.points for one in found if one.kind is not Kind.RUN)
    return _GUIDES[ranks]


def _by_rank(cards: Cards) -> Counter[Card]:
    """How many there are of each rank, under that rank's club."""
    return Counter(DECK[card & ~3] for card in cards)


def _splits(hand: Cards) -> Iterator[tuple[Cards, Cards]]:
    for keep in combinations(hand, 4):
        yield tuple(card for card in hand if card not in keep), keep


def _best(worth: Mapping[_T, tuple[int, ...]], rng: Random) -> _T:
    top = max(worth.values())
    return rng.choice([option for option, value in worth.items() if value == top])
