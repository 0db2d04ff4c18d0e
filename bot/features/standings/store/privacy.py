"""Handing over and deleting results and totals."""

from typing import Any

from bot.database.connection import Database, Transaction
from bot.features.standings.store.rows import TOTALS
from bot.games.store import GameStore
from bot.games.table import Player

_TOTALS = [table for table, _ in TOTALS.values()]


class StoredResults:
    """Exports and deletes. Results pass to a pseudonym, so that opponents' records stay whole."""

    def __init__(self, db: Database, games: GameStore) -> None:
        self._db, self._games = db, games

    async def export(self, user_id: int) -> dict[str, Any]:
        read = self._db.read
        data = {
            table: await read.dicts(f"SELECT * FROM {table} WHERE user_id = ?", user_id)
            for table in ("results", *_TOTALS)
        }
        embargoed = await self._games.embargoed(user_id)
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
        """Delete a server's totals. Its results are deleted with its games."""
        for table in (*_TOTALS, "recounts"):
            await tx.run(f"DELETE FROM {table} WHERE guild_id = ?", guild_id)
