"""What a person may do before the deal. Each gives the table as it would then be, or refuses."""

from bot.errors import UserError
from bot.games.table import NOVA, Closure, Player, Status, Table


def joined(lobby: Table, player: Player, side: int | None = None) -> Table:
    """Accept an invitation, take a free seat, or change sides."""
    _check_lobby(lobby)
    own = lobby.seat_of(player.id)
    if own is not None:
        if own in lobby.people and side in (None, lobby.rules.side(own)):
            raise UserError("You already have a seat. The game is waiting for someone else.")
        lobby = lobby.with_player(own, None)
    seats = _seats_on(lobby, side)
    # A person's own seat first, then an empty one, then Nova's.
    free = [seat for seat in seats if seat == own]
    free += [seat for seat in seats if lobby.players[seat] is None]
    free += [seat for seat in seats if lobby.players[seat] == NOVA]
    if not free and lobby.rules.seats == 2:
        raise UserError("This challenge is for someone else.")
    if not free:
        raise UserError("No seat is free there.")
    return dealt_if_agreed(lobby.with_player(free[0], player))


def without(lobby: Table, user_id: int) -> Table:
    """The lobby after someone declines, withdraws or gets up."""
    _check_lobby(lobby)
    seat = lobby.seat_of(user_id)
    if seat is None:
        raise UserError("You have no seat or invitation at this table.")
    if lobby.people == (seat,):
        return lobby.closed(Closure.WITHDRAWN)
    if lobby.rules.seats == 2:
        return lobby.closed(Closure.DECLINED)
    return lobby.with_player(seat, None)


def with_nova(lobby: Table, user_id: int, side: int | None) -> Table:
    _check_seated(lobby, user_id)
    free = [seat for seat in _seats_on(lobby, side) if lobby.players[seat] is None]
    if not free:
        raise UserError("No seat is free there.")
    return lobby.with_player(free[0], NOVA)


def with_seat_freed(lobby: Table, user_id: int, side: int | None) -> Table:
    """Take Nova out, or failing that an invitation that nobody has answered."""
    _check_seated(lobby, user_id)
    seats = _seats_on(lobby, side)
    spare = [seat for seat in seats if lobby.players[seat] == NOVA]
    spare += [seat for seat in seats if (player := lobby.players[seat]) and player.invited]
    if not spare:
        raise UserError("Only people are sitting there, and each can leave for themselves.")
    return lobby.with_player(spare[0], None)


def started(lobby: Table, user_id: int) -> Table:
    _check_seated(lobby, user_id)
    if not lobby.full:
        raise UserError("Every seat must be filled first, by a person or by Nova.")
    return lobby.dealt()


def dealt_if_agreed(lobby: Table) -> Table:
    """Deal a full table at once if there are no sides to choose: two players, or a rematch."""
    settled = lobby.rules.seats == 2 or lobby.first_dealer is not None
    return lobby.dealt() if settled and lobby.full else lobby


def _seats_on(lobby: Table, side: int | None) -> list[int]:
    return [seat for seat in range(lobby.rules.seats) if side in (None, lobby.rules.side(seat))]


def _check_lobby(table: Table) -> None:
    if table.status is Status.LIVE:
        raise UserError("That game has already started.")
    if table.status is not Status.LOBBY:
        raise UserError("That table has closed. Start another with `/cribbage`.")


def _check_seated(table: Table, user_id: int) -> None:
    _check_lobby(table)
    if table.seat_of(user_id) not in table.people:
        raise UserError("Take a seat first.")
