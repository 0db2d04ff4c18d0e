"""What each throw is worth, in points and in the chance of winning."""

from dataclasses import dataclass
from itertools import combinations

import numpy as np

from engine.cards import DECK, JACK, Cards
from engine.nova import _chances
from engine.nova._belief import dealt_belief, role_of
from engine.nova._ranks import Floats, Ints, set_of
from engine.nova._shows import POINTS, SCORES, crib_chances, hand_chances
from engine.nova._tables import DEALER, PONE, Tables
from engine.scoring import score_hand
from engine.views import SeatView


@dataclass(frozen=True, slots=True)
class Splits:
    """The 15 ways to split six cards. Each array runs over them first."""

    throws: list[Cards]
    keeps: list[Cards]
    starters: Cards
    shows: Ints  # [split, starter]
    cribs: Floats  # [split, starter, points]: chances
    pegged: Floats  # [split, pegger's role, points]: chances
    role: int

    @property
    def hand(self) -> Floats:
        found: Floats = self.shows.mean(1)
        return found

    @property
    def crib(self) -> Floats:
        """Negative when it is the opponent's."""
        found: Floats = (self.cribs.mean(1) * POINTS).sum(1)
        return found if self.role == DEALER else -found

    @property
    def pegging(self) -> Floats:
        """The holder's mean points less the opponent's."""
        means: Floats = (self.pegged * np.arange(self.pegged.shape[2])).sum(2)
        return means[:, self.role] - means[:, 1 - self.role]


def split(tables: Tables, dealt: Cards, role: int) -> Splits:
    throws: list[Cards] = list(combinations(sorted(dealt), 2))
    keeps = [tuple(card for card in sorted(dealt) if card not in throw) for throw in throws]
    starters = tuple(card for card in DECK if card not in dealt)
    shows = np.array([[score_hand(keep, starter) for starter in starters] for keep in keeps])
    cribs = crib_chances(tables, 1 - role, throws, starters, starters)
    pegged = tables.pegged[role, [set_of(keep) for keep in keeps]]
    return Splits(throws, keeps, starters, shows, cribs, pegged, role)


def needs_of(view: SeatView) -> tuple[int, int]:
    """The holes that the pone and the dealer have to go."""
    public = view.public
    target, dealer = public.rules.target, public.dealer
    return target - public.scores[1 - dealer], target - public.scores[dealer]


def weigh_throws(tables: Tables, view: SeatView) -> tuple[Splits, Floats]:
    """Every split, and the chance of winning after it."""
    role = role_of(view)
    splits = split(tables, view.hand, role)
    starters = splits.starters
    theirs = hand_chances(tables, dealt_belief(tables, 1 - role, starters), starters)
    if role == PONE:
        pone = np.eye(SCORES)[splits.shows]
        added = splits.cribs.transpose(1, 0, 2) @ _chances.shifts(theirs, SCORES)
        dealer = added.transpose(1, 0, 2)
    else:
        pone = np.broadcast_to(theirs, splits.cribs.shape)
        dealer = np.zeros((*splits.shows.shape, 2 * SCORES - 1))
        np.put_along_axis(dealer, splits.shows[:, :, None] + POINTS, splits.cribs, 2)

    pone_needs, dealer_needs = needs_of(view)
    jack = np.array([card.rank == JACK for card in starters])
    chances = np.zeros(len(splits.throws))
    for heels, cut in ((0, ~jack), (_chances.HEELS, jack)):
        ends = _chances.before_pegging(
            tables,
            (pone_needs, dealer_needs - heels),
            splits.pegged[:, PONE],
            splits.pegged[:, DEALER],
            SCORES,
            2 * SCORES - 1,
        )
        chances += np.einsum("tsp,tsp->t", pone[:, cut] @ ends, dealer[:, cut]) / len(starters)
    chances = chances if role == PONE else 1 - chances
    return splits, chances + _chances.POINT * (splits.hand + splits.crib + splits.pegging)
