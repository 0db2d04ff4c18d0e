"""Stored tables, and where their messages are."""

import asyncio
import logging
import sqlite3
from contextlib import AbstractAsyncContextManager
from dataclasses import dataclass, replace

from bot.errors import UserError
from bot.model.options import DAY
from bot.model.table import ABANDONED_AFTER, Table
from bot.store._rows import facts_json, read_table, seat_rows
from bot.store.database import Database, NotSaved, Transaction
from engine.errors import CribbageError
from engine.moves import notate
from engine.rules import RULES_VERSION
from engine.shuffle import SHUFFLE_VERSION

log = logging.getLogger(__name__)
_DAMAGE = CribbageError, sqlite3.DatabaseError, ValueError, LookupError, TypeError, AttributeError
_OPEN = "status IN ('lobby', 'live')"


class ChannelBusy(UserError):
    def __init__(self) -> None:
        super().__init__("This channel already has a game.")


class Unreadable(UserError):
    def __init__(self, game_id: int) -> None:
        super().__init__(
            f"Game {game_id} is damaged in the database and cannot be opened. "
            "A moderator can clear it with `/crib-admin end`."
        )


@dataclass(frozen=True, slots=True)
class Posted:
    channel_id: int
    message_id: int
    tag: str = ""


class Games:
    def __init__(self, db: Database) -> None:
        self._db = db

    async def load(self, game_id: int) -> Table:
        try:
            row = await self._db.read.one("SELECT * FROM games WHERE id = ?", game_id)
            if row is None:
                raise UserError(f"There is no game {game_id} any more. Start one with `/cribbage`.")
            seats = await self._db.read.all("SELECT * FROM seats WHERE game_id = ?", game_id)
            return await asyncio.to_thread(read_table, row, seats)
        except sqlite3.OperationalError:
            raise  # the file is busy, and the game may be sound
        except _DAMAGE as error:
            # Only the kind of error: its text could name a card in a live hand.
            log.warning("Game %d is unreadable (%s)", game_id, type(error).__name__)
            raise Unreadable(game_id) from None

    async def insert(self, tx: Transaction, table: Table, now: float) -> Table:
        """Store a new table, and return it with its number."""
        if await tx.value(_IN_CHANNEL, table.channel_id):
            raise ChannelBusy
        await tx.run(
            "INSERT INTO games (guild_id, channel_id, status, day, follows, rules_version,"
            " shuffle_version, moves, facts, updated_at, version)"
            " VALUES (?, ?, 'new', ?, ?, ?, ?, '', '', 0, 0)",
            *(table.guild_id, table.channel_id, table.day, table.follows),
            *(RULES_VERSION, SHUFFLE_VERSION),
        )
        table = replace(table, id=await tx.value("SELECT last_insert_rowid()"), version=1)
        if table.guild_id:
            await tx.run("INSERT OR IGNORE INTO guilds (guild_id) VALUES (?)", table.guild_id)
        await self.update(tx, None, table, now)
        return table

    async def update(self, tx: Transaction, before: Table | None, table: Table, now: float) -> None:
        saved = await tx.run(
            "UPDATE games SET status = ?, secret = ?, moves = ?, facts = ?, due_at = ?,"
            " updated_at = ?, version = ? WHERE id = ? AND version = ?",
            table.status,
            table.game.secret if table.game else None,
            " ".join(map(notate, table.game.moves)) if table.game else "",
            *(facts_json(table), table.due_at, now, table.version, table.id, table.version - 1),
        )
        if not saved:
            raise NotSaved
        seats = seat_rows(table)
        if before is None or seats != seat_rows(before):
            await tx.run("DELETE FROM seats WHERE game_id = ?", table.id)
            await tx.put("seats", seats, "INSERT")
            await tx.run(
                "REPLACE INTO members (guild_id, user_id, name) SELECT ?1, user_id, name FROM seats"
                " WHERE game_id = ?2 AND playing AND ?1 != 0",
                *(table.guild_id, table.id),
            )

    def writing(self, before: Table, table: Table) -> AbstractAsyncContextManager[Transaction]:
        """What `update` needs. While a game goes on with the same seats, that is one statement."""
        one_row = table.is_open and seat_rows(table) == seat_rows(before)
        return self._db.statement() if one_row else self._db.transaction()

    async def close_unreadable(self, game_id: int) -> None:
        async with self._db.transaction() as tx:
            await tx.run(
                "UPDATE games SET status = 'closed', due_at = NULL, delivered = version"
                f" WHERE id = ? AND {_OPEN}",
                game_id,
            )
            await tx.run("UPDATE seats SET playing = 0 WHERE game_id = ?", game_id)

    async def shelve_unreadable(self, game_id: int, now: float, play_time: float) -> None:
        """Leave time to restore a backup, then free the channel as for any abandoned game."""
        touched = await self._db.read.value("SELECT updated_at FROM games WHERE id = ?", game_id)
        if touched < now - ABANDONED_AFTER:
            await self.close_unreadable(game_id)
        await self._db.write(
            f"UPDATE games SET due_at = CASE WHEN {_OPEN} THEN ? END WHERE id = ?",
            *(play_time + DAY, game_id),
        )

    async def in_channel(self, channel_id: int) -> int | None:
        found: int | None = await self._db.read.value(_IN_CHANNEL, channel_id)
        return found

    async def open_in(self, guild_id: int) -> list[int]:
        sql = f"SELECT id FROM games INDEXED BY games_open WHERE guild_id = ? AND {_OPEN}"
        return await self._db.read.column(sql, guild_id)

    async def played_by(self, user_id: int) -> list[int]:
        sql = "SELECT game_id FROM seats WHERE user_id = ? AND playing = 1 ORDER BY game_id"
        return await self._db.read.column(sql, user_id)

    async def naming(self, user_id: int, only_open: bool = False) -> list[int]:
        """Every game with a seat in this person's name, even as an invitation."""
        sql = "SELECT id FROM seats JOIN games ON id = game_id WHERE user_id = ?"
        return await self._db.read.column(sql + f" AND {_OPEN}" * only_open, user_id)

    async def following(self, game_id: int) -> int | None:
        sql = "SELECT max(id) FROM games WHERE follows = ?"
        found: int | None = await self._db.read.value(sql, game_id)
        return found

    async def due(self, play_time: float) -> list[int]:
        sql = "SELECT id FROM games WHERE due_at <= ? ORDER BY due_at"
        return await self._db.read.column(sql, play_time)

    async def next_due(self) -> float | None:
        sql = "SELECT min(due_at) FROM games WHERE due_at IS NOT NULL"
        found: float | None = await self._db.read.value(sql)
        return found

    async def last_change(self) -> float:
        """When an open game last changed, or 0."""
        sql = f"SELECT max(updated_at) FROM games INDEXED BY games_open WHERE {_OPEN}"
        return await self._db.read.value(sql) or 0

    async def lagging(self) -> list[int]:
        await self._db.flush()
        sql = "SELECT id FROM games INDEXED BY games_lagging WHERE delivered < version"
        return await self._db.read.column(sql)

    def delivered(self, table: Table) -> None:
        sql = "UPDATE games SET delivered = ? WHERE id = ?"
        self._db.later(("delivered", table.id), sql, table.version, table.id)
        if not table.is_open:
            self._db.later(("posts", table.id), "DELETE FROM posts WHERE game_id = ?", table.id)

    async def posts(self, game_id: int) -> dict[str, Posted]:
        sql = "SELECT slot, channel_id, message_id, tag FROM posts WHERE game_id = ?"
        return {row[0]: Posted(*row[1:]) for row in await self._db.read.all(sql, game_id)}

    async def note_post(self, game_id: int, slot: str, posted: Posted | None) -> None:
        """Save where a message is: now if the database allows, and otherwise when it does."""
        if posted is None:
            sql = "DELETE FROM posts WHERE game_id = ? AND slot = ?"
            self._db.later((slot, game_id), sql, game_id, slot)
        else:
            self._db.later(
                (slot, game_id),
                "REPLACE INTO posts SELECT id, ?, ?, ?, ? FROM games WHERE id = ?",
                *(slot, posted.channel_id, posted.message_id, posted.tag, game_id),
            )
        await self._db.flush()


_IN_CHANNEL = f"SELECT id FROM games WHERE channel_id = ? AND {_OPEN} AND channel_id != 0"
