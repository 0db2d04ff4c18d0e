"""What a table's clock says, and what follows when it has run."""

from collections.abc import Iterator
from dataclasses import replace

from bot.games.moves import timed_out
from bot.games.stoppages import Stoppages, StopReason, channel_scope, shard_of, user_scope
from bot.games.table import Closure, Status, Table, TableView, Wait
from bot.runtime.clock import DAY, HOUR, MINUTE, Clock
from engine.rules import Phase

NUDGE_AFTER = 90
ABANDONED_AFTER = 7 * DAY
SLOW_CLOCK = 8 * HOUR  # the shortest that a holiday stops
_WARNED_CLOCK = 3 * MINUTE  # the shortest with time for a warning to be of use
# A connection that dies in silence is noticed after 60 s, at the next heartbeat of every 41.
_SILENCE_NOTICED_WITHIN = 105
_LOOK_AGAIN_AFTER = 10


class ShardContact:
    """When each shard was last heard from, on the play clock."""

    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._shard_count = 1
        self._heard_at: dict[int, float] = {}

    def heard(self, shard_id: int, shard_count: int) -> None:
        self._shard_count, self._heard_at[shard_id] = shard_count, self._clock.play_time()

    def shard_up_until(self, shard_id: int) -> float:
        """The last moment at which a tap would certainly have arrived."""
        unnoticed = self._clock.play_time() - _SILENCE_NOTICED_WITHIN
        return max(self._heard_at.get(shard_id, unnoticed), unnoticed)

    def guild_up_until(self, guild_id: int) -> float:
        return self.shard_up_until(shard_of(guild_id, self._shard_count))


class Deadlines:
    """Reads a table's clock, leaving out the time that its players could not use."""

    def __init__(self, clock: Clock, stoppages: Stoppages, contact: ShardContact) -> None:
        self._clock, self._stoppages, self._contact = clock, stoppages, contact

    def view(self, table: Table) -> TableView:
        if not table.is_open:
            return table.public()
        offset = self._clock.offset()
        holidays = tuple((seat, ends + offset) for seat, ends in self._holidays(table))
        if stoppage := self._stoppages.current(self._scopes(table)):
            return table.public(None, stoppage.reason, holidays)
        deadline = self._deadline(table)
        return table.public(None if deadline is None else deadline + offset, None, holidays)

    def is_late(self, table: Table) -> bool:
        return table.is_timed and self._begins(table, Wait.LATE) <= self._clock.play_time()

    def idle_for(self, table: Table) -> float:
        return self._clock.play_time() - table.asked_at

    def restarted(self, table: Table) -> Table:
        """The table with a new question just asked."""
        return replace(table, asked_at=self._clock.play_time(), wait=Wait.FRESH)

    def due_at(self, table: Table) -> float | None:
        """The soonest that `aged` could change anything."""
        if not table.is_open:
            return None
        now = self._clock.play_time()
        stoppage = self._stoppages.current(self._scopes(table))
        if stoppage and stoppage.reason is StopReason.GONE:
            return now
        if stoppage and stoppage.reason in (StopReason.LOCKED, StopReason.REFUSED):
            return max(stoppage.began, table.asked_at) + ABANDONED_AFTER
        if table.wait is Wait.LATE and table.origin.forfeits:
            return now + _LOOK_AGAIN_AFTER
        due = self._begins(table, min(wait for wait in _stages(table) if wait > table.wait))
        if table.origin.closes_at is not None:
            due = min(due, table.origin.closes_at)
        for _, ends in self._holidays(table):
            due = min(due, ends)
        return max(due, now + _LOOK_AGAIN_AFTER) if stoppage else due

    def aged(self, table: Table) -> Table:
        """The table as time has left it."""
        if not table.is_open:
            return table
        now = self._clock.play_time()
        if table.origin.closes_at is not None and table.origin.closes_at <= now:
            return table.closed(Closure.TIME_UP)
        if trouble := self._stoppages.current([channel_scope(table.venue.channel_id)]):
            if trouble.reason is StopReason.GONE:
                return table.closed(Closure.GONE)
            if max(trouble.began, table.asked_at) + ABANDONED_AFTER <= now:
                return table.closed(Closure.ABANDONED)
        reached = [wait for wait in _stages(table) if self._begins(table, wait) <= now]
        wait = max(reached, default=Wait.FRESH)
        if wait is Wait.ABANDONED or (wait is Wait.LATE and self._is_forfeit(table)):
            return _abandoned(table)
        return table if wait is table.wait else replace(table, wait=wait)

    def _is_forfeit(self, table: Table) -> bool:
        """An automatic forfeit needs proof that we could hear the player at the deadline."""
        up_until = self._contact.guild_up_until(table.venue.guild_id)
        return table.origin.forfeits and up_until >= self._begins(table, Wait.LATE)

    def _deadline(self, table: Table) -> float | None:
        if table.status is Status.LOBBY:
            return self._begins(table, Wait.ABANDONED)
        return self._begins(table, Wait.LATE) if table.is_timed else table.origin.closes_at

    def _begins(self, table: Table, wait: Wait) -> float:
        return self._stoppages.after(table.asked_at, _stages(table)[wait], self._scopes(table))

    def _holidays(self, table: Table) -> Iterator[tuple[int, float]]:
        for seat in table.people if _is_slow(table) else ():
            holiday = self._stoppages.current([user_scope(table.user_at(seat))])
            if holiday and holiday.ends is not None:
                yield seat, holiday.ends

    def _scopes(self, table: Table) -> list[str]:
        venue = table.venue
        scopes = [channel_scope(venue.channel_id), *self._stoppages.scopes_of_guild(venue.guild_id)]
        if table.view and _is_slow(table):
            # Everyone throws on one clock, which must not jump when one of them has.
            asked = table.people if table.view.phase is Phase.THROW else table.waiting
            scopes += [user_scope(table.user_at(seat)) for seat in asked if seat in table.people]
        return scopes


def _is_slow(table: Table) -> bool:
    return table.clock >= SLOW_CLOCK and table.origin.closes_at is None


def _stages(table: Table) -> dict[Wait, float]:
    """After how many seconds each stage of waiting begins."""
    if table.view is None:
        return {Wait.ABANDONED: max(table.clock, HOUR)}
    stages: dict[Wait, float] = {Wait.ABANDONED: ABANDONED_AFTER}
    if table.is_timed:
        arriving = table.view.deal == 1 and len(table.view.plays) < len(table.players)
        allowed = table.clock + (table.origin.grace if arriving else 0)
        stages[Wait.LATE] = allowed
        if table.clock >= _WARNED_CLOCK:
            stages[Wait.NUDGED] = NUDGE_AFTER
            stages[Wait.WARNED] = allowed - min(table.clock / 3, 2 * HOUR)
    return stages


def _abandoned(table: Table) -> Table:
    """Whoever walked away loses. If everyone did, there is no result."""
    if table.status is Status.LOBBY:
        return table.closed(Closure.EXPIRED)
    if len(table.people) > 1 and table.waiting == table.people:
        return table.closed(Closure.ABANDONED)
    return timed_out(table)
