"""One decision in a finished game, named so that a button or a stored row can point to it."""

from typing import NamedTuple

from bot.games.table import Table
from bot.messaging.actions import UnknownButton
from engine.moves import Move, Play, Throw
from engine.views import SeatView


class Turn(NamedTuple):
    """Where a decision was made. `step` is 0 for the throw, and from 1 for the cards pegged."""

    game_id: int
    seat: int
    deal: int
    step: int

    @classmethod
    def of(cls, game_id: int, view: SeatView) -> "Turn":
        public = view.public
        step = 0 if public.starter is None else len(public.plays) + 1
        return cls(game_id, view.seat, public.deal, step)


def look_up(table: Table, turn: Turn) -> tuple[SeatView, Move]:
    """What the player saw at that turn, and the move that they made."""
    for before, move, *_ in table.dealt_game.moments():
        if before.deal == turn.deal and isinstance(move, Throw | Play):
            view = before.seat_view(move.seat)
            if Turn.of(table.id, view) == turn:
                return view, move
    raise UnknownButton
