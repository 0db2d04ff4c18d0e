"""What the coach keeps of each game: accuracies, and where the mistakes were."""

import json
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from bot.database.connection import Database, Transaction
from bot.features.standings.api import Form
from bot.games.table import Player, Table
from engine.nova.advice import Mistake, SeatReview
from engine.nova.advice.reasons import Habit
from engine.nova.advice.wording import HABITS
from engine.views import SeatView

# How many of a player's latest games their trend and their habit are taken from.
RECENT = 20
_TABLES = ("reviews", "mistakes")


@dataclass(frozen=True, slots=True)
class Turn:
    """One of a player's decisions. `step` is 0 for the throw, and from 1 for the cards pegged."""

    game_id: int
    deal: int
    step: int


class ReviewStore:
    """Each person's review of each game. It is `waiting` until its figures are worked out."""

    def __init__(self, db: Database) -> None:
        self._db = db

    async def queue(self, tx: Transaction, table: Table) -> None:
        """Nova and those who deleted their data have no stats, so they get no row."""
        game = {"game_id": table.id, "hinted": table.hinted, "waiting": True}
        people = {seat: one.id for seat, one in enumerate(table.players) if one and one.id > 0}
        rows = [game | {"seat": seat, "user_id": user_id} for seat, user_id in people.items()]
        await tx.put("reviews", rows, "INSERT OR IGNORE")

    async def newest_waiting(self, user_id: int | None = None) -> int | None:
        sql = "SELECT max(game_id) FROM reviews WHERE waiting AND user_id = coalesce(?, user_id)"
        found: int | None = await self._db.read.value(sql, user_id)
        return found

    async def waiting_seats(self, game_id: int) -> list[int]:
        sql = "SELECT seat FROM reviews WHERE game_id = ? AND waiting"
        return await self._db.read.column(sql, game_id)

    async def keep(self, game_id: int, judged: Mapping[int, SeatReview]) -> None:
        """Fill in the seats that still wait. Someone may have deleted their data meanwhile."""
        async with self._db.transaction() as tx:
            sql = "SELECT game_id, seat, user_id FROM reviews WHERE game_id = ? AND waiting"
            for whose in await tx.dicts(sql, game_id):
                seat = judged[whose["seat"]]
                await tx.run(
                    "UPDATE reviews SET accuracy = ?, throwing = ?, pegging = ?,"
                    " waiting = 0 WHERE game_id = ? AND seat = ?",
                    *(seat.accuracy, seat.throwing, seat.pegging, game_id, whose["seat"]),
                )
                await tx.put("mistakes", [whose | _row(one) for one in seat.mistakes], "INSERT")

    async def give_up(self, game_id: int) -> None:
        await self._db.write("DELETE FROM reviews WHERE game_id = ? AND waiting", game_id)

    async def form(self, user_id: int, game_ids: Sequence[int]) -> Form:
        """From the latest of these games, which come oldest first. Hinted ones are left out."""
        recent = (
            "SELECT reviews.* FROM json_each(?) CROSS JOIN reviews ON game_id = value"
            " WHERE user_id = ? AND NOT waiting AND NOT hinted ORDER BY key DESC LIMIT ?"
        )
        who, read = (json.dumps(game_ids), user_id, RECENT), self._db.read
        games = (await read.all(recent, *who))[::-1]
        habit = await read.value(
            f"SELECT habit FROM ({recent}) JOIN mistakes USING (game_id, seat)"
            " GROUP BY habit ORDER BY sum(cost) DESC LIMIT 1",
            *who,
        )
        throwing, pegging = (
            tuple(game[part] for game in games if game[part] is not None)
            for part in ("throwing", "pegging")
        )
        return Form(throwing, pegging, HABITS[Habit(habit)] if habit else "")

    async def next_to_practise(self, user_id: int) -> Turn | None:
        """A mistake that they have yet to put right: the least tried, latest and costliest."""
        row = await self._db.read.one(
            "SELECT game_id, deal, step FROM mistakes WHERE user_id = ? AND NOT solved"
            " ORDER BY tries, game_id DESC, cost DESC LIMIT 1",
            user_id,
        )
        return None if row is None else Turn(*row)

    async def note_try(self, turn: Turn, seat: int, solved: bool) -> None:
        await self._db.write(
            "UPDATE mistakes SET tries = tries + 1, solved = ?"
            " WHERE game_id = ? AND seat = ? AND deal = ? AND step = ?",
            *(solved, turn.game_id, seat, turn.deal, turn.step),
        )

    async def export(self, user_id: int) -> dict[str, Any]:
        own = "SELECT * FROM {} WHERE user_id = ?"
        return {table: await self._db.read.dicts(own.format(table), user_id) for table in _TABLES}

    async def forget(self, tx: Transaction, user_id: int, pseudonym: Player) -> None:
        for table in _TABLES:
            await tx.run(f"DELETE FROM {table} WHERE user_id = ?", user_id)

    async def purge(self, tx: Transaction, guild_id: int) -> None:
        """Nothing to do: deleting the server's games deletes these rows."""


def _row(mistake: Mistake) -> dict[str, object]:
    assert mistake.view and mistake.lesson
    where = {"deal": mistake.deal, "step": step_of(mistake.view)}
    return where | {"habit": mistake.lesson.habit.value, "cost": mistake.cost}


def step_of(view: SeatView) -> int:
    return 0 if view.public.starter is None else len(view.public.plays) + 1
