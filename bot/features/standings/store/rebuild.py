"""Working a server's totals out from its results. This runs in a worker."""

import pickle
import sqlite3
from collections.abc import Iterable, Iterator
from contextlib import closing
from itertools import groupby
from pathlib import Path

from bot.database import files
from bot.features.standings.results import SeatResult
from bot.features.standings.store.rows import TOTALS, from_row
from bot.features.standings.totals import Totals, fold

_BATCH = 200
_EVERY_RESULT = 2**63 - 1


def games_in(rows: Iterable[sqlite3.Row]) -> Iterator[list[SeatResult]]:
    for _, game in groupby(rows, lambda row: row["game_id"]):
        yield [from_row(SeatResult, row) for row in game]


def corrections(path: Path, guild_id: int, last_seq: int = _EVERY_RESULT) -> Totals:
    """The totals that the results give, where they differ from the stored ones. None stands for a
    total that should not exist."""
    rebuilt: Totals = {}
    with closing(files.read_only(path)) as db:
        db.row_factory = sqlite3.Row
        db.execute("BEGIN")
        sql = "SELECT * FROM results WHERE guild_id = ? AND NOT voided AND seq <= ? ORDER BY seq"
        for game in games_in(db.execute(sql, (guild_id, last_seq))):
            fold(rebuilt, game)
        for kind, (table, columns) in TOTALS.items():
            for row in db.execute(f"SELECT * FROM {table} WHERE guild_id = ?", (guild_id,)):
                key = (kind, *(row[column] for column in columns))
                if rebuilt.setdefault(key, None) == from_row(kind, row):
                    del rebuilt[key]
    return rebuilt


def pickled_corrections(path: Path, guild_id: int, last_seq: int) -> list[bytes]:
    """`corrections` in batches, since unpickling a large server's at once would stall the bot."""
    items = list(corrections(path, guild_id, last_seq).items())
    return [pickle.dumps(dict(items[at : at + _BATCH])) for at in range(0, len(items), _BATCH)]
