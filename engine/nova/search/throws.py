"""What each throw is worth, in points and in the chance of winning."""

from dataclasses import dataclass
from itertools import combinations

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray

from engine.cards import DECK, JACK, Cards
from engine.nova.search import winning
from engine.nova.search.belief import dealt_belief, role_of
from engine.nova.search.openings import answer_leads, try_leads
from engine.nova.search.ranks import Floats, Ints, rank_of, set_of
from engine.nova.search.shows import POINTS, SCORES, crib_chances, hand_chances
from engine.nova.search.tables import DEALER, PONE, NovaTables
from engine.nova.search.tree import SPAN, Stakes
from engine.scoring import score_hand
from engine.views import SeatView

# The tables say how a keep pegs when both play for points. With someone within pegging range of
# the finish and the game not yet decided, a few close contenders are searched for that score.
_PEGGING_RANGE = 8
_DECIDED = 0.01
_CLOSE = 0.06
_CONTENDERS = 3
_UNSEARCHED = 1e-5  # more than any tie-break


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


def split(tables: NovaTables, dealt: Cards, role: int) -> Splits:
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


def is_race(view: SeatView) -> bool:
    return min(needs_of(view)) <= _PEGGING_RANGE


def weigh_throws(tables: NovaTables, view: SeatView, quick: bool = False) -> tuple[Splits, Floats]:
    """Every split, and the chance of winning after it. `quick` never searches the pegging."""
    role, needs = role_of(view), needs_of(view)
    splits = split(tables, view.hand, role)
    belief = dealt_belief(tables, 1 - role, splits.starters)
    pone, dealer = _shows(splits, hand_chances(tables, belief, splits.starters))
    jack = np.array([card.rank == JACK for card in splits.starters])

    def part(cut: NDArray[np.bool_], heels: int) -> Floats:
        """The chance that the starter is one of these and the game is then won."""
        ends = winning.before_pegging(
            tables,
            (needs[PONE], needs[DEALER] - heels),
            splits.pegged[:, PONE],
            splits.pegged[:, DEALER],
            pone.shape[2],
            dealer.shape[2],
        )
        wins: Floats = np.einsum("tsp,tsp->t", pone[:, cut] @ ends, dealer[:, cut]) / len(cut)
        return wins if role == PONE else cut.mean() - wins

    with_heels = part(jack, winning.HEELS)
    chances = with_heels + part(~jack, 0)
    tie_break = winning.POINT * (splits.hand + splits.crib + splits.pegging)
    if is_race(view) and not quick and (close := _contenders(splits, chances + tie_break)):
        changes = {}
        for n in close:
            shows = pone[n, ~jack].T @ dealer[n, ~jack] / (~jack).sum()
            race = _race(tables, splits.keeps[n], role, needs, belief.chance, shows)
            changes[set_of(splits.keeps[n])] = with_heels[n] + race * (~jack).mean() - chances[n]
        chances = _corrected(chances, [set_of(keep) for keep in splits.keeps], changes)
    return splits, chances + tie_break


def _shows(splits: Splits, theirs: Floats) -> tuple[Floats, Floats]:
    """[split, starter, points] chances for the pone's hand, and the dealer's hand and crib."""
    if splits.role == PONE:
        added = splits.cribs.transpose(1, 0, 2) @ winning.shifts(theirs, SCORES)
        return np.eye(SCORES)[splits.shows], added.transpose(1, 0, 2)
    dealer = np.zeros((*splits.shows.shape, 2 * SCORES - 1))
    np.put_along_axis(dealer, splits.shows[:, :, None] + POINTS, splits.cribs, 2)
    return np.broadcast_to(theirs, splits.cribs.shape), dealer


def _contenders(splits: Splits, chances: Floats) -> list[int]:
    """The best few splits that would peg differently, or none if there is nothing to settle."""
    best = chances.max()
    by_ranks: dict[int, int] = {}
    for n in np.argsort(-chances, kind="stable").tolist():
        if chances[n] >= best - _CLOSE:
            by_ranks.setdefault(set_of(splits.keeps[n]), n)
    in_doubt = _DECIDED < best < 1 - _DECIDED and len(by_ranks) > 1
    return list(by_ranks.values())[:_CONTENDERS] if in_doubt else []


def _corrected(chances: Floats, keeps: list[int], changes: dict[int, float]) -> Floats:
    """Keeps that were not searched move with the last that was, but cannot overtake the best."""
    last = next(reversed(changes.values()))
    moved = chances + [changes.get(keep, last) for keep in keeps]
    searched = np.array([keep in changes for keep in keeps])
    return np.where(searched, moved, moved.clip(0, moved[searched].max() - _UNSEARCHED))


def _race(
    tables: NovaTables,
    keep: Cards,
    role: int,
    needs: tuple[int, int],
    belief: Floats,
    shows: Floats,
) -> float:
    """The chance of winning when the keep is pegged for this very score.

    `shows` is [pone's hand, dealer's hand and crib] chances.
    """
    ends = winning.after_show(tables, *needs, *np.add(shows.shape, SPAN - 1))
    worth = np.einsum("pdxy,xy->pd", sliding_window_view(ends, shows.shape), shows)
    worth = worth if role == PONE else 1 - worth.T
    kinds = np.zeros(len(belief), dtype=np.intp)
    stakes = Stakes.racing(worth[None], kinds, (needs[role], needs[1 - role]))
    hand = [rank_of(card) for card in keep]
    if role == PONE:
        return float(max(one.values[0] for one in try_leads(tables, hand, belief, stakes)))
    return float(sum(one.values.max() for one in answer_leads(tables, hand, belief, stakes)))
