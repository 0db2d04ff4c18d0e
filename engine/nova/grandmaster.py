"""Grandmaster: the throw or card with the best chance of winning the game.

Importing this loads NumPy, so `levels` waits until she is asked for a move.
"""

from engine.cards import Card, Cards
from engine.nova import _tables
from engine.nova._plays import Turn
from engine.nova._ranks import rank_of, set_of
from engine.nova._throws import needs_of, weigh_throws
from engine.scoring import playable, score_play
from engine.views import SeatView

__all__ = ["candidates", "play", "throw"]

# Searching every opening lead is slow. Until someone is this near the finish, only the leads
# whose mean points come this close to the best are searched.
_NEAR_FINISH = 30
_CLOSE_LEAD = 0.15


def throw(view: SeatView) -> Cards:
    splits, chances = weigh_throws(_tables.load(), view)
    return splits.throws[int(chances.argmax())]


def play(view: SeatView) -> Card:
    tables, cards = _tables.load(), candidates(view)
    if not view.public.plays and min(needs_of(view)) > _NEAR_FINISH:
        means = tables.leads[set_of(view.hand)]
        best = max(means[rank_of(card)] for card in cards)
        cards = tuple(card for card in cards if means[rank_of(card)] >= best - _CLOSE_LEAD)
    if len(cards) == 1:
        return cards[0]
    return cards[int(Turn(tables, view).chances(cards).argmax())]


def candidates(view: SeatView) -> Cards:
    """One playable card of each rank, or only those that win the game at once if any do."""
    public = view.public
    cards = tuple({card.rank: card for card in playable(view.hand, public.pile)}.values())
    needs = public.rules.target - public.scores[view.seat]
    return tuple(card for card in cards if score_play((*public.pile, card)) >= needs) or cards
