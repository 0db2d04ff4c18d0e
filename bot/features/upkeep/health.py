"""`GET /health`, for a host or a monitor that asks whether the bot is well."""

import asyncio
import math
import time
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, closing, suppress
from http import HTTPStatus

from bot.database.connection import Database
from bot.errors import UserError

_PATIENCE = 10  # seconds for a request and its answer
# However often a stranger asks, the disk is tried only this often, in seconds.
_BETWEEN_WRITES = 2


class HealthCheck:
    """Answers 200 while the bot is connected and can save, and otherwise 503.

    It writes its own few bytes of HTTP, because aiohttp's server names its version to a stranger
    and logs each malformed request.
    """

    def __init__(self, port: int, db: Database, is_connected: Callable[[], bool]) -> None:
        self._port, self._db, self._is_connected = port, db, is_connected
        self._turn = asyncio.Lock()
        self._could_save, self._tried_at = False, -math.inf

    @asynccontextmanager
    async def listening(self) -> AsyncIterator[None]:
        try:
            server = await asyncio.start_server(self._answer, port=self._port)
        except OSError as error:
            raise UserError(
                f"Cannot listen on port {self._port}. Change CRIBBAGE_HEALTH_PORT. ({error})"
            ) from None
        with closing(server):
            yield

    async def _answer(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        unreadable = OSError, TimeoutError, asyncio.IncompleteReadError, asyncio.LimitOverrunError
        with closing(writer), suppress(*unreadable):
            async with asyncio.timeout(_PATIENCE):
                method, _, rest = (await reader.readuntil(b"\r\n\r\n")).partition(b" ")
                status = HTTPStatus.NOT_FOUND
                if method in (b"GET", b"HEAD") and rest.startswith((b"/health ", b"/health?")):
                    well = self._is_connected() and await self._can_save()
                    status = HTTPStatus.OK if well else HTTPStatus.SERVICE_UNAVAILABLE
                head = f"HTTP/1.1 {status:d} {status.phrase}\r\nContent-Length: 0\r\n"
                writer.write(f"{head}Connection: close\r\n\r\n".encode())
                await writer.drain()

    async def _can_save(self) -> bool:
        async with self._turn:
            if time.monotonic() >= self._tried_at + _BETWEEN_WRITES:
                self._could_save = await self._db.can_save()
                self._tried_at = time.monotonic()
            return self._could_save
