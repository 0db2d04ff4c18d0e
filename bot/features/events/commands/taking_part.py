"""What the players' buttons do."""

from bot.errors import UserError
from bot.features.events.model import entries
from bot.features.events.model.event import ClubEvent, Entrant, Stage
from bot.features.events.running.runner import EventRunner
from bot.features.events.running.service import EventService
from bot.features.events.screens import dialogs
from bot.features.events.screens.board import page_screen
from bot.features.events.screens.podium import podium_screen
from bot.features.events.screens.scorecard import scorecard_screen
from bot.features.play.api import player_of
from bot.game_messages.service import GameMessages
from bot.games.people import People
from bot.games.tables import Tables
from bot.messaging.request import Request


class TakingPart:
    """Joins, leaves and starts an event, and shows a player their game, card and place."""

    def __init__(
        self,
        events: EventService,
        runner: EventRunner,
        tables: Tables,
        people: People,
        messages: GameMessages,
    ) -> None:
        self._events, self._runner, self._tables = events, runner, tables
        self._people, self._messages = people, messages

    async def join(self, request: Request, event_id: int) -> None:
        event, player = await self._event(request, event_id), player_of(request.user)
        if not request.may_post:
            raise UserError("You cannot post in this channel, so you cannot play in its events.")
        entrant = Entrant(request.user_id, player.name, player.username)
        if request.guild_id is None and (known := event.entrant(request.user_id)):
            entrant = Entrant(known.id, known.name, known.username)
        event = await self._events.change(event_id, lambda event: entries.join(event, entrant))
        pings = (await self._people.preferences(request.user_id)).pings
        await request.private(dialogs.joined(event, pings))

    async def leave(self, request: Request, event_id: int) -> None:
        event = await self._event(request, event_id)
        drawn_cup = event.is_cup and event.stage is Stage.PLAYING
        if drawn_cup and entries.is_playing(event, request.user_id):
            return await request.private(dialogs.confirm_forfeit(event))
        return await self.forfeit(request, event_id)

    async def forfeit(self, request: Request, event_id: int) -> None:
        await self._event(request, event_id)
        event = await self._events.change(event_id, lambda it: entries.leave(it, request.user_id))
        await request.in_place(dialogs.left(event, request.user_id))

    async def start(self, request: Request, event_id: int) -> None:
        event = await self._event(request, event_id)
        allowed = request.interaction.permissions.manage_events
        if not allowed and request.user_id != event.organiser_id:
            raise UserError("Only the organiser, or someone with **Manage Events**, can start it.")
        await self._runner.start(event)

    async def my_game(self, request: Request, event_id: int) -> None:
        event = await self._event(request, event_id)
        fixture = event.live_fixture(request.user_id)
        if fixture is None or fixture.game_id is None:
            return await request.private(dialogs.no_game(event, request.user_id))
        table = await self._tables.get(fixture.game_id)
        return await self._messages.show_hand(request, table, in_place=False)

    async def scorecard(self, request: Request, event_id: int) -> None:
        event = await self._event(request, event_id)
        if event.entrant(request.user_id) is None:
            raise UserError("You have no scorecard, since you have not played in this event.")
        await request.private(scorecard_screen(event, request.user_id))

    async def standings(self, request: Request, event_id: int) -> None:
        await request.private(page_screen(await self._event(request, event_id), request.user_id))

    async def turn_page(self, request: Request, event_id: int, page: int) -> None:
        event = await self._event(request, event_id)
        await request.in_place(page_screen(event, request.user_id, page))

    async def podium(self, request: Request, event_id: int) -> None:
        await request.private(podium_screen(await self._event(request, event_id)))

    async def _event(self, request: Request, event_id: int) -> ClubEvent:
        """The event, if it is this server's. Its players can also reach it from their DMs."""
        event = await self._events.get(event_id)
        if event.guild_id != request.guild_id and event.entrant(request.user_id) is None:
            raise UserError("That event belongs to another server.")
        return event
