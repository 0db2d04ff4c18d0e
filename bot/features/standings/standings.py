"""What the leaderboard and history commands and buttons do."""

from collections.abc import Collection
from functools import partial

import discord

from bot.features.house.api import House
from bot.features.play.api import player_of
from bot.features.standings.extensions import Extensions
from bot.features.standings.members import find, in_full
from bot.features.standings.results import BOARDS, DAILY, PEOPLE
from bot.features.standings.screens import boards
from bot.features.standings.screens.history import describe, history_screen
from bot.features.standings.store.reports import Reports
from bot.features.standings.totals import Period, days_in_a_row
from bot.features.standings.values import BoardQuery
from bot.games.people import People
from bot.messaging.actions import UnknownButton
from bot.messaging.options import Offers, matching
from bot.messaging.request import Request
from bot.messaging.screen import Screen
from bot.runtime.clock import Clock


class Standings:
    """Shows leaderboards and past games, and finds the games and players that a moderator names."""

    def __init__(self, reports: Reports, people: People, house: House, clock: Clock) -> None:
        self._reports, self._people, self._house, self._clock = reports, people, house, clock
        self.extensions = Extensions()

    @property
    def board_names(self) -> dict[str, str]:
        further = {name: board.label for name, board in self.extensions.boards.items()}
        return boards.BOARD_NAMES | further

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
        if period is Period.SEASON and _calls_the_season_all_time(request.interaction.message):
            period = Period.ALL
        await _turn(request, asker_id, await self._board(request, board, period, by_rating, page))

    async def past_season(
        self, request: Request, asker_id: int, season: int, page: int, board: str
    ) -> None:
        if board not in BOARDS:
            raise UnknownButton
        screen = await self._board(request, board, Period.SEASON, False, page, season)
        await _turn(request, asker_id, screen)

    async def daily_board(self, request: Request) -> Screen:
        return await self._board(request, DAILY, Period.SEASON, False, 0)

    async def final_board(self, guild_id: int, season: int) -> Screen:
        """The announcement of a season's end."""
        query = BoardQuery(await self._reports.liveliest_board(guild_id, season))
        board = await self._reports.board(guild_id, 0, query, season, self._clock.now())
        return boards.season_over_screen(board)

    async def ratings(self, guild_id: int, user_ids: Collection[int]) -> dict[int, int]:
        """Each person's rating for seeding: this season's if it is established, and otherwise the
        all-time one. Those with no rated game are left out."""
        season = (await self._house.rules(guild_id)).season
        return await self._reports.ratings(guild_id, user_ids, season)

    async def career_games(self, user_id: int, guild_id: int | None) -> list[int]:
        """The games that a person's stats are made from, oldest first."""
        return await self._reports.career_games(user_id, guild_id)

    async def daily_streak(self, user_id: int, day: str) -> int:
        played_at = await self._reports.dailies(user_id, day)
        return days_in_a_row(played_at, max(played_at, default=0))

    async def history(self, request: Request, page: int = 0) -> None:
        games = await self._reports.history(request.guild_id, request.user_id, page)
        await request.in_place(history_screen(games, page, request.guild_id is None))

    async def latest_two_player_game(self, request: Request) -> int | None:
        past = await self._reports.history(request.guild_id, request.user_id, dms_too=True)
        return next((game.result.game_id for game in past if len(game.players) == 2), None)

    async def counted_game(self, guild_id: int, game_id: int) -> str:
        """A result in words, with no markup. It is refused if it is void or not this server's."""
        return describe(await self._reports.counted_game(guild_id, game_id), named=True)

    async def counted_player(self, guild_id: int, typed: str) -> tuple[int, int]:
        """Who was named, and how many of their games count. It is refused if none do."""
        user_id = find(await self._reports.ranked(guild_id), typed)
        return user_id, await self._reports.games_counted(guild_id, user_id)

    async def name_of(self, guild_id: int, user_id: int) -> str:
        return in_full(await self._reports.member(guild_id, user_id))

    async def offer_own_results(self, interaction: discord.Interaction, typed: str) -> Offers:
        past = await self._reports.history(interaction.guild_id, interaction.user.id, dms_too=True)
        offers = []
        for game in past:
            here = game.result.day or interaction.guild_id in (None, game.result.guild_id)
            offers.append(
                (describe(game) + ("" if here else " · elsewhere"), str(game.result.game_id))
            )
        return matching(offers, typed)

    async def offer_server_results(self, interaction: discord.Interaction, typed: str) -> Offers:
        past = await self._reports.latest(interaction.guild_id or -1)
        # A game has a result for each of its players, and one will do.
        games = {str(game.result.game_id): describe(game, named=True) for game in past}
        return matching(((name, value) for value, name in games.items()), typed)

    async def offer_players(self, interaction: discord.Interaction, typed: str) -> Offers:
        ranked, wanted = await self._reports.ranked(interaction.guild_id or -1), typed.casefold()
        found = [one for one in ranked if wanted in f"{one.name} {one.username}".casefold()]
        return [(in_full(one), str(one.id)) for one in found[:25]]

    async def _board(
        self,
        request: Request,
        name: str | None,
        period: Period,
        by_rating: bool,
        page: int,
        season: int | None = None,
    ) -> Screen:
        reports, guild_id, user_id = self._reports, request.server_id, request.user_id
        # Keep a player's name current, but store nobody for only looking.
        asker = player_of(request.user)
        if (await self._people.members(guild_id, [user_id])).get(user_id, asker) != asker:
            await self._people.note_member(guild_id, asker)
        rules = await self._house.rules(guild_id)
        name = name or await reports.liveliest_board(guild_id, rules.season)
        if name not in self.board_names:
            raise UnknownButton
        if rules.season == 1 and period is Period.SEASON:
            period = Period.ALL
        if further := self.extensions.boards.get(name):
            turn_to = partial(boards.page_id, user_id, name)
            screen = await further.screen(request, page, turn_to)
        elif name == DAILY:
            board = await reports.daily_board(guild_id, user_id, self._clock.today(), page)
            screen = boards.board_screen(board, user_id, rules)
        else:
            query = BoardQuery(name, period, by_rating and name == PEOPLE, page)
            season = min(season or rules.season, rules.season)
            board = await reports.board(guild_id, user_id, query, season, self._clock.now())
            screen = boards.board_screen(board, user_id, rules)
        return boards.with_other_boards(screen, self.board_names, user_id, period)


async def _turn(request: Request, asker_id: int, screen: Screen) -> None:
    # Anyone else gets a copy of their own, which shows their place.
    await (request.update if asker_id == request.user_id else request.private)(screen)


def _calls_the_season_all_time(message: discord.Message | None) -> bool:
    """Whether version 1.0 posted this board. Its "All time" button asks for the first season."""
    return message is not None and any(
        isinstance(control, discord.Button)
        and control.label == boards.PERIOD_NAMES[Period.ALL]
        and f":{Period.SEASON}:" in (control.custom_id or "")
        for row in message.components
        if isinstance(row, discord.ActionRow)
        for control in row.children
    )
