"""What `/crib stats` does."""

import discord

from bot.errors import UserError
from bot.features.house.api import House
from bot.features.play.api import player_of
from bot.features.standings.extensions import Form, FormReader
from bot.features.standings.screens import career
from bot.features.standings.store.reports import Reports
from bot.features.standings.values import Stats
from bot.messaging.request import Request
from bot.runtime.clock import Clock


class Careers:
    """Shows a player's career in a server, or in the bot's DM their own over all servers."""

    def __init__(
        self, reports: Reports, house: House, clock: Clock, form: FormReader | None
    ) -> None:
        self._reports, self._house, self._clock, self._form = reports, house, clock, form

    async def stats(self, request: Request, user: discord.abc.User | None) -> None:
        user = user or request.user
        stats, form = await self._read(request, user.id, user.bot)
        screen = career.stats_screen(player_of(user), stats, form, request.guild_id is None)
        await self._house.share(request, screen)

    async def figures(self, request: Request, user_id: int) -> None:
        stats, form = await self._read(request, user_id)
        player = player_of(request.user)
        if user_id != request.user_id:
            player = await self._reports.member(request.server_id, user_id)
        await request.private(career.figures_screen(player, stats, form))

    async def _read(self, request: Request, user_id: int, bot: bool = False) -> tuple[Stats, Form]:
        if bot:
            raise UserError(
                "Bots keep no stats. `/crib leaderboard` has a board for each Nova level."
            )
        guild_id = request.guild_id
        if guild_id is None and user_id != request.user_id:
            raise UserError("Ask for another player's stats in a server where you both play.")
        stats = await self._reports.stats(guild_id, user_id, request.user_id, self._clock.today())
        games = await self._reports.career_games(user_id, guild_id)
        return stats, await self._form(user_id, games) if self._form else Form()
