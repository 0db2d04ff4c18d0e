"""Which servers have been greeted."""

from typing import Any

from bot.database.connection import Database, Transaction
from bot.games.table import Player


class Greeted:
    """Discord can announce a server as new more than once, so the hello is remembered."""

    def __init__(self, db: Database) -> None:
        self._db = db

    async def has(self, guild_id: int) -> bool:
        return bool(await self._db.read.one("SELECT 1 FROM greeted WHERE guild_id = ?", guild_id))

    async def add(self, guild_id: int) -> None:
        await self._db.write("INSERT OR IGNORE INTO greeted VALUES (?)", guild_id)

    async def export(self, user_id: int) -> dict[str, Any]:
        return {}

    async def forget(self, tx: Transaction, user_id: int, pseudonym: Player) -> None:
        """It holds nothing about people."""

    async def purge(self, tx: Transaction, guild_id: int) -> None:
        await tx.run("DELETE FROM greeted WHERE guild_id = ?", guild_id)
