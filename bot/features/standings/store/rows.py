"""Results and totals as they are stored."""

import sqlite3
from dataclasses import fields
from typing import TypeVar

from bot.features.standings.results import SeatResult
from bot.features.standings.totals import Career, Rivalry, Standing

_T = TypeVar("_T", bound=Rivalry | SeatResult)
# Each kind of total's table, and the columns that its key fills.
TOTALS: dict[type, tuple[str, tuple[str, ...]]] = {
    Standing: ("standings", ("user_id", "board", "period")),
    Career: ("careers", ("user_id", "kind")),
    Rivalry: ("rivalries", ("user_id", "opponent_id")),
}


def from_row(kind: type[_T], row: sqlite3.Row) -> _T:
    return kind(**{each.name: row[each.name] for each in fields(kind)})
