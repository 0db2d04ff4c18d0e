"""One writer for each message: it merges updates and sends only the newest state."""

import asyncio
import logging
from abc import ABC, abstractmethod
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import TYPE_CHECKING

from bot.delivery.trouble import Trouble, Undelivered

if TYPE_CHECKING:
    from bot.delivery.stage import Stage

log = logging.getLogger(__name__)
RETRY_DELAYS = (2, 8, 30, 120, 600)


class Writer(ABC):
    def __init__(self, stage: "Stage") -> None:
        self.stage = stage
        self.lock = asyncio.Lock()
        self.gave_up = False  # so that the next reconnection or restart tries again
        self._stale = False
        self._holds = 0
        self._running = False
        self._failures = 0
        self._retry: asyncio.TimerHandle | None = None

    @property
    def idle(self) -> bool:
        return not (self._running or self._stale or self._holds or self._retry)

    @abstractmethod
    async def write(self) -> None:
        """Make Discord match the table, doing nothing if it already does."""

    def kick(self) -> None:
        self._stale = True
        if not (self._running or self._holds or self.stage.holds):
            self._running = True
            self.stage.courier.spawn(self._run())

    @asynccontextmanager
    async def held(self) -> AsyncIterator[None]:
        """Keep background edits back while a tap on this message is being answered."""
        self._holds += 1
        try:
            yield
        finally:
            self._holds -= 1
            self.kick()

    async def write_now(self) -> None:
        self.cancel_retry()
        try:
            async with self.lock:
                await self.write()
            self._failures, self.gave_up = 0, False
        except Undelivered as error:
            log.warning("Game %d: a message was not delivered: %s", self.stage.table.id, error)
            passing = error.trouble in (Trouble.BUSY, Trouble.UNEDITABLE, Trouble.DELETED)
            if passing and self._failures < len(RETRY_DELAYS):
                self.retry_in(RETRY_DELAYS[self._failures])
                self._failures += 1
            elif passing:
                self._failures, self.gave_up = 0, True
        except Exception:
            self.gave_up = True
            log.exception("Game %d: a message could not be written", self.stage.table.id)

    def retry_in(self, seconds: float) -> None:
        self._retry = asyncio.get_running_loop().call_later(seconds, self.kick)

    def cancel_retry(self) -> None:
        if self._retry:
            self._retry.cancel()
            self._retry = None

    async def _run(self) -> None:
        try:
            while self._stale and not (self._holds or self.stage.holds):
                self._stale = False
                await self.write_now()
        finally:
            self._running = False
        self.stage.settle()
