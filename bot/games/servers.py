"""The servers that the bot is in, and those that have removed it."""

from bot.database.connection import Database
from bot.games.service import GameService
from bot.games.store import GameStore
from bot.games.table import Closure
from bot.runtime.clock import Clock


class Servers:
    """Closes the games of a server that removes the bot, and notes when it did."""

    def __init__(self, db: Database, store: GameStore, games: GameService, clock: Clock) -> None:
        self._db, self._store, self._games, self._clock = db, store, games, clock

    async def presence(self) -> dict[int, bool]:
        """Each server with stored data, and whether the bot is thought to be in it."""
        rows = await self._db.read.all("SELECT guild_id, left_at IS NULL FROM guilds")
        return {row[0]: bool(row[1]) for row in rows}

    async def joined(self, guild_id: int) -> None:
        await self._db.write("UPDATE guilds SET left_at = NULL WHERE guild_id = ?", guild_id)

    async def left(self, guild_id: int) -> None:
        for game_id in await self._store.open_in_guild(guild_id):
            await self._games.close(game_id, Closure.GONE)
        sql = "UPDATE guilds SET left_at = ? WHERE guild_id = ?"
        await self._db.write(sql, self._clock.now(), guild_id)

    async def left_before(self, when: float) -> list[int]:
        return await self._db.read.column("SELECT guild_id FROM guilds WHERE left_at <= ?", when)
