"""A server's house rules, and deleting its data after it removes the bot."""

import json
from collections.abc import Collection
from dataclasses import asdict

from bot.model.options import DAY, Wishes
from bot.model.people import HouseRules
from bot.store.books import TOTALS
from bot.store.database import Database
from engine.rules import Counting

KEPT_AFTER_LEAVING = 30 * DAY


class Guilds:
    def __init__(self, db: Database) -> None:
        self._db = db

    async def house_rules(self, guild_id: int) -> HouseRules:
        row = await self._db.read.one("SELECT * FROM guilds WHERE guild_id = ?", guild_id)
        if row is None:
            return HouseRules()
        defaults = json.loads(row["defaults"])
        if defaults.get("counting"):
            defaults["counting"] = Counting(defaults["counting"])
        return HouseRules(row["season"], tuple(json.loads(row["channels"])), Wishes(**defaults))

    async def set_season(self, guild_id: int, season: int) -> None:
        await self._set(guild_id, "season", season)

    async def set_channels(self, guild_id: int, channels: Collection[int]) -> None:
        await self._set(guild_id, "channels", json.dumps(sorted(channels)))

    async def set_defaults(self, guild_id: int, defaults: Wishes) -> None:
        await self._set(guild_id, "defaults", json.dumps(asdict(defaults)))

    async def presence(self) -> dict[int, bool]:
        """Each server with stored data, and whether the bot is thought to be in it."""
        rows = await self._db.read.all("SELECT guild_id, left_at IS NULL FROM guilds")
        return {row[0]: bool(row[1]) for row in rows}

    async def set_left(self, guild_id: int, when: float | None) -> None:
        await self._db.write("UPDATE guilds SET left_at = ? WHERE guild_id = ?", when, guild_id)

    async def purge(self, now: float) -> list[int]:
        sql = "SELECT guild_id FROM guilds WHERE left_at <= ?"
        gone: list[int] = await self._db.read.column(sql, now - KEPT_AFTER_LEAVING)
        for guild_id in gone:
            async with self._db.transaction() as tx:
                for table in ("games", "members", "guilds", *(t for t, _ in TOTALS.values())):
                    await tx.run(f"DELETE FROM {table} WHERE guild_id = ?", guild_id)
        return gone

    async def _set(self, guild_id: int, column: str, value: object) -> None:
        await self._db.write(
            f"INSERT INTO guilds (guild_id, {column}) VALUES (?1, ?2)"
            f" ON CONFLICT (guild_id) DO UPDATE SET {column} = ?2",
            *(guild_id, value),
        )
