"""Staying inside Discord's limit of 50 calls a second. Calls on a token are not counted."""

import asyncio
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

CALLS_A_SECOND = 48
# A call still out after this long is waiting on its own bucket, and must not hold up the rest.
_SLOWEST_CALL = 3
_LOOK_EVERY = 0.02


class Pacer:
    """Hands out turns. One comes free a second after its call has ended, so however calls are
    delayed on the way, no more than `CALLS_A_SECOND` of them can arrive within a second."""

    def __init__(self) -> None:
        self._line: list[object] = []
        self._free_at: dict[object, float] = {}

    @asynccontextmanager
    async def turn(self) -> AsyncIterator[None]:
        turn = object()
        self._line.append(turn)
        try:
            while (ahead := self._line.index(turn)) >= self._free_turns():
                await asyncio.sleep(_LOOK_EVERY + ahead / CALLS_A_SECOND / 2)
        finally:
            self._line.remove(turn)
        self._free_at[turn] = time.monotonic() + _SLOWEST_CALL + 1
        try:
            yield
        finally:
            self._free_at[turn] = time.monotonic() + 1

    def _free_turns(self) -> int:
        now = time.monotonic()
        self._free_at = {turn: at for turn, at in self._free_at.items() if at > now}
        return CALLS_A_SECOND - len(self._free_at)
