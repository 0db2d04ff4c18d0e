"""What each card is worth in the pegging, as a chance of winning."""

from collections.abc import Sequence

import numpy as np

from engine.cards import Card
from engine.nova import _chances
from engine.nova._belief import Belief, read_opponent, role_of
from engine.nova._ranks import Floats, rank_of
from engine.nova._search import SPAN, Search, Stakes
from engine.nova._shows import SCORES, crib_chances, extras
from engine.nova._tables import PONE, Tables
from engine.nova._throws import needs_of
from engine.rules import KEPT
from engine.scoring import score_hand
from engine.views import SeatView

_LEAD = np.arange(SPAN)[:, None] - np.arange(SPAN)


class Turn:
    """One turn to peg, as the mover sees it."""

    def __init__(self, tables: Tables, view: SeatView) -> None:
        self._tables = tables
        self._hand = [rank_of(card) for card in view.hand]
        self.pile = 0
        for card in view.public.pile:
            self.pile = int(tables.after[self.pile, rank_of(card)])
        self.belief = read_opponent(tables, view)
        self.stakes = _stakes(tables, view, self.belief)

    def chances(self, cards: Sequence[Card]) -> Floats:
        """The chance of winning after each card."""
        if self.belief.held < KEPT:
            return self.search(cards).values
        # The opening lead has by far the largest tree; a card at a time keeps its memory small.
        return np.concatenate([self.search([card]).values for card in cards])

    def search(self, cards: Sequence[Card]) -> Search:
        tried, belief = [rank_of(card) for card in cards], self.belief
        return Search(
            self._tables, self.pile, self._hand, tried, belief.held, belief.chance, self.stakes
        )


def _stakes(tables: Tables, view: SeatView, belief: Belief) -> Stakes:
    starter, role, unseen = view.public.starter, role_of(view), view.unseen
    assert starter is not None
    needs = needs_of(view)
    own = score_hand(view.kept, starter)
    crib = crib_chances(tables, 1 - role, [view.thrown], (starter,), (*unseen, starter))[0, 0]
    played = tuple(play.card for play in view.public.plays if play.seat != view.seat)
    classes, extra = extras(belief, played, (starter,), unseen)
    shows = tables.show[belief.keeps, rank_of(starter)]
    present, kinds = np.unique(classes * SCORES + shows, return_inverse=True)

    # `ends` is [mover's points, opponent's points and show], with the crib averaged in.
    reach = SPAN + SCORES
    extra_shifts = _chances.shifts(extra, reach).transpose(0, 2, 1)
    width = extra_shifts.shape[1]
    if role == PONE:
        with_crib = _chances.shifts(crib, width).T
        ends = _chances.after_show(tables, needs[0] - own, needs[1], SPAN, len(with_crib))
        ends = ends @ with_crib
    else:
        with_crib = _chances.shifts(crib, SPAN).T
        ends = _chances.after_show(tables, needs[0], needs[1] - own, width, len(with_crib))
        ends = 1 - (ends @ with_crib).T
    windows = np.lib.stride_tricks.sliding_window_view(ends @ extra_shifts, SPAN, axis=2)
    worth = np.ascontiguousarray(windows[present // SCORES, :, present % SCORES])
    mine, theirs = needs[role], needs[1 - role]
    worth[:, :, theirs:] = 0
    worth[:, mine:] = 1
    return Stakes(worth + _chances.POINT * _LEAD, kinds, (mine, theirs))
