"""Work that goes on after an interaction has been answered."""

import asyncio
import logging
from collections.abc import Coroutine, Hashable
from contextlib import suppress
from typing import Any
from weakref import WeakValueDictionary

from bot.errors import UserError

log = logging.getLogger(__name__)


class BackgroundTasks:
    """Keeps tasks alive, logs their failures and ends them when the bot stops."""

    def __init__(self) -> None:
        self._tasks: set[asyncio.Task[object]] = set()
        self._closed = False

    def spawn(self, work: Coroutine[Any, Any, object]) -> None:
        if self._closed:
            work.close()
            return
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._finished)

    async def close(self, patience: float) -> None:
        with suppress(TimeoutError):
            async with asyncio.timeout(patience):
                while self._tasks and patience:
                    await asyncio.wait(self._tasks)
        self._closed = True
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)

    def _finished(self, task: asyncio.Task[object]) -> None:
        self._tasks.discard(task)
        error = None if task.cancelled() else task.exception()
        if isinstance(error, UserError):
            log.warning("Background work was refused: %s", error)
        elif error:
            log.error("Background work failed", exc_info=error)


class Locks:
    """A lock for each key, which is forgotten when nobody holds it or waits for it."""

    def __init__(self) -> None:
        self._locks: WeakValueDictionary[Hashable, asyncio.Lock] = WeakValueDictionary()

    def __getitem__(self, key: Hashable) -> asyncio.Lock:
        return self._locks.setdefault(key, asyncio.Lock())
