"""What the leaderboard, stats and history commands and buttons do."""

from collections.abc import Collection, Sequence
from functools import partial

import discord

from bot.errors import UserError
from bot.features.house.api import House
from bot.features.standings import board_screens, career_screens
from bot.features.standings.extensions import FurtherBoard
from bot.features.standings.reports import Reports
from bot.features.standings.results import DAILY, PEOPLE
from bot.features.standings.totals import Period
from bot.features.standings.values import BoardQuery
from bot.messaging.actions import UnknownButton
from bot.messaging.options import Offers, matching
from bot.messaging.request import Request
from bot.messaging.screen import Screen
from bot.runtime.clock import Clock


class Standings:
    """Shows leaderboards, careers and past games."""

    def __init__(
        self, reports: Reports, house: House, clock: Clock, further: Sequence[FurtherBoard]
    ) -> None:
        self._reports, self._house, self._clock = reports, house, clock
        self._further = {board.name: board for board in further}
        self.board_names = board_screens.BOARD_NAMES | {b.name: b.label for b in further}

    async def leaderboard(self, request: Request, board: str | None, period: Period) -> None:
        await self._house.share(request, await self._board(request, board, period, False, 0))

    async def turn_board(
        self,
        request: Request,
        _slot: str,
        asker_id: int,
        page: int,
        period: Period,
        by_rating: bool,
        board: str,
    ) -> None:
        screen = await self._board(request, board, period, by_rating, page)
        # Anyone else gets a copy of their own, which shows their place.
        await (request.update if asker_id == request.user_id else request.private)(screen)

    async def daily_board(self, request: Request) -> Screen:
        return await self._board(request, DAILY, Period.SEASON, False, 0)

    async def ratings(self, guild_id: int, user_ids: Collection[int]) -> dict[int, int]:
        """For seeding: this season's where established, and otherwise the all-time one. Those
        with no rated game are left out."""
        season = (await self._house.rules(guild_id)).season
        return await self._reports.ratings(guild_id, user_ids, season)

    async def daily_streak(self, user_id: int, day: str) -> int:
        return (await self._reports.daily_streak(user_id, day))[0]

    async def stats(self, request: Request, user: discord.abc.User | None) -> None:
        user = user or request.user
        if user.bot:
            raise UserError(
                "Bots keep no stats. `/crib leaderboard` has a board for each Nova level."
            )
        guild_id, today = request.guild_id or 0, self._clock.today()
        found = await self._reports.stats(guild_id, user.id, request.user_id, today)
        await self._house.share(request, career_screens.stats_screen(user.display_name, found))

    async def history(self, request: Request, page: int = 0) -> None:
        games = await self._reports.history(request.guild_id, request.user_id, page)
        await request.in_place(career_screens.history_screen(games, page))

    async def latest_two_player_game(self, request: Request) -> int | None:
        past = await self._reports.history(request.guild_id, request.user_id)
        return next((game.result.game_id for game in past if len(game.others) == 1), None)

    async def offer_own_results(self, interaction: discord.Interaction, typed: str) -> Offers:
        past = await self._reports.history(interaction.guild_id, interaction.user.id)
        return matching(((career_screens.describe(g), str(g.result.game_id)) for g in past), typed)

    async def offer_server_results(self, interaction: discord.Interaction, typed: str) -> Offers:
        past = await self._reports.latest(interaction.guild_id or -1)
        # A game has a result for each of its players, and one will do.
        games = {str(g.result.game_id): career_screens.describe(g, named=True) for g in past}
        return matching(((name, value) for value, name in games.items()), typed)

    async def _board(
        self, request: Request, name: str | None, period: Period, by_rating: bool, page: int
    ) -> Screen:
        reports, guild_id, user_id = self._reports, request.server_id, request.user_id
        season = (await self._house.rules(guild_id)).season
        name = name or await reports.liveliest_board(guild_id, season)
        if name not in self.board_names:
            raise UnknownButton
        if further := self._further.get(name):
            screen = await further.screen(
                request, page, partial(board_screens.page_id, user_id, name)
            )
            return board_screens.with_other_boards(screen, self.board_names, user_id, period)
        if name == DAILY:
            board = await reports.daily_board(guild_id, user_id, self._clock.today(), page)
        else:
            period = Period.SEASON if season == 1 and period is Period.ALL else period
            query = BoardQuery(name, period, by_rating and name == PEOPLE, page)
            board = await reports.board(guild_id, user_id, query, season, self._clock.now())
        screen = board_screens.board_screen(board, user_id)
        return board_screens.with_other_boards(screen, self.board_names, user_id, period)
