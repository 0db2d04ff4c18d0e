"""Keeping the play clock across runs, and stopping clocks for those who cannot play."""

from collections.abc import Sequence

from bot.database.connection import Database
from bot.games.deadlines import ShardContact
from bot.games.stoppages import (
    Stoppages,
    StopReason,
    channel_scope,
    guild_scope,
    shard_of,
    shard_scope,
)
from bot.games.store import GameStore
from bot.runtime.clock import MINUTE, Clock
from bot.runtime.scheduler import RETRY_SECONDS, Scheduler

DUE_GAMES = "the games' clocks"  # their name in the scheduler
_NOTICEABLE = 2 * MINUTE  # a deadline that has moved by less is not worth an edit
_CATCH_UPS_A_SECOND = 5


class WriteWatch:
    """Stops the play clock while the database refuses writes, since nobody can then move."""

    def __init__(self, clock: Clock, scheduler: Scheduler) -> None:
        self._clock, self._scheduler = clock, scheduler
        self._refused = False

    def written(self, saved: bool) -> None:
        if saved and self._refused:
            self._refused = False
            self._clock.resume()
            self._scheduler.wake(DUE_GAMES)
        elif not saved and self._clock.running:
            self._refused = True
            self._clock.stop()
            self._scheduler.wake(DUE_GAMES, RETRY_SECONDS)


class Outages:
    """Takes word of outages, and asks for the tables that they touch to be looked at again.

    This is how trouble with a channel comes back to the core: as a stored request.
    """

    def __init__(
        self,
        db: Database,
        store: GameStore,
        clock: Clock,
        scheduler: Scheduler,
        stoppages: Stoppages,
        contact: ShardContact,
    ) -> None:
        self._db, self._store, self._clock = db, store, clock
        self._scheduler, self._stoppages, self._contact = scheduler, stoppages, contact
        self._shown_offset = 0.0
        self._started = False

    async def load(self) -> None:
        """Set the play clock where the last run left it. It waits for Discord to connect."""
        meta = {row[0]: row[1] for row in await self._db.read.all("SELECT key, value FROM meta")}
        self._shown_offset = meta["downtime"]
        left_at = max(meta.get("alive_at", 0) - meta["downtime"], await self._store.last_change())
        self._clock.set(left_at if left_at > 0 else self._clock.now() - meta["downtime"])
        await self._stoppages.load()

    def note_alive(self) -> None:
        """Save the play clock's reading. After a crash, it carries on from the last one saved."""
        offset = self._clock.offset()
        sql = "REPLACE INTO meta VALUES ('alive_at', ?), ('downtime', ?)"
        self._db.later("uptime", sql, self._clock.play_time() + offset, offset)

    def expect(self, due_at: float | None) -> None:
        """Make sure that `DueGames` runs by this time on the play clock."""
        if due_at is not None:
            left = due_at - self._clock.play_time()
            # Each run saves the clock. Running early means that a crash gives players back at
            # most a minute, or a tenth of the time that was left.
            self._scheduler.wake(DUE_GAMES, min(left, max(MINUTE, left / 10)))

    async def ask_to_look(self, game_ids: Sequence[int]) -> None:
        if game_ids:
            await self._store.make_due(game_ids, 1 / _CATCH_UPS_A_SECOND)
            self._scheduler.wake(DUE_GAMES)

    async def show_moved_deadlines(self) -> None:
        """Redraw every game if downtime or a change to the system's clock has moved deadlines."""
        offset = self._clock.offset()
        if abs(offset - self._shown_offset) > _NOTICEABLE:
            await self.ask_to_look([game for game, _, _ in await self._store.open_venues()])
            self._shown_offset = offset

    def heard_from(self, guild_id: int, shard_count: int) -> None:
        self._contact.heard(shard_of(guild_id, shard_count), shard_count)

    async def shard_up(self, shard_id: int, shard_count: int) -> None:
        self._contact.heard(shard_id, shard_count)
        first = not self._started
        if first:
            self._start(shard_id, shard_count)
        lasted = self._stoppages.end(shard_scope(shard_id, shard_count)) or 0
        games = await self._store.undelivered() if first else []
        for game_id, guild_id, channel_id in await self._store.open_venues():
            moved = lasted > _NOTICEABLE and shard_of(guild_id, shard_count) == shard_id
            if moved or (first and self._stoppages.current([channel_scope(channel_id)])):
                games.append(game_id)
        await self.ask_to_look(games)
        await self._db.flush()

    async def shard_down(self, shard_id: int, shard_count: int) -> None:
        since = self._contact.shard_up_until(shard_id)
        self._stoppages.begin(shard_scope(shard_id, shard_count), StopReason.OFFLINE, since)
        await self._db.flush()

    async def guild_up(self, guild_id: int) -> None:
        if self._stoppages.end(guild_scope(guild_id)) is not None:
            await self.ask_to_look(await self._store.open_in_guild(guild_id))
            await self._db.flush()

    async def guild_down(self, guild_id: int, since: float | None = None) -> None:
        self._stoppages.begin(guild_scope(guild_id), StopReason.OFFLINE, since)
        await self._db.flush()

    async def channel_up(self, channel_id: int) -> None:
        if self._stoppages.end(channel_scope(channel_id)) is not None:
            await self.ask_to_look(await self._store.open_in_channel(channel_id))
            await self._db.flush()

    async def channel_unlocked(self, channel_id: int) -> None:
        stoppage = self._stoppages.current([channel_scope(channel_id)])
        if stoppage and stoppage.reason is StopReason.LOCKED:
            await self.channel_up(channel_id)

    async def channel_down(self, guild_id: int, channel_id: int, reason: StopReason) -> None:
        scope = channel_scope(channel_id)
        known = self._stoppages.current([scope, *self._stoppages.scopes_of_guild(guild_id)])
        # A server that is unavailable can deny having the channel.
        if known and known.reason in (reason, StopReason.GONE, StopReason.OFFLINE):
            return
        if games := await self._store.open_in_channel(channel_id):
            self._stoppages.begin(scope, reason)
            await self.ask_to_look(games)

    def _start(self, shard_id: int, shard_count: int) -> None:
        """The first shard has connected, and every other is still down."""
        self._started = True
        self._clock.resume()
        shards = [shard_scope(each, shard_count) for each in range(shard_count)]
        for stoppage in self._stoppages.unended():
            if stoppage.scope.startswith("shard:") and stoppage.scope not in shards:
                self._stoppages.end(stoppage.scope)
        for scope in shards[:shard_id] + shards[shard_id + 1 :]:
            self._stoppages.begin(scope, StopReason.OFFLINE)
