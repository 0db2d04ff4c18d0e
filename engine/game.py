"""A whole game: where it began, every move since, and the secret that deals it."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from engine import referee, shuffle
from engine.events import Event
from engine.moves import Chance, Deal, Move, TurnUp
from engine.rules import Phase, Rules
from engine.state import State, opening
from engine.views import PublicView, SeatView


class Moment(NamedTuple):
    before: State
    move: Move | Chance
    after: State
    events: tuple[Event, ...]


@dataclass(frozen=True, slots=True)
class Game:
    """With a secret the deck moves by itself. Without one, the caller applies its moves too."""

    opening: State
    state: State
    history: tuple[Move | Chance, ...] = field(default=(), repr=False)
    secret: str | None = field(default=None, repr=False)

    @classmethod
    def new(cls, rules: Rules, secret: str, dealer: int | None = None) -> "Game":
        """Deal a game, cutting for deal unless the first dealer is given."""
        if dealer is None:
            dealer, cut = shuffle.cut_for_deal(secret, rules.seats)
            start = opening(rules, dealer, cut=cut)
        else:
            start = opening(rules, dealer)
        return cls(start, start, secret=secret)._run_deck()

    @property
    def moves(self) -> tuple[Move, ...]:
        """The players' moves, which with the secret are enough to replay the game."""
        return tuple(move for move in self.history if not isinstance(move, Deal | TurnUp))

    def apply(self, move: Move | Chance) -> "Game":
        state, _ = referee.apply(self.state, move)
        return Game(self.opening, state, (*self.history, move), self.secret)._run_deck()

    def public_view(self) -> PublicView:
        return self.state.public_view()

    def seat_view(self, seat: int) -> SeatView:
        return self.state.seat_view(seat)

    def moments(self) -> Iterator[Moment]:
        """Replay the game a move at a time, the deck's moves included."""
        state = self.opening
        for move in self.history:
            after, events = referee.apply(state, move)
            yield Moment(state, move, after, events)
            state = after

    def _run_deck(self) -> "Game":
        state = self.state
        if self.secret is None or state.phase not in (Phase.DEAL, Phase.STARTER):
            return self
        dealing = state.phase is Phase.DEAL
        number = state.deal + dealing
        dealer = (self.opening.dealer + number - 1) % state.rules.seats
        deal, turn_up = shuffle.deal(self.secret, state.rules, number, dealer)
        return self.apply(deal if dealing else turn_up)
