"""Writing the file of a person's data. It replays every game, so it runs in a worker."""

import gzip
import json
from collections.abc import Sequence
from typing import Any

from bot.games.records import record_of
from bot.games.rows import Row, read_table
from bot.games.store import DAMAGE
from bot.games.table import Table
from engine.cards import codes

_UPLOAD_LIMIT = 8 * 2**20


def pack(
    user_id: int, data: dict[str, Any], games: Sequence[tuple[Row, Sequence[Row]]]
) -> tuple[tuple[str, bytes], list[int]]:
    """Give the file's name and bytes, and the games that could not be read."""
    entries, damaged = [], []
    for row, seats in games:
        try:
            entries.append(_entry(read_table(row, seats), user_id))
        except DAMAGE:
            entries.append({"game": row["id"], "status": "damaged"})
            damaged.append(row["id"])
    packed = json.dumps({"user_id": user_id, **data, "games": entries}, ensure_ascii=False).encode()
    if len(packed) > _UPLOAD_LIMIT:
        return ("cribbage-data.json.gz", gzip.compress(packed)), damaged
    return ("cribbage-data.json", packed), damaged


def _entry(table: Table, user_id: int) -> dict[str, Any]:
    entry: dict[str, Any] = {"game": table.id, "status": table.status, "players": table.names}
    entry.update(server=table.venue.guild_id, channel=table.venue.channel_id)
    entry.update(origin=table.origin.kind or None, origin_key=table.origin.key)
    entry["day"] = table.origin.key if table.origin.kind == "daily" else None
    seat = table.seat_of(user_id)
    entry["said"] = [remark.phrase.words for remark in table.remarks if remark.speaker == seat]
    if table.game is None or seat is None or table.embargoed:
        return entry
    if not table.is_open:
        return entry | {"record": record_of(table)}
    view = table.game.seat_view(seat)
    entry["view"] = {
        "seat": seat,
        "hand": codes(view.hand),
        "thrown": codes(view.thrown),
        "scores": view.public.scores,
        "starter": view.public.starter and view.public.starter.code,
        "played": [[play.seat, play.card.code] for play in view.public.plays],
    }
    return entry
