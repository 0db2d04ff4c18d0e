"""What other features add to the standings, and what they are told by them."""

from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass, field
from typing import Protocol

from bot.games.news import Commit
from bot.messaging.request import Request
from bot.messaging.screen import Screen


class FurtherBoard(Protocol):
    """Another board in `/crib leaderboard`."""

    @property
    def name(self) -> str:
        """Its name in button ids: up to 20 letters, and never to be changed."""

    @property
    def label(self) -> str: ...

    async def screen(self, request: Request, page: int, turn_to: Callable[[int], str]) -> Screen:
        """A page, from 0, with up to four rows. `turn_to` gives the button id of another page."""


class StandingsWatcher(Protocol):
    """Is told of what a moderator does to the standings, in the transaction that does it."""

    async def voided(self, commit: Commit, guild_id: int, game_ids: Sequence[int]) -> None:
        """These games no longer count: one was voided, or a player's were all struck out."""

    async def season_ended(self, commit: Commit, guild_id: int, season: int) -> Screen | None:
        """Give the season's announcement, or None for the usual one, which names the leader.
        A `UserError` keeps the season from ending."""


@dataclass(frozen=True, slots=True)
class Form:
    """How well someone has chosen lately. Accuracies are from 0 to 100, oldest game first."""

    throwing: tuple[float, ...] = ()
    pegging: tuple[float, ...] = ()
    habits: tuple[str, ...] = ()  # up to three, the costliest first, each in a few words


# Takes a user, and the games of theirs that count, oldest first.
FormReader = Callable[[int, Sequence[int]], Awaitable[Form]]


@dataclass
class Extensions:
    """Other features fill this in as they are built, before the standings' commands are."""

    boards: dict[str, FurtherBoard] = field(default_factory=dict)  # by name
    watchers: list[StandingsWatcher] = field(default_factory=list)
    form: FormReader | None = None
