"""What the coach keeps of each game: accuracies, and where the mistakes were."""

from dataclasses import dataclass
from typing import Any

from bot.database.connection import Database, Transaction
from bot.features.standings.api import Form
from bot.games.table import Player
from engine.nova.advice import Mistake, SeatReview
from engine.nova.advice.reasons import Habit
from engine.nova.advice.wording import HABITS
from engine.views import SeatView

# How many of a player's latest games their trend and their habit are taken from.
RECENT = 20
_OWN = "JOIN seats USING (game_id, seat) WHERE user_id = ?"


@dataclass(frozen=True, slots=True)
class Turn:
    """One of a player's decisions. `step` is 0 for the throw, and from 1 for the cards pegged."""

    game_id: int
    deal: int
    step: int


class ReviewStore:
    """Rows belong to a game and a seat, so they go with the game and never name anyone."""

    def __init__(self, db: Database) -> None:
        self._db = db

    async def queue(self, tx: Transaction, game_id: int) -> None:
        await tx.run("INSERT OR IGNORE INTO unreviewed VALUES (?)", game_id)

    async def newest_unreviewed(self, user_id: int | None = None) -> int | None:
        if user_id is None:
            found = await self._db.read.value("SELECT max(game_id) FROM unreviewed")
        else:
            sql = "SELECT max(game_id) FROM seats JOIN unreviewed USING (game_id) WHERE user_id = ?"
            found = await self._db.read.value(sql, user_id)
        return None if found is None else int(found)

    async def keep(self, game_id: int, seats: dict[int, SeatReview], hinted: bool) -> None:
        """Save a game's review, unless it has been saved already or the game has gone."""
        async with self._db.transaction() as tx:
            if not await tx.run("DELETE FROM unreviewed WHERE game_id = ?", game_id):
                return
            for seat, judged in seats.items():
                # They may have deleted their data while the game was being gone over.
                still_named = "SELECT user_id > 0 FROM seats WHERE game_id = ? AND seat = ?"
                if not await tx.value(still_named, game_id, seat):
                    continue
                figures = judged.accuracy, judged.throwing, judged.pegging, hinted
                await tx.run(
                    "INSERT INTO reviews VALUES (?, ?, ?, ?, ?, ?)", game_id, seat, *figures
                )
                place: dict[str, object] = {"game_id": game_id, "seat": seat}
                await tx.put("mistakes", [place | _row(one) for one in judged.mistakes], "INSERT")

    async def form(self, user_id: int, guild_id: int | None) -> Form:
        """From their latest results in a server or in all, leaving out games with hints."""
        recent = (
            "SELECT game_id, seat, seq, throwing, pegging FROM results JOIN reviews"
            " USING (game_id, seat) WHERE user_id = ? AND guild_id = coalesce(?, guild_id)"
            " AND NOT voided AND NOT hinted"
            " AND NOT (SELECT embargoed FROM games WHERE id = game_id) ORDER BY seq DESC LIMIT ?"
        )
        who, read = (user_id, guild_id, RECENT), self._db.read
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
            f"SELECT game_id, deal, step FROM mistakes {_OWN} AND NOT solved"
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
        read = self._db.read
        return {
            table: await read.dicts(f"SELECT {table}.* FROM {table} {_OWN}", user_id)
            for table in ("reviews", "mistakes")
        }

    async def forget(self, tx: Transaction, user_id: int, pseudonym: Player) -> None:
        own = "(game_id, seat) IN (SELECT game_id, seat FROM seats WHERE user_id = ?)"
        for table in ("reviews", "mistakes"):
            await tx.run(f"DELETE FROM {table} WHERE {own}", user_id)

    async def purge(self, tx: Transaction, guild_id: int) -> None:
        """Nothing to do: deleting the server's games deletes these rows."""


def _row(mistake: Mistake) -> dict[str, object]:
    assert mistake.view and mistake.lesson
    where = {"deal": mistake.deal, "step": step_of(mistake.view)}
    return where | {"habit": mistake.lesson.habit.value, "cost": mistake.cost}


def step_of(view: SeatView) -> int:
    return 0 if view.public.starter is None else len(view.public.plays) + 1
