"""`/crib daily` and its buttons."""

from discord import Interaction, app_commands

from bot.feature import Core, Feature
from bot.features.daily.screens import DAILY, SHARE, extras, share_screen
from bot.features.daily.tries import KIND, TICK, DailyTries, LateTryWatch
from bot.features.house.api import House
from bot.features.play.api import player_of
from bot.features.standings.api import Standings
from bot.game_messages.service import GameMessages
from bot.games.moves import seat_at
from bot.games.people import People
from bot.games.table import Status
from bot.games.tables import Tables
from bot.messaging.actions import UnknownButton
from bot.messaging.request import Request
from bot.messaging.router import route
from engine.moves import Deal


class DailyActions:
    """Opens a person's try, and shares how it went."""

    def __init__(
        self,
        tries: DailyTries,
        tables: Tables,
        people: People,
        house: House,
        standings: Standings,
        messages: GameMessages,
    ) -> None:
        self._tries, self._tables, self._people = tries, tables, people
        self._house, self._standings, self._messages = house, standings, messages

    async def daily(self, request: Request, what: str) -> None:
        if what == "board":
            return await request.private(await self._standings.daily_board(request))
        player = player_of(request.user)
        table = await self._tries.current(player)
        if request.guild_id:
            await self._people.note_member(request.guild_id, player)
        return await self._messages.show_hand(request, table, in_place=False)

    async def share(self, request: Request, game_id: int) -> None:
        table = await self._tables.get(game_id)
        seat_at(table, request.user_id)
        if table.status is not Status.OVER or table.origin.kind != KIND:
            raise UnknownButton
        game = table.dealt_game
        ends = [moment.before for moment in game.moments() if isinstance(moment.move, Deal)]
        leads = [state.scores[0] - state.scores[1] for state in (*ends[1:], game.state)]
        streak = await self._standings.daily_streak(request.user_id, table.origin.key or "")
        await self._house.share(request, share_screen(table.public(), leads, streak))


def build(core: Core, house: House, standings: Standings) -> Feature:
    tries = DailyTries(core.db, core.store, core.tables, core.games, core.clock)
    actions = DailyActions(tries, core.tables, core.people, house, standings, core.messages)

    @app_commands.command(description="Play today's shared deal against Master Nova")
    async def daily(interaction: Interaction) -> None:
        await core.dispatcher.answer(interaction, actions.daily, "play")

    return Feature(
        crib_commands=[daily],
        routes=[route(DAILY, actions.daily), route(SHARE, actions.share)],
        ticks={TICK: tries.tick},
        stored_data=[tries],
        after_restore=[tries.deal_afresh],
        extras={KIND: extras},
        finish_observers=[LateTryWatch(core.scheduler, core.clock)],
    )
