"""What the boards and stats are read as."""

from dataclasses import dataclass

from bot.features.standings.results import Result
from bot.features.standings.totals import Career, Period, Rivalry, Standing

PAGE = 10


@dataclass(frozen=True, slots=True)
class BoardQuery:
    board: str
    period: Period = Period.SEASON
    by_rating: bool = False
    page: int = 0


@dataclass(frozen=True, slots=True)
class Place:
    place: int
    user_id: int
    name: str
    standing: Standing


@dataclass(frozen=True, slots=True)
class Board:
    query: BoardQuery
    season: int
    players: int
    places: tuple[Place, ...]
    own: Place | None

    @property
    def pages(self) -> int:
        return max(1, -(-self.players // PAGE))


@dataclass(frozen=True, slots=True)
class Stats:
    careers: dict[str, Career]  # by kind of game
    rivals: tuple[tuple[str, Rivalry], ...]
    accuracy: tuple[float, ...]  # oldest first
    daily_streak: int
    dailies: int


@dataclass(frozen=True, slots=True)
class PastGame:
    result: Result
    name: str
    others: tuple[str, ...]
