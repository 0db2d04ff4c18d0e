"""All the SQL."""

from pathlib import Path

from bot.store.books import Books
from bot.store.daily import Daily
from bot.store.database import Database
from bot.store.games import Games
from bot.store.guilds import Guilds
from bot.store.people import People
from bot.store.reports import Reports

__all__: list[str] = []


class Store:
    def __init__(self, path: Path) -> None:
        self.db = Database(path)
        self.games = Games(self.db)
        self.books = Books(self.db)
        self.reports = Reports(self.db)
        self.people = People(self.db)
        self.guilds = Guilds(self.db)
        self.daily = Daily(self.db)

    async def uptime(self) -> tuple[float | None, float]:
        """When the bot was last known to be up, and all its downtime until then."""
        meta = {row[0]: row[1] for row in await self.db.read.all("SELECT key, value FROM meta")}
        alive_at = max(meta.get("alive_at", 0), await self.games.last_change())
        return alive_at or None, meta.get("downtime", 0.0)

    def note_uptime(self, alive_at: float, downtime: float) -> None:
        sql = "REPLACE INTO meta VALUES ('alive_at', ?), ('downtime', ?)"
        self.db.later("uptime", sql, alive_at, downtime)
