"""After the deal: moves, resigning, claiming on time, Nova's level and hints."""

from collections.abc import Callable
from dataclasses import replace

from bot.errors import UserError
from bot.model.table import Status, Table
from bot.tables.hall import Hall, applied
from bot.tables.seating import choose_level
from engine.moves import Move, Resign
from engine.nova import Level
from engine.nova.advice import Hint
from engine.nova.levels import searchable
from engine.rules import Phase


def seat_at(table: Table, user_id: int) -> int:
    """The seat whose hand this person may see."""
    seat = table.seat_of(user_id)
    if seat is None:
        raise UserError("You are not playing in this game. Start your own with `/cribbage`.")
    if table.game is None:
        raise UserError("That game has not been dealt.")
    return seat


def playing_seat(table: Table, user_id: int) -> int:
    seat = seat_at(table, user_id)
    if table.status is not Status.LIVE:
        raise UserError("That game is over.")
    if seat not in table.people:
        raise UserError("You have left that game, and Nova is playing your cards.")
    return seat


def check_decision(table: Table, decision: str | None) -> None:
    if decision is not None and table.view and decision != table.view.decision:
        raise UserError("That button was for an earlier turn, so nothing changed.")


async def move(
    hall: Hall, game_id: int, user_id: int, make: Callable[[int], Move], decision: str | None
) -> Table:
    """Make a person's move. A button names the decision that it answers; a command does not."""
    async with hall.locked(game_id) as table:
        seat = playing_seat(table, user_id)
        check_decision(table, decision)
        return await hall.commit(table, applied(table, make(seat)))


async def resign(hall: Hall, game_id: int, user_id: int, match: bool = False) -> Table:
    async with hall.locked(game_id) as table:
        after = applied(table, Resign(playing_seat(table, user_id)))
        return await hall.commit(table, replace(after, conceded=match))


async def claim_on_time(hall: Hall, game_id: int, user_id: int) -> Table:
    async with hall.locked(game_id) as table:
        if playing_seat(table, user_id) in table.waiting:
            raise UserError("The game is waiting for you. Make your own move first.")
        if table.deadline is None or hall.clock.play_time() < table.deadline:
            raise UserError("Nobody is out of time.")
        return await hall.commit(table, timed_out(table))


def timed_out(table: Table) -> Table:
    for seat in table.waiting:
        if table.status is Status.LIVE:
            table = applied(table, Resign(seat, timeout=True))
    return table


async def change_level(hall: Hall, game_id: int, user_id: int, level: Level) -> Table:
    async with hall.locked(game_id) as table:
        playing_seat(table, user_id)
        if table.day:
            raise UserError("The Daily Match is against Master for everyone.")
        if not table.has_nova:
            raise UserError("Nova is not in that game.")
        await choose_level(hall, user_id, table.options, level)
        return await hall.commit(table, replace(table, next_level=level))


def check_hint(table: Table, user_id: int) -> int:
    seat = playing_seat(table, user_id)
    if table.day:
        raise UserError("There are no hints in the Daily Match.")
    if not searchable(table.options.rules):
        raise UserError("Hints come from Grandmaster, who searches two-player games only.")
    if not table.has_nova:
        raise UserError("Hints are only for games against Nova.")
    if table.dealt_game.state.phase not in (Phase.THROW, Phase.PEG):
        raise UserError("Hints are for throwing and pegging.")
    return seat


async def hint(hall: Hall, game_id: int, user_id: int) -> Hint:
    async with hall.locked(game_id) as table:
        advice = await hall.thinker.hint(table.dealt_game.seat_view(check_hint(table, user_id)))
        if not table.hinted:
            await hall.commit(table, replace(table, hinted=True))
        return advice


async def must_throw(hall: Hall, user_id: int) -> bool:
    """Whether a game that counts is waiting for this person's throw."""
    return any(
        table.dealt_game.state.phase is Phase.THROW
        for table in await hall.tables_of(user_id)
        if not table.hinted and table.seat_of(user_id) in table.waiting
    )


async def must_count(hall: Hall, user_id: int) -> bool:
    """Whether a hand is being counted by hand in one of this person's games."""
    return any(table.view and table.view.face_up for table in await hall.tables_of(user_id))
