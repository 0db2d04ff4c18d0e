"""Reading the boards, stats and history. The first two read running totals, not games."""

import json
from collections.abc import Collection
from dataclasses import replace
from datetime import date, timedelta

from bot.database.connection import Database
from bot.features.standings.ledger import from_row
from bot.features.standings.results import BOARDS, DAILY, PEOPLE, Result
from bot.features.standings.totals import Career, Period, Rivalry, Standing
from bot.features.standings.values import PAGE, Board, BoardQuery, PastGame, Place, Stats

RIVALS = 5
REVIEWS = 20
# Pseudonyms keep their totals, so that rebuilds agree, but are not ranked.
_RANKED = "FROM standings WHERE guild_id = ? AND board = ? AND period = ? AND +user_id > 0"
_NAME = "(SELECT name FROM members m WHERE m.guild_id = s.guild_id AND m.user_id = s.{})"


class Reports:
    """The queries behind the boards, stats and history."""

    def __init__(self, db: Database) -> None:
        self._db = db

    async def board(
        self, guild_id: int, user_id: int, query: BoardQuery, season: int, now: float
    ) -> Board:
        read = self._db.read
        scope = (guild_id, query.board, query.period.key(season, now))
        columns = ("established", "mu") if query.by_rating else ("points", "wins", "spread")
        players = await read.value(f"SELECT count(*) {_RANKED}", *scope)
        query = replace(query, page=max(0, min(query.page, (players - 1) // PAGE)))
        order = ", ".join(f"{column} DESC" for column in columns)
        select = f"SELECT s.*, {_NAME.format('user_id')} AS name FROM"
        rows = await read.all(
            f"{select} (SELECT * {_RANKED} ORDER BY {order} LIMIT ? OFFSET ?) s ORDER BY {order}",
            *(*scope, PAGE, query.page * PAGE),
        )
        own = await read.all(
            f"{select} standings s WHERE guild_id = ? AND board = ? AND period = ? AND user_id = ?",
            *(*scope, user_id),
        )
        ahead = f"SELECT count(*) {_RANKED} AND ({', '.join(columns)}) > "
        ahead += f"({', '.join('?' * len(columns))})"
        places: list[Place] = []
        ranks: dict[tuple[object, ...], int] = {}
        for index, row in enumerate(rows + own):
            key = tuple(row[column] for column in columns)
            # Ties share a place, and one may run over from the page before.
            if key not in ranks and 0 < index < len(rows):
                ranks[key] = query.page * PAGE + index + 1
            elif key not in ranks:
                ranks[key] = 1 + await read.value(ahead, *scope, *key)
            places.append(Place(ranks[key], row["user_id"], row["name"], from_row(Standing, row)))
        return Board(
            query, season, players, tuple(places[: len(rows)]), places[-1] if own else None
        )

    async def ratings(
        self, guild_id: int, user_ids: Collection[int], season: int
    ) -> dict[int, int]:
        rows = await self._db.read.all(
            "SELECT * FROM standings WHERE user_id IN (SELECT value FROM json_each(?))"
            " AND guild_id = ? AND board = ? AND (period = 'all' OR period = ? AND established)"
            " ORDER BY period != 'all'",
            *(json.dumps(list(user_ids)), guild_id, PEOPLE, Period.SEASON.key(season, 0)),
        )
        return {row["user_id"]: from_row(Standing, row).rating for row in rows}

    async def liveliest_board(self, guild_id: int, season: int) -> str:
        """The board between people, or failing that the hardest level anyone has played."""
        for board in (PEOPLE, *reversed(BOARDS[1:])):
            scope = (guild_id, board, Period.SEASON.key(season, 0))
            if await self._db.read.one(f"SELECT 1 {_RANKED} LIMIT 1", *scope):
                return str(board)
        return PEOPLE

    async def daily_board(self, guild_id: int, user_id: int, day: str, page: int) -> Board:
        """Today's results of the people known in this server, wherever they played."""
        rows = await self._db.read.all(
            "SELECT r.*, m.name, rank() OVER (ORDER BY spread DESC) AS place FROM results r"
            " CROSS JOIN members m ON m.user_id = r.user_id AND m.guild_id = ?"
            " WHERE day = ? ORDER BY spread DESC, seq",
            *(guild_id, day),
        )
        places = []
        for row in rows:
            standing = Standing()
            standing.include(from_row(Result, row))
            places.append(Place(row["place"], row["user_id"], row["name"], standing))
        page = max(0, min(page, (len(places) - 1) // PAGE))
        own = next((place for place in places if place.user_id == user_id), None)
        shown = tuple(places[page * PAGE : (page + 1) * PAGE])
        return Board(BoardQuery(DAILY, page=page), 0, len(places), shown, own)

    async def stats(self, guild_id: int, user_id: int, asker_id: int, today: str) -> Stats:
        read, who = self._db.read, (user_id, guild_id)
        careers = await read.all("SELECT * FROM careers WHERE user_id = ? AND guild_id = ?", *who)
        against = (
            f"SELECT *, {_NAME.format('opponent_id')} AS name FROM rivalries s"
            " WHERE user_id = ? AND guild_id = ?"
        )
        rivals = await read.all(f"{against} AND opponent_id = ?", *who, asker_id)
        rivals += await read.all(
            f"{against} AND opponent_id != ? ORDER BY games DESC LIMIT ?", *who, asker_id, RIVALS
        )
        accuracy = await read.column(
            "SELECT accuracy FROM results INDEXED BY results_reviewed WHERE user_id = ?"
            " AND guild_id = ? AND accuracy IS NOT NULL AND NOT voided AND kind != 'hinted'"
            " ORDER BY seq DESC LIMIT ?",
            *(*who, REVIEWS),
        )
        streak, dailies = await self.daily_streak(user_id, today)
        return Stats(
            {row["kind"]: from_row(Career, row) for row in careers},
            tuple((row["name"], from_row(Rivalry, row)) for row in rivals[:RIVALS]),
            tuple(reversed(accuracy)),
            streak,
            dailies,
        )

    async def daily_streak(self, user_id: int, today: str) -> tuple[int, int]:
        """Days in a row with a finished Daily Match, and how many there have been in all."""
        sql = "SELECT day FROM results WHERE user_id = ? AND guild_id = 0 AND day IS NOT NULL"
        days = set(await self._db.read.column(sql, user_id))
        # Today is not missed until it is over.
        last = date.fromisoformat(today) - timedelta(today not in days)
        streak = 0
        while (last - timedelta(streak)).isoformat() in days:
            streak += 1
        return streak, len(days)

    async def history(self, guild_id: int | None, user_id: int, page: int = 0) -> list[PastGame]:
        """Newest first, with one more than a page if there is another. No server means all."""
        return await self._past(
            "user_id = ?1 AND (?2 IS NULL OR guild_id IN (?2, 0))", page, user_id, guild_id
        )

    async def latest(self, guild_id: int) -> list[PastGame]:
        return await self._past("guild_id = ? AND NOT voided", 0, guild_id, size=50)

    async def _past(
        self, where: str, page: int, *values: object, size: int = PAGE
    ) -> list[PastGame]:
        rows = await self._db.read.all(
            f"SELECT * FROM results WHERE {where} ORDER BY seq DESC"
            f" LIMIT {size + 1} OFFSET {page * size:d}",
            *values,
        )
        games = []
        for row in rows:
            sql = "SELECT name FROM seats WHERE game_id = ? ORDER BY seat"
            names = await self._db.read.column(sql, row["game_id"])
            games.append(PastGame(from_row(Result, row), names.pop(row["seat"]), tuple(names)))
        return games
