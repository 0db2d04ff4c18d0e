"""Handing over and deleting what is kept about a person or a server."""

import secrets
from contextlib import suppress
from dataclasses import replace
from typing import Any

from bot.errors import UserError
from bot.model.table import Closure, Player, Status, Table
from bot.store.games import Unreadable
from bot.tables.hall import Hall, applied
from bot.tables.seating import without
from engine.cards import codes
from engine.moves import Resign
from engine.record import write_record


async def finished_game(hall: Hall, game_id: int, user_id: int, guild_id: int | None) -> Table:
    """A game whose every card this person may see."""
    table = await hall.get(game_id)
    if table.seat_of(user_id) is None and table.guild_id != guild_id:
        raise UserError(f"Game {game_id} was not played by you or in this server.")
    if table.is_open:
        raise UserError("That game is still in play. Its cards stay secret until it is over.")
    if table.embargoed(hall.clock.today()):
        raise UserError("Others are still playing today's cards. Come back after midnight UTC.")
    return table


def record_of(table: Table) -> dict[str, Any]:
    record = write_record(table.dealt_game, table.names)
    if table.status is Status.CLOSED:
        record["ended"] = "closed"
    if table.hinted:
        record["hinted"] = True
    return record


async def export(hall: Hall, user_id: int) -> dict[str, Any]:
    today = hall.clock.today()
    data = {"user_id": user_id, **await hall.store.people.export(user_id, today), "games": []}
    for game_id in await hall.store.games.naming(user_id):
        with suppress(Unreadable):
            table = await hall.store.games.load(game_id)
            data["games"].append(_exported(table, user_id, today))
    return data


def _exported(table: Table, user_id: int, today: str) -> dict[str, Any]:
    entry: dict[str, Any] = {"game": table.id, "status": table.status, "players": table.names}
    entry.update(server=table.guild_id, channel=table.channel_id, day=table.day)
    seat = table.seat_of(user_id)
    if table.game is None or seat is None:
        return entry
    if not table.embargoed(today):
        entry["record"] = record_of(table)
    elif table.day is None:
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


async def forget(hall: Hall, user_id: int) -> None:
    """Resign this person's games, then put one random pseudonym in their place everywhere."""
    pseudonym = Player(-1 - secrets.randbits(62), f"Player {secrets.token_hex(2).upper()}")
    games = hall.store.games
    for game_id in await games.naming(user_id, only_open=True):
        with suppress(Unreadable):
            async with hall.locked(game_id) as table:
                if table.is_open:
                    await hall.commit(table, _left_for_good(table, user_id, pseudonym))
    async with hall.store.books.locked(*await hall.store.people.servers(user_id)):
        named = await games.naming(user_id)
        await hall.store.people.forget(user_id, pseudonym)
        hall.evict(named)


def _left_for_good(table: Table, user_id: int, pseudonym: Player) -> Table:
    seat = table.seat_of(user_id)
    if seat is None:
        return table
    if table.status is Status.LOBBY:
        return without(table, user_id)
    if seat in table.people:
        table = replace(applied(table, Resign(seat)), conceded=True)
    # A game that goes on without them is rewritten at every move, so it is renamed here.
    return table.with_player(seat, pseudonym) if table.is_open else table


async def leave_server(hall: Hall, guild_id: int) -> None:
    for game_id in await hall.store.games.open_in(guild_id):
        await hall.close(game_id, Closure.GONE)
    await hall.store.guilds.set_left(guild_id, hall.clock.now())


async def check_servers(hall: Hall, present: set[int]) -> None:
    """Catch up on the servers that removed or added the bot while it was down."""
    for guild_id, thought_present in (await hall.store.guilds.presence()).items():
        if thought_present and guild_id not in present:
            await leave_server(hall, guild_id)
        elif guild_id in present and not thought_present:
            await hall.store.guilds.set_left(guild_id, None)
