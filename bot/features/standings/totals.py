"""A server's running totals. One fold serves a game's end and a rebuild, so they cannot differ."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from datetime import UTC, datetime
from enum import StrEnum
from itertools import groupby, pairwise, takewhile
from typing import Any

from openskill.models import PlackettLuce

from bot.features.standings.results import BOARDS, DAILY, PEOPLE, PointsMade, SeatResult
from bot.runtime.clock import DAY

PROVISIONAL_GAMES = 5
_MODEL = PlackettLuce()
_COUNTS = (
    *("games", "wins", "spread"),
    *("skunks_given", "doubles_given", "skunks_taken", "doubles_taken"),
)


class Period(StrEnum):
    """How far back a board goes."""

    SEASON = "season"
    ALL = "all"
    MONTH = "month"
    WEEK = "week"

    def key(self, season: int, when: float) -> str:
        """The period's stored name. Months and ISO weeks are UTC, and restart with each season."""
        if self is Period.ALL:
            return "all"
        if self is Period.SEASON:
            return f"s{season}"
        pattern = "%Y-%m" if self is Period.MONTH else "%G-W%V"
        return f"s{season}:{datetime.fromtimestamp(when, UTC).strftime(pattern)}"


@dataclass(kw_only=True)
class Rivalry:
    """A record of games, as against one opponent."""

    games: int = 0
    wins: int = 0
    spread: int = 0

    @property
    def losses(self) -> int:
        return self.games - self.wins

    def include(self, result: SeatResult) -> None:
        self.games += 1
        self.wins += result.won
        self.spread += result.spread


@dataclass(kw_only=True)
class Standing(Rivalry):
    """A player's figures on one board, for one period."""

    points: int = 0
    skunks: int = 0
    mu: float = _MODEL.mu
    sigma: float = _MODEL.sigma
    established: bool = False

    @property
    def rating(self) -> int:
        return round(1500 + 30 * (self.mu - _MODEL.mu))

    def include(self, result: SeatResult) -> None:
        super().include(result)
        if result.won:
            self.points += 3 if result.skunk else 2
            self.skunks += bool(result.skunk)


@dataclass(kw_only=True)
class Career(Rivalry, PointsMade):
    """A player's figures in one kind of game."""

    streak: int = 0  # negative for losses
    best_streak: int = 0
    best_margin: int = 0
    skunks_given: int = 0
    doubles_given: int = 0
    skunks_taken: int = 0
    doubles_taken: int = 0

    def include(self, result: SeatResult) -> None:
        super().include(result)
        self.add(result)
        if result.won:
            self.streak = max(self.streak, 0) + 1
            self.best_streak = max(self.best_streak, self.streak)
            self.best_margin = max(self.best_margin, result.spread)
            self.skunks_given += result.skunk == 1
            self.doubles_given += result.skunk == 2
        else:
            self.streak = min(self.streak, 0) - 1
            self.skunks_taken += result.skunk == 1
            self.doubles_taken += result.skunk == 2

    @classmethod
    def joined(cls, careers: Iterable["Career"], wins: Sequence[bool]) -> "Career":
        """Several as one. Streaks do not add up, so they come from each game's result, in order."""
        whole = cls()
        for career in careers:
            whole.add(career)
            whole.best_margin = max(whole.best_margin, career.best_margin)
            for name in _COUNTS:
                setattr(whole, name, getattr(whole, name) + getattr(career, name))
        for won, games in groupby(wins):
            length = len(list(games))
            whole.streak = length if won else -length
            whole.best_streak = max(whole.best_streak, whole.streak)
        return whole


# The total's class, the player, and what else tells it apart.
Key = tuple[Any, ...]
Totals = dict[Key, Any]


def days_in_a_row(played_at: Sequence[float], now: float) -> int:
    """The length of a streak of daily games, from their times, latest first.

    Any gap under 48 hours keeps it, since two days in a row in some time zone can skip a UTC day.
    """
    gaps = (later - earlier for later, earlier in pairwise([now, *played_at]))
    return len(list(takewhile(lambda gap: gap < 2 * DAY, gaps)))


def keys_of(result: SeatResult) -> Iterator[Key]:
    """The totals that a result counts towards."""
    # A daily hand among someone's best would give the day's cards away.
    if result.kind == DAILY:
        return
    yield Career, result.user_id, result.kind
    if result.opponent_id is not None:
        yield Rivalry, result.user_id, result.opponent_id
    if result.kind in BOARDS:
        for period in Period:
            yield _standing_key(result, period)


def fold(totals: Totals, game: Sequence[SeatResult]) -> None:
    """Count one game's results."""
    for result in game:
        for key in keys_of(result):
            if key not in totals:
                totals[key] = key[0]()
            totals[key].include(result)
    if game[0].kind != PEOPLE:
        return
    ranked = sorted(game, key=lambda result: not result.won)
    for period in (Period.ALL, Period.SEASON):
        _rate([totals[_standing_key(result, period)] for result in ranked])
    # A week is too short to rate, so it carries the season's rating.
    for result in game:
        season = totals[_standing_key(result, Period.SEASON)]
        for period in (Period.MONTH, Period.WEEK):
            short = totals[_standing_key(result, period)]
            short.mu, short.sigma, short.established = season.mu, season.sigma, season.established


def _standing_key(result: SeatResult, period: Period) -> Key:
    return Standing, result.user_id, result.kind, period.key(result.season, result.ended_at)


def _rate(ranked: list[Standing]) -> None:
    rated = _MODEL.rate([[_MODEL.rating(one.mu, one.sigma)] for one in ranked])
    for standing, (new,) in zip(ranked, rated, strict=True):
        standing.mu, standing.sigma = new.mu, new.sigma
        standing.established = standing.games >= PROVISIONAL_GAMES
