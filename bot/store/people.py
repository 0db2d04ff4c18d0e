"""What is kept about a person: preferences, names, and handing over or deleting it all."""

from dataclasses import asdict
from typing import Any

from bot.model.people import Preferences
from bot.model.table import Player
from bot.store.books import TOTALS
from bot.store.database import Database
from engine.nova import Level

_TOTALS = [table for table, _ in TOTALS.values()]


class People:
    def __init__(self, db: Database) -> None:
        self._db = db

    async def preferences(self, user_id: int) -> Preferences:
        sql = "SELECT dm, pings, last_card, level FROM preferences WHERE user_id = ?"
        row = await self._db.read.one(sql, user_id)
        if row is None:
            return Preferences()
        return Preferences(bool(row[0]), bool(row[1]), bool(row[2]), Level(row[3]))

    async def prefer(self, user_id: int, preferences: Preferences) -> None:
        async with self._db.transaction() as tx:
            await tx.put("preferences", [{"user_id": user_id, **asdict(preferences)}], "REPLACE")

    async def note_member(self, guild_id: int, player: Player) -> None:
        async with self._db.transaction() as tx:
            await tx.run("INSERT OR IGNORE INTO guilds (guild_id) VALUES (?)", guild_id)
            await tx.run("REPLACE INTO members VALUES (?, ?, ?)", guild_id, player.id, player.name)

    async def servers(self, user_id: int) -> list[int]:
        return await self._db.read.column("SELECT guild_id FROM members WHERE user_id = ?", user_id)

    async def export(self, user_id: int, today: str) -> dict[str, Any]:
        """Every row about a person except their games."""
        data: dict[str, Any] = {}
        for table in ("preferences", "members", "results", *_TOTALS):
            rows = await self._db.read.all(f"SELECT * FROM {table} WHERE user_id = ?", user_id)
            data[table] = [dict(row) for row in rows]
        for result in data["results"]:
            if result["day"] and result["day"] >= today:
                del result["best_cards"]
        return data

    async def forget(self, user_id: int, pseudonym: Player) -> None:
        """The caller has locked the books of their `servers`."""
        ids = (pseudonym.id, user_id)
        async with self._db.transaction() as tx:
            await tx.run("DELETE FROM preferences WHERE user_id = ?", user_id)
            # Nobody else's record depends on a Daily Match.
            await tx.run(
                "DELETE FROM games WHERE day IS NOT NULL"
                " AND id IN (SELECT game_id FROM seats WHERE user_id IN (?, ?))",
                *ids,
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
            for table in ("seats", "members"):
                sql = f"UPDATE OR REPLACE {table} SET user_id = ?1, name = ?3 WHERE user_id = ?2"
                await tx.run(sql, *ids, pseudonym.name)
            await tx.run(
                "DELETE FROM members WHERE user_id = ?1"
                " AND guild_id NOT IN (SELECT guild_id FROM results WHERE user_id = ?1)",
                pseudonym.id,
            )
        await self._db.empty_log()
