"""Staying inside Discord's limit of 50 calls a second. Calls on a token are not counted."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

CALLS_A_SECOND = 48
# A call still out after this long is waiting on its own bucket, and must not hold up the rest.
_SLOWEST_CALL = 3


class Pacer:
    """Hands out turns. One comes free a second after its call has ended, so however calls are
    delayed on the way, no more than `CALLS_A_SECOND` of them can arrive within a second."""

    def __init__(self) -> None:
        self._turns = asyncio.Semaphore(CALLS_A_SECOND)

    @asynccontextmanager
    async def turn(self) -> AsyncIterator[None]:
        await self._turns.acquire()
        loop = asyncio.get_running_loop()
        overdue = loop.call_later(_SLOWEST_CALL, loop.call_later, 1, self._turns.release)
        try:
            yield
        finally:
            if loop.time() < overdue.when():
                overdue.cancel()
                loop.call_later(1, self._turns.release)
