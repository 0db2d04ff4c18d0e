"""Handing over and deleting what is kept about a person or a server."""

import asyncio
import logging
import secrets
import time
from collections.abc import Sequence
from contextlib import closing, suppress

from cachetools import LRUCache

from bot.database.connection import Database
from bot.errors import UserError
from bot.feature import StoredData
from bot.features.account.packing import pack
from bot.games.people import People
from bot.games.servers import Servers
from bot.games.service import GameService
from bot.games.store import GameStore, Unreadable
from bot.games.table import Player
from bot.games.tables import Tables
from bot.runtime.clock import DAY, MINUTE, Clock
from bot.runtime.workers import Worker

log = logging.getLogger(__name__)
KEPT_AFTER_LEAVING = 30 * DAY
_BETWEEN_EXPORTS = MINUTE
_LONGEST_EXPORT = 10 * MINUTE


class Exporter:
    """Makes one export at a time, in a worker of its own, and one a minute for each person."""

    def __init__(self, store: GameStore, people: People, stored: Sequence[StoredData]) -> None:
        self._store, self._people, self._stored = store, people, stored
        self._turn = asyncio.Lock()
        self._next_at: LRUCache[int, float] = LRUCache(10_000)

    def check_not_too_soon(self, user_id: int) -> None:
        if time.monotonic() < self._next_at.get(user_id, 0):
            raise UserError("You have just asked for an export. You can have another in a minute.")
        self._next_at[user_id] = time.monotonic() + _BETWEEN_EXPORTS

    async def export(self, user_id: int) -> tuple[str, bytes]:
        async with self._turn:
            data = await self._people.export(user_id)
            for stored in self._stored:
                data |= await stored.export(user_id)
            games = await self._store.rows_to_replay(await self._store.naming(user_id))
            with closing(Worker(_LONGEST_EXPORT, nice=True)) as worker:
                file, damaged = await worker.run(pack, user_id, data, games)
        for game_id in damaged:
            log.warning("Game %d is unreadable, so an export lists it as damaged", game_id)
        return file


class Eraser:
    """Deletes a person's data at once, and a server's a month after it removes the bot."""

    def __init__(
        self,
        db: Database,
        store: GameStore,
        tables: Tables,
        games: GameService,
        people: People,
        servers: Servers,
        stored: Sequence[StoredData],
        clock: Clock,
    ) -> None:
        self._db, self._store, self._tables, self._games = db, store, tables, games
        self._people, self._servers, self._stored, self._clock = people, servers, stored, clock

    async def forget(self, user_id: int) -> list[int]:
        """Put one random pseudonym in their place everywhere, and give the games that had them."""
        pseudonym = Player(-1 - secrets.randbits(62), f"Player {secrets.token_hex(2).upper()}")
        async with self._db.transaction() as tx:
            named = await self._store.naming(user_id)
            for stored in self._stored:
                await stored.forget(tx, user_id, pseudonym)
            await self._people.forget(tx, user_id, pseudonym)
            await self._store.rename(tx, user_id, pseudonym)
        await self._tables.evict(named)
        # The core resigns or declines for a pseudonym as soon as it looks at the game.
        playing = await self._store.played_by(pseudonym.id)
        for game_id in playing + await self._store.inviting(pseudonym.id):
            with suppress(Unreadable):
                await self._games.look_again(game_id)
        await self._db.empty_log()
        return named

    async def tick(self) -> float:
        for guild_id in await self._servers.left_before(self._clock.now() - KEPT_AFTER_LEAVING):
            async with self._db.transaction() as tx:
                for stored in self._stored:
                    await stored.purge(tx, guild_id)
                games = await self._servers.purge(tx, guild_id)
            await self._tables.evict(games)
            await self._db.empty_log()
            log.info("Deleted the data of server %d, which removed the bot", guild_id)
        return DAY
