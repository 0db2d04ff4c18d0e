"""Matches between two players, each sequence of deals being played from both seats."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from math import sqrt
from random import Random
from statistics import fmean, variance
from typing import NamedTuple

from engine.events import Event, Played, TookGo
from engine.game import Game
from engine.moves import Move
from engine.rules import Rules
from engine.views import SeatView

Strategy = Callable[[SeatView, Random], Move]

_Z95 = 1.96


class ArenaResult(NamedTuple):
    """One game, as the first-named player saw it."""

    won: bool
    margin: int  # negative for a loss
    dealt_first: bool


@dataclass(frozen=True, slots=True)
class Summary:
    games: int
    wins: int
    win_rate: float
    ci95: tuple[float, float]
    mean_margin: float
    first_dealer_win_rate: float


def play_game(players: Sequence[Strategy], secret: str, rules: Rules) -> Game:
    """Play to the end, with a player for each seat and seat 0 dealing first."""
    game = Game.new(rules, secret, dealer=0)
    # Players' randomness comes from the secret, but they never see the secret itself.
    rngs = [Random(f"{secret}:seat:{seat}") for seat in range(rules.seats)]
    while game.state.outcome is None:
        seat = game.state.waiting[0]
        game = game.apply(players[seat](game.seat_view(seat), rngs[seat]))
    return game


def numbered_game(a: Strategy, b: Strategy, seed: int, number: int) -> Game:
    """Games 0 and 1 have the same deals with `a` in seat 0 and then in seat 1, and so on."""
    pair, seat = divmod(number, 2)
    return play_game((b, a) if seat else (a, b), f"arena:{seed}:{pair}", Rules())


def play_numbered(a: Strategy, b: Strategy, seed: int, number: int) -> ArenaResult:
    return result_for(numbered_game(a, b, seed, number), number % 2)


def result_for(game: Game, seat: int) -> ArenaResult:
    outcome = game.state.outcome
    assert outcome is not None
    won = outcome.winner == seat
    return ArenaResult(won, outcome.margin if won else -outcome.margin, dealt_first=seat == 0)


def pegged_in(events: Iterable[Event]) -> Counter[int]:
    """Each seat's points for cards and gos."""
    points: Counter[int] = Counter()
    for event in events:
        if isinstance(event, Played | TookGo):
            points[event.seat] += event.points
    return points


def summarize(results: Sequence[ArenaResult]) -> Summary:
    """`results` are in the order of their numbers."""
    wins = sum(result.won for result in results)
    return Summary(
        games=len(results),
        wins=wins,
        win_rate=wins / len(results),
        ci95=_interval([result.won for result in results]),
        mean_margin=fmean(result.margin for result in results),
        first_dealer_win_rate=fmean(result.won == result.dealt_first for result in results),
    )


def _interval(won: Sequence[bool]) -> tuple[float, float]:
    """A Wilson interval, on as many independent games as would vary as much as these pairs do."""
    rate = fmean(won)
    pairs = [(first + second) / 2 for first, second in zip(won[::2], won[1::2], strict=False)]
    # One imagined pair won and one lost stop a short, even match from looking certain.
    padded = [*pairs, 0.0, 1.0]
    middle = fmean(padded)
    games = max(len(pairs), 1) * middle * (1 - middle) / variance(padded)
    pull = _Z95**2 / games
    centre = (rate + pull / 2) / (1 + pull)
    half = sqrt(pull * (rate * (1 - rate) + pull / 4)) / (1 + pull)
    return max(min(centre - half, rate), 0.0), min(max(centre + half, rate), 1.0)
