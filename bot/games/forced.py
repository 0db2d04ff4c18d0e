"""A card about which its player has no choice. In a slow game it plays itself, so that nobody is
called back only for that.

Played at once, it would tell the others that the rest of that hand does not fit the count. So it
waits about as long as its player has been known to stay away, and they see nothing unusual.
"""

from random import Random

from bot.games.table import NO_CLOCK, Table
from bot.runtime.clock import DAY, MINUTE
from engine.moves import Move
from engine.rules import Phase
from engine.scoring import playable

_AWAY_AFTER = 2 * MINUTE
_REMEMBERED = 12
_UNKNOWN_ABSENCE = 6 * MINUTE
_SPREAD = 0.5  # the standard deviation of the logarithm of a wait


def forced_card(table: Table, seat: int) -> Move | None:
    """The seat's play if it has only one. Suits do not matter in the pegging."""
    view = table.dealt_game.seat_view(seat)
    if table.waiting != (seat,) or view.public.phase is not Phase.PEG:
        return None
    ranks = {card.rank for card in playable(view.hand, view.public.pile)}
    return view.legal[0] if len(ranks) == 1 else None


def with_forced_cards(table: Table) -> Table:
    """The table once the waiting player has played on until they have a choice or must wait."""
    seat = table.waiting[0]
    while move := forced_card(table, seat):
        table = table.applied(move)
    return table


def absences_after(before: Table, waited: float) -> tuple[tuple[int, int], ...]:
    """The table's absences, once it has waited this long for a move."""
    away = [(seat, round(waited)) for seat in before.waiting if waited > _AWAY_AFTER]
    return (*before.absences, *away)[-_REMEMBERED:]


def likely_wait(table: Table, seat: int) -> float:
    """The seconds before a forced card plays itself: one of this player's past absences, scaled at
    random, and always well short of a warning."""
    rng = Random(f"{table.dealt_game.secret}:{table.decision}")
    own = [seconds for whose, seconds in table.absences if whose == seat]
    wait = rng.choice(own or [_UNKNOWN_ABSENCE]) * rng.lognormvariate(0, _SPREAD)
    longest = 3 * DAY if table.clock == NO_CLOCK else table.clock / 2
    # The limits are random too, since a wait of exactly either would give the card away.
    return min(max(wait, _AWAY_AFTER * rng.uniform(1, 2)), longest * rng.uniform(0.6, 1))
