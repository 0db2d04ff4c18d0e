"""The club's season in `/crib leaderboard`, and what moderators' rulings mean for events."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import reduce

from bot.database.connection import Database, Reader
from bot.features.events import buttons, store
from bot.features.events.model import rulings
from bot.features.events.model.season_points import season_table
from bot.features.events.model.tables import KIND
from bot.features.events.running.service import EventService
from bot.features.events.screens.season import Season, champions_screen, season_screen
from bot.features.events.store import NoSuchEvent
from bot.features.house.api import read_house_rules
from bot.games.news import Commit
from bot.games.store import GameStore
from bot.messaging.request import Request
from bot.messaging.screen import Screen


class SeasonBoard:
    """Shows the season's table, and past ones."""

    name, label = "club", "Club season"

    def __init__(self, db: Database) -> None:
        self._db = db

    async def screen(self, request: Request, page: int, turn_to: Callable[[int], str]) -> Screen:
        current = (await read_house_rules(self._db.read, request.server_id)).season
        season = await _read_season(self._db.read, request.server_id, current)
        return season_screen(season, request.user_id, page, turn_to)

    async def open(self, request: Request, page: int, number: int) -> None:
        season = await _read_season(self._db.read, request.server_id, number)
        screen = season_screen(
            season, request.user_id, page, lambda n: buttons.SEASON.id(n, number)
        )
        await request.in_place(screen)


class ModeratorWatch:
    """Takes voided games out of their events, and announces a season's champions."""

    def __init__(self, events: EventService, games: GameStore) -> None:
        self._events, self._games = events, games

    async def voided(self, commit: Commit, guild_id: int, game_ids: Sequence[int]) -> None:
        for event_id in map(int, await self._games.origin_keys(KIND, game_ids)):
            with suppress(NoSuchEvent):
                await self._events.change_within(
                    commit.tx, event_id, lambda event: reduce(rulings.void, game_ids, event)
                )

    async def season_ended(self, commit: Commit, guild_id: int, season: int) -> Screen | None:
        return champions_screen(await _read_season(commit.tx, guild_id, season))


async def _read_season(db: Reader, guild_id: int, number: int) -> Season:
    nights = await store.season_nights(db, guild_id, number)
    current = (await read_house_rules(db, guild_id)).season
    others = {current, *await store.seasons(db, guild_id)} - {number}
    return Season(
        number,
        season_table(finish for finish, _ in nights),
        list({entrant.id: entrant for _, entrant in nights}.values()),
        await store.listed(db, guild_id, number),
        sorted(others, reverse=True),
    )
