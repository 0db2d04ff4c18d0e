"""Before the deal: challenges, lobbies and rematches."""

from dataclasses import replace

from bot.errors import UserError
from bot.model.options import Options
from bot.model.table import NOVA, Closure, Player, Status, Table
from bot.tables.hall import Hall, deal
from engine.nova import Level, levels_for
from engine.nova.levels import check_level

MAX_OPEN_GAMES = 20


async def check_room(hall: Hall, user_id: int) -> None:
    if len(await hall.store.games.played_by(user_id)) >= MAX_OPEN_GAMES:
        raise UserError(
            f"You have {MAX_OPEN_GAMES} games open, which is the limit. Finish or resign one first."
        )


async def choose_level(hall: Hall, user_id: int, options: Options, level: Level | None) -> Level:
    """The level asked for, which is remembered, or else the last one as far as it applies."""
    preferences = await hall.store.people.preferences(user_id)
    if level is None:
        offered = levels_for(options.rules)
        return preferences.level if preferences.level in offered else offered[-1]
    check_level(level, options.rules)
    if level is not preferences.level:
        await hall.store.people.prefer(user_id, replace(preferences, level=level))
    return level


def draft(host: Player, opponent: Player | None, options: Options, level: Level) -> Table:
    """A table that is yet to be placed and stored. Against Nova it is already dealt."""
    if opponent and opponent.id is not None:
        opponent = replace(opponent, invited=True)
    players = (host, opponent, *[None] * (options.rules.seats - 2))
    return _deal_if_agreed(Table(options=options, players=players).at_level(level))


def draft_rematch(old: Table, asker: Player) -> Table:
    if asker.id is None or old.seat_of(asker.id) is None:
        raise UserError("Only that game's players can ask for a rematch. Try `/cribbage`.")
    if old.status is not Status.OVER or old.day or old.match_goes_on:
        raise UserError("There is no rematch of that game.")
    players: list[Player | None] = []
    for player in old.players:
        assert player is not None
        if player.id is not None and player.id < 0:
            raise UserError("A player from that game has deleted their data. Try `/cribbage`.")
        invited = replace(player, invited=player != NOVA)
        players.append(asker if player.id == asker.id else invited)
    table = Table(
        options=old.options, players=tuple(players), first_dealer=old.losers_deal(), follows=old.id
    )
    return _deal_if_agreed(table.at_level(old.next_level))


async def join(hall: Hall, game_id: int, player: Player, side: int | None = None) -> Table:
    """Accept an invitation, take a free seat, or change sides."""
    assert player.id is not None
    async with hall.locked(game_id) as before:
        _check_lobby(before)
        table, own = before, before.seat_of(player.id)
        if own not in before.people:
            await check_room(hall, player.id)
        elif side is None or side == before.options.rules.side(own or 0):
            raise UserError("You already have a seat. The game is waiting for someone else.")
        if own is not None:
            table = table.with_player(own, None)
        seats = _seats_on(table, side)
        # A person's own seat first, then an empty one, then Nova's.
        free = [seat for seat in seats if seat == own]
        free += [seat for seat in seats if table.players[seat] is None]
        free += [seat for seat in seats if table.players[seat] == NOVA]
        if not free:
            two = table.options.rules.seats == 2
            raise UserError(
                "This challenge is for someone else." if two else "No seat is free there."
            )
        return await hall.commit(before, _deal_if_agreed(table.with_player(free[0], player)))


async def leave(hall: Hall, game_id: int, user_id: int) -> Table:
    async with hall.locked(game_id) as before:
        _check_lobby(before)
        return await hall.commit(before, without(before, user_id))


def without(lobby: Table, user_id: int) -> Table:
    """The lobby after someone declines, withdraws or gets up."""
    seat = lobby.seat_of(user_id)
    if seat is None:
        raise UserError("You have no seat or invitation at this table.")
    if lobby.people == (seat,):
        return lobby.closed(Closure.WITHDRAWN)
    if lobby.options.rules.seats == 2:
        return lobby.closed(Closure.DECLINED)
    return lobby.with_player(seat, None)


async def seat_nova(hall: Hall, game_id: int, user_id: int, side: int | None = None) -> Table:
    async with hall.locked(game_id) as table:
        _check_seated(table, user_id)
        seats = _seats_on(table, side)
        free = [seat for seat in seats if table.players[seat] is None]
        free += [seat for seat in seats if (player := table.players[seat]) and player.invited]
        if not free:
            raise UserError("No seat is free there.")
        return await hall.commit(table, table.with_player(free[0], NOVA))


async def start(hall: Hall, game_id: int, user_id: int) -> Table:
    async with hall.locked(game_id) as table:
        _check_seated(table, user_id)
        if not table.full:
            raise UserError("Every seat must be filled first, by a person or by Nova.")
        return await hall.commit(table, deal(table))


def _deal_if_agreed(table: Table) -> Table:
    """Two players, or the same ones again, have no sides to choose."""
    settled = table.options.rules.seats == 2 or table.follows is not None
    return deal(table) if settled and table.full else table


def _seats_on(table: Table, side: int | None) -> tuple[int, ...]:
    rules = table.options.rules
    return tuple(seat for seat in range(rules.seats) if side in (None, rules.side(seat)))


def _check_lobby(table: Table) -> None:
    if table.status is Status.LIVE:
        raise UserError("That game has already started.")
    if table.status is not Status.LOBBY:
        raise UserError("That table has closed. Start another with `/cribbage`.")


def _check_seated(table: Table, user_id: int) -> None:
    _check_lobby(table)
    if table.seat_of(user_id) not in table.people:
        raise UserError("Take a seat first.")
