"""Starting an event, drawing its rounds and ending it."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import count

from bot.errors import UserError
from bot.features.events.model.bracket import bracket
from bot.features.events.model.event import NOVA, ClubEvent, Fixture, Happening, Progress, Stage
from bot.features.events.model.pairing import pair_round

# How long an event waits for a second player, in seconds.
PATIENCE = 15 * 60


def begin(event: ClubEvent, order: Sequence[int]) -> ClubEvent:
    """Start an event. `order` is a cup's seeding or a night's draw; anyone else comes last."""
    if event.stage is not Stage.SIGNUP:
        raise UserError("It has already started." if event.is_open else "That event is over.")
    if len(event.present) < 2:
        raise UserError("It takes two players to start. Tap Join if you are playing too.")
    present = [entrant for entrant in event.entrants if entrant.present]
    entrants = tuple(sorted(present, key=lambda entrant: [*order, entrant.id].index(entrant.id)))
    return replace(event, stage=Stage.PLAYING, entrants=entrants, gives_up_at=None)


def when_due(event: ClubEvent, order: Sequence[int], now: float) -> ClubEvent:
    """Start on time, or wait a while for a second player and then give up."""
    if not event.is_open or event.due_at is None or now < event.due_at:
        return event
    if event.stage is Stage.SIGNUP and len(event.present) >= 2:
        return begin(event, order)
    if event.gives_up_at is None:
        return replace(event, gives_up_at=now + PATIENCE)
    return ended(event.with_news(Happening.TOO_FEW), now)


def ended(event: ClubEvent, now: float, cancelled: bool = False) -> ClubEvent:
    """End an event. Unfinished games are struck out, and with no game won it is cancelled."""
    for fixture in event.fixtures:
        if fixture.is_open:
            event = event.with_void(fixture)
    played = any(each.counted and each.counted.winner is not None for each in event.fixtures)
    stage = Stage.FINISHED if played and not cancelled else Stage.CANCELLED
    return replace(event, stage=stage, ended_at=now, gives_up_at=None)


def advance(event: ClubEvent, now: float) -> ClubEvent:
    """Draw whatever is due, and seat each game whose players are free.

    It follows every change, and does nothing the second time. `GameDealer` then deals the games.
    """
    if event.stage is not Stage.PLAYING:
        return event
    event = _advance_cup(event, now) if event.is_cup else _advance_night(event, now)
    for fixture in event.fixtures:
        if fixture.progress is Progress.WAITING:
            event = _seated(event, fixture)
    return event


def _advance_night(event: ClubEvent, now: float) -> ClubEvent:
    present = event.present
    for fixture in event.fixtures:
        if fixture.progress is Progress.WAITING and not {*fixture.players} <= {*present, NOVA}:
            event = event.with_void(fixture)
    if any(fixture.is_open for fixture in event.fixtures):
        return replace(event, gives_up_at=None)
    if event.round >= event.rounds:
        return ended(event, now)
    if len(present) < 2:
        return replace(event, gives_up_at=event.gives_up_at or now + PATIENCE)
    earlier = [
        fixture.players[::-1] if fixture.first_dealer else fixture.players
        for fixture in event.fixtures
        if fixture.progress is Progress.DONE
    ]
    event = replace(event, round=event.round + 1, gives_up_at=None)
    for dealer, pone in pair_round(present, earlier, event.round, event.rounds):
        # Nova sits second at every table.
        players = (pone, dealer) if dealer == NOVA else (dealer, pone)
        event = event.with_new_fixture(event.round, players, players.index(dealer))
    return event


def _advance_cup(event: ClubEvent, now: float) -> ClubEvent:
    """Draw the next game of each tie whose players are both known."""
    ties = [tie for ties in bracket(event) for tie in ties]
    if ties[-1].decided:
        return ended(event, now)
    wanted = {fixture.number for tie in ties if not tie.decided for fixture in tie.fixtures}
    for fixture in event.fixtures:
        if fixture.is_open and fixture.number not in wanted:
            event = event.with_void(fixture)
    for tie in ties:
        upper, lower = tie.players
        if upper is None or lower is None or tie.decided:
            continue
        event = replace(event, round=max(event.round, tie.round))
        if not any(fixture.is_open for fixture in tie.fixtures):
            last = tie.fixtures[-1].score if tie.fixtures else None
            loser = None if last is None or last.winner is None else 1 - last.winner
            event = event.with_new_fixture(tie.round, (upper, lower), loser)
    return event


def _seated(event: ClubEvent, fixture: Fixture) -> ClubEvent:
    """Give a fixture a table if its players are free: the one that they had, if that is too."""
    live = event.live
    busy = {player for other in live for player in other.players} - {NOVA}
    if busy.intersection(fixture.players):
        return event
    taken = {other.table for other in live}
    theirs = [
        other.table
        for other in reversed(event.fixtures)
        if (other.round, other.players) == (fixture.round, fixture.players) and other.table
    ]
    first_free = next(table for table in count(1) if table not in taken)
    table = theirs[0] if theirs and theirs[0] not in taken else first_free
    return event.with_fixture(replace(fixture, progress=Progress.LIVE, table=table))
