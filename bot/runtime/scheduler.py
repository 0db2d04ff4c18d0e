"""Waking whatever has work to do at a certain time."""

import asyncio
import logging
import math
import time
from collections.abc import Awaitable, Callable, Mapping

from bot.errors import UserError
from bot.runtime.clock import MINUTE, Clock
from bot.runtime.tasks import BackgroundTasks

log = logging.getLogger(__name__)
RETRY_SECONDS = 30

# Does its owner's work that is due, and gives the seconds until it should next run, if it knows.
Tick = Callable[[], Awaitable[float | None]]


class Scheduler:
    """One timer for each named owner. A tick never overlaps itself, and is retried if it fails."""

    def __init__(self, clock: Clock, tasks: BackgroundTasks) -> None:
        self._clock, self._tasks = clock, tasks
        self._ticks: Mapping[str, Tick] = {}
        self._timers: dict[str, tuple[float, asyncio.TimerHandle]] = {}
        self._running: set[str] = set()
        self._asked: set[str] = set()
        self._offset = 0.0
        self._longest_wait = math.inf

    def start(self, ticks: Mapping[str, Tick]) -> None:
        """Run every tick now, and from then on when it asks."""
        self._ticks, self._offset = ticks, self._clock.offset()
        for owner in ticks:
            self.wake(owner)

    def wake(self, owner: str, seconds: float = 0) -> None:
        """Run an owner's tick within this many seconds."""
        if owner not in self._ticks or seconds > self._longest_wait:
            return
        at = time.monotonic() + seconds
        if seconds <= 0:
            self._ring(owner)
        elif owner not in self._timers or at < self._timers[owner][0]:
            self._cancel(owner)
            timer = asyncio.get_running_loop().call_later(seconds, self._ring, owner)
            self._timers[owner] = at, timer
            self._tell_clock()

    def stand_still(self) -> None:
        """Stop setting timers, for the demo. A tick now runs only when it is woken at once."""
        self._longest_wait = 0.5
        for owner in list(self._timers):
            self._cancel(owner)
        self._tell_clock()

    def close(self) -> None:
        self._ticks = {}
        for owner in list(self._timers):
            self._cancel(owner)

    def _ring(self, owner: str) -> None:
        self._cancel(owner)
        self._tell_clock()
        self._asked.add(owner)
        if owner not in self._running:
            self._running.add(owner)
            self._tasks.spawn(self._run(owner))
        # If the date has jumped, timers that were set for a time of day are wrong.
        if abs(self._clock.offset() - self._offset) > MINUTE:
            self.start(self._ticks)

    async def _run(self, owner: str) -> None:
        try:
            while owner in self._asked and owner in self._ticks:
                self._asked.remove(owner)
                if (seconds := await self._tick(owner)) is not None:
                    self.wake(owner, max(seconds, 0.001))
        finally:
            self._running.remove(owner)

    async def _tick(self, owner: str) -> float | None:
        try:
            return await self._ticks[owner]()
        except UserError as error:
            log.warning("The timed work of %s will be tried again: %s", owner, error)
        except Exception:
            log.exception("The timed work of %s failed, and will be tried again", owner)
        return RETRY_SECONDS

    def _cancel(self, owner: str) -> None:
        if owner in self._timers:
            self._timers.pop(owner)[1].cancel()

    def _tell_clock(self) -> None:
        self._clock.expect_timer(min((at for at, _ in self._timers.values()), default=math.inf))
