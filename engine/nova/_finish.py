"""Near the end of a game: who goes out first in this deal, and how often."""

from collections.abc import Callable
from copy import copy
from typing import NamedTuple

import numpy as np

from engine.nova._belief import role_of
from engine.nova._ranks import Floats
from engine.nova._tables import Tables
from engine.nova._throws import needs_of
from engine.nova.reasons import FOR_THEM, FOR_YOU, Factor, Reason
from engine.views import SeatView

# The least differences worth a sentence, in mean points and in chances.
SOME_POINTS = 0.11
_SOME_CHANCE = 0.011
_SOME_WINS = 0.0011
# From further out than this, too few go out in one deal for that to decide a move.
_IN_SIGHT = 32
_HARDLY_EVER = 0.02


class Ends(NamedTuple):
    """Chances after each of two moves: [move]."""

    wins: Floats
    peg_out: Floats
    they_peg_out: Floats


def finish_reason(
    tables: Tables, view: SeatView, ends: Ends, chances: Callable[[Tables], Floats]
) -> Reason | None:
    """Who goes out, if that is most of the difference between two moves.

    `chances` gives the chance of winning after each of them, by the tables that it is handed.
    """
    role, needs = role_of(view), needs_of(view)
    if min(needs) > _IN_SIGHT:
        return None
    mine = chances(_settled(tables, view, survivor_wins=False))
    theirs = 1 - chances(_settled(tables, view, survivor_wins=True))
    found = [
        _way_out(FOR_YOU, mine, ends.peg_out, needs[role]),
        _way_out(FOR_THEM, theirs, ends.they_peg_out, needs[1 - role]),
    ]
    least = max((ends.wins[0] - ends.wins[1]) / 2, _SOME_CHANCE)
    # When the game must end in this deal, one's gain is the other's loss. Then the telling
    # figure is that of whoever would peg out, or else of the pone, who counts first.
    found.sort(key=lambda one: one.factor not in (Factor.YOU_PEG_OUT, Factor.THEY_PEG_OUT))
    if view.own_crib and found[0].factor in (Factor.YOU_COUNT_OUT, Factor.YOU_GO_OUT):
        found.reverse()
    most = max(one.edge for one in found)
    return next((one for one in found if one.edge >= max(least, most * 0.75)), None)


def wins_reason(wins: Floats) -> tuple[Reason, ...]:
    reason = Reason(Factor.WINS, *wins.clip(0, 1).tolist())
    return (reason,) if reason.edge >= _SOME_WINS else ()


def _way_out(factors: tuple[Factor, ...], out: Floats, pegging: Floats, needs: int) -> Reason:
    by_pegging, by_counting, either_way = factors
    anyhow = Reason(either_way, *out.clip(0, 1).tolist(), needs)
    pegged = Reason(by_pegging, *pegging.clip(0, 1).tolist(), needs)
    if anyhow.edge > 0 and pegged.edge >= anyhow.edge * 0.75:
        return pegged
    if pegging.max() < _HARDLY_EVER:
        return Reason(by_counting, *(out - pegging).clip(0, 1).tolist(), needs)
    return anyhow


def _settled(tables: Tables, view: SeatView, survivor_wins: bool) -> Tables:
    """Tables in which a game that outlasts this deal is simply won, or lost, by the mover."""
    settled = copy(tables)
    # This deal's dealer is the next one's pone.
    next_pone_wins = float(survivor_wins == view.own_crib)
    vars(settled)["pone_wins"] = np.full_like(tables.pone_wins, next_pone_wins)
    return settled
