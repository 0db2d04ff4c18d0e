"""What the people on a server's boards are called."""

import re

from bot.database.connection import Database
from bot.errors import UserError
from bot.features.standings.values import Names

_ID = re.compile(r"(?:<@!?)?([0-9]{1,19})>?")


class Members:
    """Keeps stored names current, and finds players by them, including those who have left."""

    def __init__(self, db: Database) -> None:
        self._db = db

    async def names(self, guild_id: int, user_id: int) -> Names:
        return await self._stored(guild_id, user_id) or ("Player", "")

    async def rename(self, guild_id: int, user_id: int, names: Names) -> None:
        """Someone who has never played here is not stored for only looking."""
        if await self._stored(guild_id, user_id) not in (None, names):
            sql = "UPDATE members SET name = ?, username = ? WHERE user_id = ? AND guild_id = ?"
            await self._db.write(sql, *names, user_id, guild_id)

    async def ranked(self, guild_id: int) -> dict[int, Names]:
        """Everyone on a board, with the leaders first."""
        rows = await self._db.read.all(
            "SELECT user_id, name, username FROM standings JOIN members USING (guild_id, user_id)"
            " WHERE guild_id = ? AND period = 'all' AND user_id > 0"
            " GROUP BY user_id ORDER BY sum(points) DESC",
            guild_id,
        )
        return {user_id: (name, username) for user_id, name, username in rows}

    async def find(self, guild_id: int, typed: str) -> int:
        """By name, username, mention or id."""
        typed, ranked = typed.strip(), await self.ranked(guild_id)
        wanted = typed.removeprefix("@").casefold()
        if typed in map(str, ranked):
            return int(typed)
        found = [user for user, names in ranked.items() if wanted in map(str.casefold, names)]
        if len(found) > 1:
            raise UserError("More than one player has that name. Pick from the list offered.")
        if found:
            return found[0]
        if (number := _ID.fullmatch(typed)) and int(number[1]) < 2**63:
            return int(number[1])
        raise UserError("Nobody on this server's boards has that name. Pick from the list offered.")

    async def _stored(self, guild_id: int, user_id: int) -> Names | None:
        sql = "SELECT name, username FROM members WHERE user_id = ? AND guild_id = ?"
        row = await self._db.read.one(sql, user_id, guild_id)
        return None if row is None else (row["name"], row["username"])
