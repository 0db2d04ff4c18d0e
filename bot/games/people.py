"""What each person has chosen, and what they are called in each server."""

import json
from collections.abc import Iterable
from dataclasses import asdict, dataclass, replace
from typing import Any

from cachetools import LRUCache

from bot.database.connection import Database, Transaction
from bot.games.table import Player
from engine.nova import Level

_SWITCHES = ("dm", "pings", "last_card", "text", "tips", "shows")


@dataclass(frozen=True, slots=True)
class Preferences:
    """A person's settings, which follow them to every server."""

    dm: bool = False
    pings: bool = True
    last_card: bool = True  # played for them
    text: bool = False  # words in place of pictures
    tips: bool = True
    shows: bool = True  # each deal's show has a screen of its own
    level: Level = Level.CASUAL


class People:
    """Stores people's preferences and names."""

    def __init__(self, db: Database) -> None:
        self._db = db
        self._preferences: LRUCache[int, Preferences] = LRUCache(10_000)

    async def preferences(self, user_id: int) -> Preferences:
        if known := self._preferences.get(user_id):
            return known
        found = Preferences()
        if row := await self._db.read.one("SELECT * FROM preferences WHERE user_id = ?", user_id):
            switches = {name: bool(row[name]) for name in _SWITCHES}
            found = Preferences(level=Level(row["level"]), **switches)
        return self._preferences.setdefault(user_id, found)

    async def prefers_text(self, user_id: int) -> bool:
        return (await self.preferences(user_id)).text

    async def prefer(self, user_id: int, **changes: Any) -> Preferences:
        before = await self.preferences(user_id)
        after = replace(before, **changes)
        if after != before:
            async with self._db.transaction() as tx:
                await tx.put("preferences", [{"user_id": user_id, **asdict(after)}], "REPLACE")
            self._preferences[user_id] = after
        return after

    async def note_member(self, guild_id: int, player: Player) -> None:
        async with self._db.transaction() as tx:
            await tx.run(
                "REPLACE INTO members (guild_id, user_id, name, username) VALUES (?, ?, ?, ?)",
                *(guild_id, player.id, player.name, player.username),
            )

    async def members(self, guild_id: int, user_ids: Iterable[int]) -> dict[int, Player]:
        """Those of these people who have played in a server, under their names there."""
        rows = await self._db.read.all(
            "SELECT user_id, name, username FROM members"
            " WHERE user_id IN (SELECT value FROM json_each(?)) AND guild_id = ?",
            *(json.dumps(list(user_ids)), guild_id),
        )
        return {row["user_id"]: Player(*row) for row in rows}

    async def export(self, user_id: int) -> dict[str, Any]:
        return {
            table: await self._db.read.dicts(f"SELECT * FROM {table} WHERE user_id = ?", user_id)
            for table in ("preferences", "members")
        }

    async def forget(self, tx: Transaction, user_id: int, pseudonym: Player) -> None:
        """The pseudonym keeps a name only in servers where it has a seat."""
        await tx.run("DELETE FROM preferences WHERE user_id = ?", user_id)
        await tx.run(
            "UPDATE members SET user_id = ?, name = ?, username = '' WHERE user_id = ? AND guild_id"
            " IN (SELECT guild_id FROM seats JOIN games ON id = game_id WHERE user_id IN (?1, ?3))",
            *(pseudonym.id, pseudonym.name, user_id),
        )
        await tx.run("DELETE FROM members WHERE user_id = ?", user_id)
        self._preferences.pop(user_id, None)
