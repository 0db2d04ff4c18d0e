"""Spans of the play clock that some players could not use, and so are not charged for."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from enum import StrEnum
from itertools import takewhile
from operator import attrgetter

from bot.database.connection import Database, Transaction
from bot.runtime.clock import Clock


class StopReason(StrEnum):
    """Why a clock stands still."""

    OFFLINE = "offline"  # a shard or a server is cut off from the bot
    LOCKED = "locked"
    REFUSED = "refused"  # the channel will not take the bot's messages
    GONE = "gone"
    HOLIDAY = "holiday"


@dataclass(frozen=True, slots=True)
class Stoppage:
    """One span, for one shard, server, channel or person. `ends` is None until it is known."""

    scope: str
    began: float
    ends: float | None
    reason: StopReason

    def lasts_past(self, time: float) -> bool:
        return self.ends is None or self.ends > time


def shard_scope(shard_id: int, shard_count: int) -> str:
    return f"shard:{shard_id}/{shard_count}"


def guild_scope(guild_id: int) -> str:
    return f"guild:{guild_id}"


def channel_scope(channel_id: int) -> str:
    return f"channel:{channel_id}"


def user_scope(user_id: int) -> str:
    return f"user:{user_id}"


def shard_of(guild_id: int, shard_count: int) -> int:
    return (guild_id >> 22) % shard_count


class Stoppages:
    """Every stoppage that can still matter, in memory and in the database."""

    def __init__(self, db: Database, clock: Clock) -> None:
        self._db, self._clock = db, clock
        self._by_scope: dict[str, list[Stoppage]] = {}
        # A server's shard depends on how many there were, and that can change between runs.
        self._shard_counts: set[int] = set()

    async def load(self) -> None:
        self._by_scope.clear()
        sql = "SELECT scope, began, ends, reason FROM stoppages ORDER BY began"
        for scope, began, ends, reason in await self._db.read.all(sql):
            self._add(Stoppage(scope, began, ends, StopReason(reason)))

    def scopes_of_guild(self, guild_id: int) -> list[str]:
        shards = (shard_scope(shard_of(guild_id, count), count) for count in self._shard_counts)
        return [guild_scope(guild_id), *shards]

    def of(self, scope: str) -> tuple[Stoppage, ...]:
        """Oldest first."""
        return tuple(self._by_scope.get(scope, ()))

    def unended(self) -> list[Stoppage]:
        return [spans[-1] for spans in self._by_scope.values() if spans[-1].ends is None]

    def current(self, scopes: Iterable[str]) -> Stoppage | None:
        latest = (self._by_scope[scope][-1] for scope in scopes if scope in self._by_scope)
        return next((one for one in latest if one.lasts_past(self._clock.play_time())), None)

    def after(self, start: float, seconds: float, scopes: Iterable[str]) -> float:
        """When `seconds` will have run since `start`, if whatever has no end yet ended now."""
        spans = [span for scope in scopes for span in self._lasting_past(start, scope)]
        for span in sorted(spans, key=attrgetter("began")):
            if span.began >= start + seconds:
                break
            seconds -= max(0.0, span.began - start)
            start = max(start, self._clock.play_time() if span.ends is None else span.ends)
        return start + seconds

    def begin(
        self, scope: str, reason: StopReason, since: float | None = None, ends: float | None = None
    ) -> None:
        """Begin one, or change the one in progress. It is saved with the next transaction."""
        if current := self.current([scope]):
            self._amend(replace(current, reason=reason, ends=ends))
            return
        began = self._clock.play_time() if since is None else since
        if earlier := self._by_scope.get(scope):
            began = max(began, earlier[-1].ends or began)
        self._add(stoppage := Stoppage(scope, began, ends, reason))
        self._save(stoppage)

    def end(self, scope: str) -> float | None:
        """End the one in progress, if any, and say how long it was."""
        if (current := self.current([scope])) is None:
            return None
        now = self._clock.play_time()
        self._amend(replace(current, ends=now))
        return now - current.began

    async def forget(self, tx: Transaction, scope: str) -> None:
        await tx.run("DELETE FROM stoppages WHERE scope = ?", scope)
        self._by_scope.pop(scope, None)

    async def forget_before(self, time: float) -> None:
        async with self._db.transaction() as tx:
            await tx.run("DELETE FROM stoppages WHERE ends < ?", time)
        kept = [one for spans in self._by_scope.values() for one in spans if one.lasts_past(time)]
        self._by_scope.clear()
        for stoppage in kept:
            self._add(stoppage)

    def _lasting_past(self, time: float, scope: str) -> Iterable[Stoppage]:
        return takewhile(lambda one: one.lasts_past(time), reversed(self._by_scope.get(scope, [])))

    def _add(self, stoppage: Stoppage) -> None:
        self._by_scope.setdefault(stoppage.scope, []).append(stoppage)
        if stoppage.scope.startswith("shard:"):
            self._shard_counts.add(int(stoppage.scope.rpartition("/")[2]))

    def _amend(self, stoppage: Stoppage) -> None:
        self._by_scope[stoppage.scope][-1] = stoppage
        self._save(stoppage)

    def _save(self, one: Stoppage) -> None:
        sql = "REPLACE INTO stoppages VALUES (?, ?, ?, ?)"
        self._db.later((one.scope, one.began), sql, one.scope, one.began, one.ends, one.reason)
