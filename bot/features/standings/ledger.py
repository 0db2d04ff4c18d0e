"""Writing results and the totals that follow from them."""

import math
import sqlite3
from collections.abc import Sequence
from contextlib import closing
from dataclasses import fields
from itertools import groupby
from pathlib import Path
from typing import Any, TypeVar

from bot.database import files
from bot.database.connection import Database, Transaction
from bot.errors import UserError
from bot.features.house.api import read_house_rules
from bot.features.standings.results import Result, results_of
from bot.features.standings.totals import Career, Key, Rivalry, Standing, Totals, fold, keys_of
from bot.games.news import Commit
from bot.games.table import Status, Table
from bot.runtime.clock import Clock
from bot.runtime.workers import Worker

_T = TypeVar("_T")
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


class Ledger:
    """Counts each game in the transaction that ends it, and takes out those that are voided."""

    def __init__(self, db: Database, clock: Clock) -> None:
        self._db, self._clock = db, clock

    async def finished(self, commit: Commit, table: Table) -> None:
        if table.status is not Status.OVER:
            return
        tx, guild_id = commit.tx, table.venue.guild_id
        game = results_of(table, (await read_house_rules(tx, guild_id)).season, self._clock.now())
        totals: Totals = {}
        for key in (key for result in game for key in keys_of(result)):
            if row := await tx.one(f"SELECT * {_where(key)}", guild_id, *key[1:]):
                totals[key] = from_row(key[0], row)
        fold(totals, game)
        await tx.put("results", [vars(result) for result in game], "INSERT")
        await write_totals(tx, guild_id, totals)

    async def void(self, guild_id: int, game_id: int) -> None:
        """Take a game out, and rate every later one again. That is done over if the server's
        results change meanwhile."""
        sql = "SELECT voided FROM results WHERE game_id = ? AND guild_id = ?"
        mark = "SELECT count(*), total(voided), total(user_id < 0) FROM results WHERE guild_id = ?"
        while True:
            before = await self._db.read.dicts(mark, guild_id)
            voided = await self._db.read.value(sql, game_id, guild_id)
            if voided is None:
                raise UserError(f"Game {game_id} has no result in this server.")
            if voided:
                raise UserError(f"Game {game_id} is already void.")
            with closing(Worker(patience=math.inf)) as worker:
                changes = await worker.run(corrections, self._db.path, guild_id, game_id)
            async with self._db.transaction() as tx:
                if await tx.dicts(mark, guild_id) == before:
                    await tx.run("UPDATE results SET voided = 1 WHERE game_id = ?", game_id)
                    return await write_totals(tx, guild_id, changes)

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
