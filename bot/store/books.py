"""Writing results and the totals that follow from them."""

import asyncio
import sqlite3
from collections.abc import AsyncIterator, Awaitable, Callable, Sequence
from contextlib import AsyncExitStack, asynccontextmanager, closing
from dataclasses import fields
from itertools import groupby
from pathlib import Path
from typing import Any, TypeVar
from weakref import WeakValueDictionary

from bot.errors import UserError
from bot.model.results import Result
from bot.model.totals import Career, Key, Rivalry, Standing, Totals, fold, keys_of
from bot.store import files
from bot.store.database import Database, Transaction

_T = TypeVar("_T")
Runner = Callable[..., Awaitable[Any]]
# Each kind of total's table, and the columns that its key fills.
TOTALS: dict[type, tuple[str, tuple[str, ...]]] = {
    Standing: ("standings", ("user_id", "board", "period")),
    Career: ("careers", ("user_id", "kind")),
    Rivalry: ("rivalries", ("user_id", "opponent_id")),
}
_FIELDS: dict[type, list[str]] = {
    kind: [each.name for each in fields(kind)] for kind in (Result, Standing, Career, Rivalry)
}


def from_row(kind: type[_T], row: sqlite3.Row) -> _T:
    return kind(**{name: row[name] for name in _FIELDS[kind]})


class Books:
    def __init__(self, db: Database) -> None:
        self._db = db
        self._locks: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()

    @asynccontextmanager
    async def locked(self, *guild_ids: int) -> AsyncIterator[None]:
        """Held to change a server's results, so that a rebuild holds up only its games' ends."""
        async with AsyncExitStack() as stack:
            for guild_id in sorted(set(guild_ids)):
                await stack.enter_async_context(self._locks.setdefault(guild_id, asyncio.Lock()))
            yield

    @asynccontextmanager
    async def entering(self, game: Sequence[Result]) -> AsyncIterator[Transaction]:
        """The transaction that ends a game, with its results counted in it."""
        guild_id = game[0].guild_id
        async with self.locked(guild_id):
            totals: Totals = {}
            for key in (key for result in game for key in keys_of(result)):
                if row := await self._db.read.one(f"SELECT * {_where(key)}", guild_id, *key[1:]):
                    totals[key] = from_row(key[0], row)
            fold(totals, game)
            async with self._db.transaction() as tx:
                await tx.put("results", [vars(result) for result in game], "INSERT")
                await write_totals(tx, guild_id, totals)
                yield tx

    async def void(self, guild_id: int, game_id: int, run: Runner = asyncio.to_thread) -> None:
        """Take a game out, and rate every later one again. `run` does that slow part."""
        async with self.locked(guild_id):
            sql = "SELECT voided FROM results WHERE game_id = ? AND guild_id = ?"
            voided = await self._db.read.value(sql, game_id, guild_id)
            if voided is None:
                raise UserError(f"Game {game_id} has no result in this server.")
            if voided:
                raise UserError(f"Game {game_id} is already void.")
            changes = await run(corrections, self._db.path, guild_id, game_id)
            async with self._db.transaction() as tx:
                await tx.run("UPDATE results SET voided = 1 WHERE game_id = ?", game_id)
                await write_totals(tx, guild_id, changes)

    async def note_accuracy(self, game_id: int, accuracies: Sequence[float | None]) -> None:
        for seat, accuracy in enumerate(accuracies):
            sql = "UPDATE results SET accuracy = ? WHERE game_id = ? AND seat = ?"
            self._db.later(("accuracy", game_id, seat), sql, accuracy, game_id, seat)
        await self._db.flush()


def corrections(path: Path, guild_id: int, without: int = 0) -> Totals:
    """Rebuild a server's totals from its results, and return those that differ from the stored
    ones. None stands for a total that should not exist."""
    rebuilt: Totals = {}
    with closing(files.read_only(path)) as db:
        db.row_factory = sqlite3.Row
        db.execute("BEGIN")
        rows = db.execute(
            "SELECT * FROM results WHERE guild_id = ? AND NOT voided AND game_id != ? ORDER BY seq",
            (guild_id, without),
        )
        for _, game in groupby(rows, lambda row: row["game_id"]):
            fold(rebuilt, [from_row(Result, row) for row in game])
        for kind, (table, columns) in TOTALS.items():
            for row in db.execute(f"SELECT * FROM {table} WHERE guild_id = ?", (guild_id,)):
                key = (kind, *(row[column] for column in columns))
                if rebuilt.setdefault(key, None) == from_row(kind, row):
                    del rebuilt[key]
    return rebuilt


def _where(key: Key) -> str:
    table, columns = TOTALS[key[0]]
    return f"FROM {table} WHERE " + " AND ".join(f"{name} = ?" for name in ("guild_id", *columns))


async def write_totals(tx: Transaction, guild_id: int, totals: Totals) -> None:
    rows: dict[str, list[dict[str, Any]]] = {}
    for key, total in totals.items():
        table, columns = TOTALS[key[0]]
        if total is None:
            await tx.run(f"DELETE {_where(key)}", guild_id, *key[1:])
        else:
            named = dict(zip(columns, key[1:], strict=True))
            rows.setdefault(table, []).append({"guild_id": guild_id, **named, **vars(total)})
    for table, some in rows.items():
        await tx.put(table, some, "REPLACE")
