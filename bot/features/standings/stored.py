"""Handing over and deleting results and totals."""

from typing import Any

from bot.database.connection import Database, Transaction
from bot.features.standings.rows import TOTALS
from bot.games.table import Player

_TOTALS = [table for table, _ in TOTALS.values()]


class StoredResults:
    """A person's results pass to their pseudonym, so that their opponents' records stay whole."""

    def __init__(self, db: Database) -> None:
        self._db = db

    async def export(self, user_id: int) -> dict[str, Any]:
        read = self._db.read
        data = {
            table: await read.dicts(f"SELECT * FROM {table} WHERE user_id = ?", user_id)
            for table in ("results", *_TOTALS)
        }
        sql = "SELECT id FROM seats JOIN games ON id = game_id WHERE user_id = ? AND embargoed"
        embargoed = set(await read.column(sql, user_id))
        for result in data["results"]:
            if result["game_id"] in embargoed:
                del result["best_cards"]
        return data

    async def forget(self, tx: Transaction, user_id: int, pseudonym: Player) -> None:
        ids = (pseudonym.id, user_id)
        # A recount in progress would write their id back.
        await tx.run(
            "UPDATE recounts SET version = version + 1"
            " WHERE guild_id IN (SELECT guild_id FROM results WHERE user_id = ?)",
            user_id,
        )
        await tx.run(
            "UPDATE results SET opponent_id = ?1 WHERE opponent_id = ?2"
            " AND game_id IN (SELECT game_id FROM results WHERE user_id = ?2)",
            *ids,
        )
        await tx.run(
            "UPDATE rivalries SET opponent_id = ?1 WHERE opponent_id = ?2"
            " AND user_id IN (SELECT opponent_id FROM rivalries WHERE user_id = ?2)",
            *ids,
        )
        for table in ("results", *_TOTALS):
            await tx.run(f"UPDATE {table} SET user_id = ? WHERE user_id = ?", *ids)

    async def purge(self, tx: Transaction, guild_id: int) -> None:
        """Its results go with its games."""
        for table in (*_TOTALS, "recounts"):
            await tx.run(f"DELETE FROM {table} WHERE guild_id = ?", guild_id)
