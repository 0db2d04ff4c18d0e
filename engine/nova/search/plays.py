"""What each card is worth in the pegging, as a chance of winning."""

from collections.abc import Callable, Sequence

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from engine.cards import Card, Cards
from engine.nova.search import winning
from engine.nova.search.belief import Belief, read_opponent, role_of
from engine.nova.search.ranks import Floats, rank_of, set_of
from engine.nova.search.shows import SCORES, crib_chances, extras
from engine.nova.search.tables import PONE, NovaTables
from engine.nova.search.throws import needs_of
from engine.nova.search.tree import SPAN, Search, Stakes
from engine.rules import KEPT
from engine.scoring import playable, score_hand, score_play
from engine.views import SeatView

# An opening lead has by far the largest tree. Until someone is this near the finish, only the
# leads whose mean points come this close to the best are searched.
_NEAR_FINISH = 20
_CLOSE_LEAD = 0.5


def options(view: SeatView) -> Cards:
    """One playable card of each rank."""
    return tuple({card.rank: card for card in playable(view.hand, view.public.pile)}.values())


def is_early_lead(view: SeatView) -> bool:
    return not view.public.plays and min(needs_of(view)) > _NEAR_FINISH


def contenders(tables: NovaTables, view: SeatView) -> Cards:
    """The options that could be best: any that win at once, or else any worth searching."""
    cards = options(view)
    if is_early_lead(view):
        behind = points_behind(tables, view)
        return tuple(card for card in cards if behind[card] <= _CLOSE_LEAD)
    pile, own_needs = view.public.pile, needs_of(view)[role_of(view)]
    return tuple(card for card in cards if score_play((*pile, card)) >= own_needs) or cards


def points_behind(tables: NovaTables, view: SeatView) -> dict[Card, float]:
    """For each opening lead, the mean points that it gives up against the best."""
    means = {card: tables.leads[set_of(view.hand), rank_of(card)] for card in options(view)}
    return {card: float(max(means.values()) - mean) for card, mean in means.items()}


class PeggingTurn:
    """One turn to peg, as the mover sees it."""

    def __init__(self, tables: NovaTables, view: SeatView) -> None:
        self._tables = tables
        self._hand = [rank_of(card) for card in view.hand]
        self._chances: dict[Card, Floats] = {}
        self._outcomes: dict[Card, Floats] = {}
        self.pile = tables.pile_of(view.public.pile)
        self.belief = read_opponent(tables, view)
        self.stakes = _stakes(tables, view, self.belief)

    def chances(self, cards: Sequence[Card]) -> Floats:
        """The chance of winning after each card."""
        return self._search(cards, self._chances, lambda search: search.values)

    def outcomes(self, cards: Sequence[Card]) -> Floats:
        """[card, mover's points, opponent's points]: chances for the rest of the pegging."""
        return self._search(cards, self._outcomes, Search.outcomes)

    def usual_chance(self, extra: int = 0) -> float:
        """The pone's chance after the usual pegging, 2 to 3, with `extra` points changing hands."""
        worth, kinds, _ = self.stakes
        return float((worth[kinds, 2 + extra, 3 - extra] * self.belief.chance).sum())

    def _search(
        self, cards: Sequence[Card], known: dict[Card, Floats], read: Callable[[Search], Floats]
    ) -> Floats:
        """What `read` finds for each card. No tree is kept, since a lead's takes megabytes."""
        held, belief, *_ = self.belief
        while new := [card for card in cards if card not in known]:
            # Opening leads go one at a time, which keeps the memory small.
            batch = new[:1] if held == KEPT else new
            tried = [rank_of(card) for card in batch]
            found = read(
                Search(self._tables, self.pile, self._hand, tried, held, belief, self.stakes)
            )
            known.update(zip(batch, found, strict=True))
        return np.array([known[card] for card in cards])


def _stakes(tables: NovaTables, view: SeatView, belief: Belief) -> Stakes:
    starter, role, unseen = view.public.starter, role_of(view), view.unseen
    assert starter is not None
    needs = needs_of(view)
    own = score_hand(view.kept, starter)
    crib = crib_chances(tables, 1 - role, [view.thrown], (starter,), (*unseen, starter))[0, 0]
    played = tuple(play.card for play in view.public.plays if play.seat != view.seat)
    classes, extra = extras(belief, played, starter, unseen)
    shows = tables.show[belief.keeps, rank_of(starter)]
    present, kinds = np.unique(classes * SCORES + shows, return_inverse=True)

    # `ends` is [mover's points, opponent's points and show], with the crib averaged in.
    reach = SPAN + SCORES
    extra_shifts = winning.shifts(extra, reach).transpose(0, 2, 1)
    width = extra_shifts.shape[1]
    if role == PONE:
        with_crib = winning.shifts(crib, width).T
        ends = winning.after_show(tables, needs[0] - own, needs[1], SPAN, len(with_crib))
        ends = ends @ with_crib
    else:
        with_crib = winning.shifts(crib, SPAN).T
        ends = winning.after_show(tables, needs[0], needs[1] - own, width, len(with_crib))
        ends = 1 - (ends @ with_crib).T
    windows = sliding_window_view(ends @ extra_shifts, SPAN, axis=2)
    chances = windows[present // SCORES, :, present % SCORES]
    return Stakes.racing(chances, kinds, (needs[role], needs[1 - role]))
