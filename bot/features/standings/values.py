"""What the boards, stats and history are read as."""

from dataclasses import dataclass

from bot.features.standings.results import Result
from bot.features.standings.totals import Career, Period, Rivalry, Standing
from engine.events import Ending

PAGE = 10

# A display name and a username, which may be empty.
Names = tuple[str, str]


@dataclass(frozen=True, slots=True)
class BoardQuery:
    """Which page of which board."""

    board: str
    period: Period = Period.SEASON
    by_rating: bool = False
    page: int = 0


@dataclass(frozen=True, slots=True)
class Place:
    """One row of a board."""

    place: int
    user_id: int
    names: Names
    standing: Standing


@dataclass(frozen=True, slots=True)
class Board:
    """A page of places, and the asker's own wherever it is."""

    query: BoardQuery
    season: int
    players: int
    places: tuple[Place, ...]
    own: Place | None
    recounting: bool = False

    @property
    def pages(self) -> int:
        return max(1, -(-self.players // PAGE))


@dataclass(frozen=True, slots=True)
class Stats:
    """A career in one server, or in all."""

    careers: dict[str, Career]  # by kind of game
    overall: Career
    rivals: tuple[tuple[Names, Rivalry], ...]
    daily_streak: int
    dailies: int


@dataclass(frozen=True, slots=True)
class PastGame:
    """A result, with everyone's names by seat, and how the game ended for its player."""

    result: Result
    names: tuple[Names, ...]
    ending: Ending
