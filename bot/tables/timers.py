"""Acting on time: reminders, deadlines, expiry and the nightly tidy."""

import asyncio
import logging
from collections.abc import Callable
from dataclasses import replace

from bot.model.options import DAY
from bot.model.table import Closure, Status, Table, Wait
from bot.store.database import NotSaved
from bot.store.games import Unreadable
from bot.tables import daily
from bot.tables.hall import Hall
from bot.tables.playing import timed_out

log = logging.getLogger(__name__)
RETRY_SECONDS = 30
HEARTBEAT_SECONDS = 60


class Timers:
    """One alarm, set for the earliest time in the database."""

    def __init__(self, hall: Hall) -> None:
        self._hall = hall
        self._alarm: asyncio.TimerHandle | None = None
        self._alarm_set = self._alarm_at = 0.0
        self._ticks: set[asyncio.Task[None]] = set()
        self._ticking = asyncio.Lock()
        self._tidied = ""
        self._closed = False
        self._refused = False  # whether it is the database that has stopped the play clock
        self.on_resumed: Callable[[float], None] = lambda stopped: None
        hall.on_due = self._expect
        hall.store.db.on_write = self._written

    async def load(self) -> None:
        """Stop the play clock where the last run left it, until Discord is connected."""
        clock = self._hall.clock
        alive_at, clock.downtime = await self._hall.store.uptime()
        clock.stop(alive_at)

    def resume(self) -> None:
        """Start the play clock, and tell `on_resumed` by how much every deadline has moved."""
        self._cancel()
        self._refused = False
        self.on_resumed(self._hall.clock.resume())
        self._ring()

    def stop(self, since: float | None = None) -> None:
        """Stop the play clock: from now or `since`, or from before the machine went to sleep."""
        self._refused = False
        self._hall.clock.stop(self._alarm_set if self._overslept() else since)

    async def close(self) -> None:
        self._closed = True
        self._cancel()
        for tick in self._ticks:
            tick.cancel()
        await asyncio.gather(*self._ticks, return_exceptions=True)
        self._note_alive()

    def _written(self, saved: bool) -> None:
        """Nobody can move while the database refuses writes, so that is downtime too."""
        if saved and self._refused:
            self.resume()
        elif not saved and self._hall.clock.running:
            self.stop()
            self._refused = True
            self._set(RETRY_SECONDS)

    def _expect(self, due: float | None) -> None:
        if due is not None:
            left = due - self._hall.clock.play_time()
            # Waking early leaves a heartbeat. After a crash the time since the last one is
            # given back, so players gain at most a minute or a tenth of what they had left.
            self._set(min(left, max(HEARTBEAT_SECONDS, left / 10)))

    def _set(self, delay: float) -> None:
        delay = max(delay, 0.001)
        at = self._hall.clock.now() + delay
        if self._closed or (self._alarm and self._alarm_at <= at):
            return
        self._cancel()
        self._alarm_set = self._hall.clock.now()
        self._alarm, self._alarm_at = asyncio.get_running_loop().call_later(delay, self._ring), at

    def _overslept(self) -> bool:
        late = self._hall.clock.now() - self._alarm_at
        return self._alarm is not None and late > HEARTBEAT_SECONDS

    def _cancel(self) -> None:
        if self._alarm:
            self._alarm.cancel()
            self._alarm = None

    def _ring(self) -> None:
        clock = self._hall.clock
        if clock.running and self._overslept():
            self.stop()
            clock.resume()
        self._cancel()
        if (clock.running or self._refused) and not self._closed:
            tick = asyncio.create_task(self._tick() if clock.running else self._try_writing())
            self._ticks.add(tick)
            tick.add_done_callback(self._ticks.discard)

    async def _try_writing(self) -> None:
        self._set(RETRY_SECONDS)
        self._note_alive()
        await self._hall.store.db.flush()

    async def _tick(self) -> None:
        hall = self._hall
        try:
            async with self._ticking:
                if self._tidied != (today := hall.clock.today()):
                    await self._tidy()
                    self._tidied = today
                for game_id in await hall.store.games.due(hall.clock.play_time()):
                    await self._wake(game_id)
                self._note_alive()
                await hall.store.db.flush()
                self._expect(await hall.store.games.next_due())
                self._set(DAY - hall.clock.now() % DAY)
        except Exception as error:
            if not isinstance(error, NotSaved):
                log.exception("The timers failed, and will try again")
            self._set(RETRY_SECONDS)

    async def _tidy(self) -> None:
        await daily.end_past_days(self._hall)
        for guild_id in await self._hall.store.guilds.purge(self._hall.clock.now()):
            log.info("Deleted the data of server %d, which removed the bot", guild_id)

    async def _wake(self, game_id: int) -> None:
        hall = self._hall
        now = hall.clock.play_time()
        try:
            async with hall.locked(game_id) as table:
                wait = max((w for w, at in table.alarms.items() if at <= now), default=Wait.FRESH)
                if wait is Wait.ABANDONED:
                    await hall.commit(table, _abandoned(table))
                elif wait > table.wait:
                    await hall.commit(table, replace(table, wait=wait))
        except Unreadable:
            await hall.store.games.shelve_unreadable(game_id, hall.clock.now(), now)

    def _note_alive(self) -> None:
        self._hall.store.note_uptime(self._hall.clock.alive_at(), self._hall.clock.downtime)


def _abandoned(table: Table) -> Table:
    """Whoever walked away loses. If everyone did, or nobody could play, there is no result."""
    if table.status is Status.LOBBY:
        return table.closed(Closure.EXPIRED)
    if table.paused or (len(table.people) > 1 and table.waiting == table.people):
        return table.closed(Closure.ABANDONED)
    return timed_out(table)


async def set_paused(hall: Hall, game_id: int, paused: bool) -> None:
    """Stop the clock in a locked thread, and start it afresh when the thread reopens."""
    async with hall.locked(game_id) as table:
        if table.status is Status.LIVE and table.paused != paused:
            now = hall.clock.play_time()
            await hall.commit(table, replace(table, paused=paused, asked_at=now, wait=Wait.FRESH))
