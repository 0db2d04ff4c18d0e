"""Staying inside Discord's limit of 50 calls a second. Calls on a token are not counted."""

import asyncio
import time
from collections import deque
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

CALLS_A_SECOND = 48
# A call still out after this long is waiting on its own bucket, and must not hold up the rest.
_SLOWEST_CALL = 3


class Pacer:
    """Hands out turns. One can be used again a second after its call has ended, so however calls
    are delayed on the way, no more than `CALLS_A_SECOND` of them can arrive within a second."""

    def __init__(self) -> None:
        self._turns = asyncio.Semaphore(CALLS_A_SECOND)
        self._usable_at = deque([0.0] * CALLS_A_SECOND)  # of each free turn, soonest first

    @asynccontextmanager
    async def turn(self) -> AsyncIterator[None]:
        await self._turns.acquire()
        wait = max(0.0, self._usable_at.popleft() - time.monotonic())
        given_back = False

        def give_back() -> None:
            nonlocal given_back
            if not given_back:
                given_back = True
                self._usable_at.append(time.monotonic() + 1)
                self._turns.release()

        overdue = asyncio.get_running_loop().call_later(wait + _SLOWEST_CALL, give_back)
        try:
            if wait:
                await asyncio.sleep(wait)
            yield
        finally:
            overdue.cancel()
            give_back()
