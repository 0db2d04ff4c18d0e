"""A message that follows some stored state, however Discord behaves."""

import asyncio
import logging
import time
from abc import ABC, abstractmethod
from collections.abc import AsyncIterator, Iterator
from contextlib import AbstractAsyncContextManager, asynccontextmanager, contextmanager
from dataclasses import dataclass

from bot.messaging.backoff import Backoff
from bot.messaging.messenger import Messenger
from bot.messaging.screen import AnyScreen
from bot.messaging.sent import OwnDM, VisitedChat
from bot.messaging.slot import MessageSlot, PrivateSlot
from bot.messaging.store import SlotStore, StoredSlot
from bot.messaging.trouble import Trouble, Undelivered
from bot.runtime.clock import DAY
from bot.runtime.tasks import BackgroundTasks

log = logging.getLogger(__name__)
RETRY_DELAYS = (2, 8, 30, 50, 120, 300, 600)
_GIVE_UP_AFTER = 7 * DAY
_LATEST_LANDING = 45  # how long after its deadline an unanswered edit might still take effect
_HURRY_EVERY = 0.25
_NOT_WORTH_RETRYING = (Trouble.REFUSED, Trouble.AUTOMOD, Trouble.DM_REFUSED, Trouble.TOKEN)


@dataclass(frozen=True, slots=True)
class OwnerSlots:
    """Makes the slots of one game or event, by name, from what is stored."""

    messenger: Messenger
    store: SlotStore
    owner: tuple[str, int]
    stored: dict[str, StoredSlot]
    visited: bool  # whether its shared messages are in a chat that the bot is not in

    def __call__(self, name: str) -> MessageSlot:
        key, kind = (*self.owner, name), VisitedChat if self.visited else int
        return MessageSlot(self.messenger, self.store, key, self.stored.get(name), kind)

    def private(self, name: str) -> PrivateSlot:
        key = *self.owner, name
        return PrivateSlot(self.messenger, self.store, key, self.stored.get(name), OwnDM)


class Outbox:
    """Stores where live messages are, runs their writes, and wakes them when a channel that
    refused the bot opens again."""

    def __init__(
        self, messenger: Messenger, store: SlotStore, backoff: Backoff, tasks: BackgroundTasks
    ) -> None:
        self._messenger, self._store = messenger, store
        self.call_when_lifted, self.spawn = backoff.call_when_lifted, tasks.spawn
        self.check_backoff = backoff.check
        self.forget, self.hurry = store.forget, messenger.hurry
        self.note_visit = messenger.visits.note

    async def slots(self, kind: str, owner_id: int, visited: bool = False) -> OwnerSlots:
        stored = await self._store.of(kind, owner_id)
        return OwnerSlots(self._messenger, self._store, (kind, owner_id), stored, visited)


class LiveMessage(ABC):
    """One writer for one message. It merges updates, sends only the newest state, and tries again
    until that has arrived. A subclass says what the message shows and when it is posted."""

    def __init__(self, outbox: Outbox, slot: MessageSlot, name: str) -> None:
        self._outbox, self.slot, self._name = outbox, slot, name
        self._lock = asyncio.Lock()
        self._writer: object = None  # the task that holds the lock
        self._stale = self._running = False
        self._holds = self._failures = 0
        self._failing_since = 0.0
        self._retry: asyncio.TimerHandle | None = None

    @property
    @abstractmethod
    def channel_id(self) -> int:
        """Where it is meant to be."""

    @abstractmethod
    def screen(self) -> AnyScreen:
        """What it should show now."""

    @abstractmethod
    async def write(self) -> None:
        """Make Discord match, doing nothing if it already does."""

    def written(self, trouble: Trouble | None) -> None:  # noqa: B027
        """Called after each `write`, with what went wrong."""

    def went_idle(self) -> None:  # noqa: B027
        """Called when there is nothing more to do for now."""

    @property
    def lock(self) -> AbstractAsyncContextManager[None]:
        """Hold this to answer a tap with the message. A call that hangs is made to give way."""
        return self._writing(for_a_tap=True)

    @property
    def busy(self) -> bool:
        return self._running or self._stale or self._holds > 0

    @property
    def settled(self) -> bool:
        """Whether it shows the newest state, or never can."""
        return not self.busy and self._retry is None

    def mark_stale(self) -> None:
        self._stale = True
        if not (self._running or self._holds):
            self._running = True
            self._outbox.spawn(self._run())

    @contextmanager
    def held(self) -> Iterator[None]:
        """Keep background writes back while an interaction's answer shows the message."""
        self._holds += 1
        try:
            yield
        finally:
            self._holds -= 1
            self.mark_stale()

    async def write_now(self) -> None:
        if self._retry:
            self._retry.cancel()
            self._retry = None
        try:
            async with self._writing(for_a_tap=False):
                await self.slot.recover(self.screen)
                await self.write()
                await self.slot.tidy()
        except Undelivered as error:
            if not self._failures and error.trouble is not Trouble.TOKEN:
                log.warning("%s was not delivered: %s", self._name, error)
            if error.trouble not in _NOT_WORTH_RETRYING:
                self._try_again(error.retry_after)
            self.written(error.trouble)
        except Exception:
            log.exception("%s could not be written", self._name)
            self._try_again(RETRY_DELAYS[-1])
        else:
            self._failures = 0
            self.written(None)

    @asynccontextmanager
    async def _writing(self, for_a_tap: bool) -> AsyncIterator[None]:
        hurrying = None
        if for_a_tap and self._lock.locked():
            hurrying = asyncio.create_task(self._hurry_the_writer())
        try:
            await self._lock.acquire()
        finally:
            if hurrying:
                hurrying.cancel()
        self._writer = asyncio.current_task()
        try:
            yield
        except Undelivered as error:
            if error.may_yet_land:
                asyncio.get_running_loop().call_later(_LATEST_LANDING, self._write_again)
            raise
        finally:
            self._writer = None
            self._lock.release()

    async def _hurry_the_writer(self) -> None:
        while True:
            self._outbox.hurry(self._writer)
            await asyncio.sleep(_HURRY_EVERY)

    def _write_again(self) -> None:
        """Rewrite the message, in case an edit that timed out has since landed over a newer one."""
        if message := self.slot.message:
            message.shown = None
            self.mark_stale()

    def _try_again(self, at_least: float) -> None:
        delay = RETRY_DELAYS[min(self._failures, len(RETRY_DELAYS) - 1)]
        if not self._failures:
            self._failing_since = time.monotonic()
        self._failures += 1
        if time.monotonic() - self._failing_since < _GIVE_UP_AFTER:
            loop = asyncio.get_running_loop()
            self._retry = loop.call_later(at_least or delay, self.mark_stale)
            self._outbox.call_when_lifted(self.channel_id, self.mark_stale)

    async def _run(self) -> None:
        try:
            while self._stale and not self._holds:
                self._stale = False
                await self.write_now()
        finally:
            self._running = False
        self.went_idle()
