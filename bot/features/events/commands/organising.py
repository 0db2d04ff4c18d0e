"""What an organiser can do to an event once it is open."""

from dataclasses import replace
from functools import partial

import discord

from bot.database.connection import Database
from bot.errors import UserError
from bot.features.events import store
from bot.features.events.commands.opening import organised_server, tidy_name
from bot.features.events.model import entries, rulings
from bot.features.events.model.event import ClubEvent, Stage
from bot.features.events.model.tables import KIND
from bot.features.events.running.messages import EventMessages
from bot.features.events.running.service import EventService
from bot.features.events.screens import dialogs
from bot.features.events.screens.board import board_screen
from bot.features.events.screens.spreadsheet import event_csv
from bot.features.events.store import Listing
from bot.features.play.api import game_number
from bot.games.store import GameStore
from bot.messaging.options import Offers, matching
from bot.messaging.request import Request
from bot.messaging.screen import Screen
from bot.messaging.text import timestamp
from bot.runtime.clock import Clock


class Organising:
    """Withdraws players, replays games, and finishes, cancels, shows and exports events."""

    def __init__(
        self,
        db: Database,
        clock: Clock,
        games: GameStore,
        events: EventService,
        messages: EventMessages,
    ) -> None:
        self._db, self._clock, self._games = db, clock, games
        self._events, self._messages = events, messages

    async def withdraw(self, request: Request, player: int, chosen: str | None) -> None:
        event = await self._open_event(request, chosen)
        await self._events.change(event.id, lambda event: entries.withdraw(event, player))
        await request.private(dialogs.withdrawn(event, player))

    async def replay(self, request: Request, game: str) -> None:
        guild_id, game_id = organised_server(request), game_number(game)
        keys = await self._games.origin_keys(KIND, [game_id])
        events = [await self._events.get(int(key)) for key in keys]
        if not events or events[0].guild_id != guild_id:
            raise UserError(f"Game {game_id} is not part of an event here. Choose from the list.")
        now = self._clock.now()
        await self._events.change(events[0].id, lambda event: rulings.replay(event, game_id, now))
        await request.tell(f"Game {game_id} will be dealt again as soon as its players are free.")

    async def ask_to_finish(self, request: Request, chosen: str | None) -> None:
        event = await self._open_event(request, chosen)
        rulings.check_playing(event)
        await request.private(dialogs.confirm_finish(event))

    async def finish(self, request: Request, event_id: int, at_once: bool) -> None:
        await self._own_event(request, event_id)
        finish_now = partial(rulings.finish_now, now=self._clock.now())
        await self._events.change(event_id, finish_now if at_once else rulings.finish_after_round)
        await request.in_place(Screen("It is over." if at_once else "This round is the last."))

    async def ask_to_cancel(self, request: Request, chosen: str | None) -> None:
        await request.private(dialogs.confirm_cancel(await self._open_event(request, chosen)))

    async def cancel(self, request: Request, event_id: int, every_week: bool) -> None:
        def cancelled(event: ClubEvent) -> ClubEvent:
            event = replace(event, weekly=None) if every_week else event
            return rulings.cancel(event, self._clock.now())

        await self._own_event(request, event_id)
        await self._events.change(event_id, cancelled)
        await request.in_place(Screen("It is cancelled."))

    async def show(self, request: Request, chosen: str | None) -> None:
        event = await self._latest_event(request, chosen, Stage.PLAYING, Stage.SIGNUP)
        if not event.is_open:
            await request.publish(board_screen(event))
        elif event.channel_id != request.channel_id:
            raise UserError(f"That event is in <#{event.channel_id}>. Use this there.")
        elif not await self._messages.post_board(event, request.reply):
            await request.tell("Its message is on its way.")

    async def export(self, request: Request, chosen: str | None) -> None:
        event = await self._latest_event(request, chosen, Stage.PLAYING, Stage.FINISHED)
        if not any(fixture.counted for fixture in event.fixtures):
            raise UserError("No game of that event has finished, so there is nothing to export.")
        as_of = timestamp(event.ended_at or self._clock.now(), "f")
        file = f"cribbage-{event.format}-{event.id}.csv", event_csv(event)
        await request.private(Screen(f"Every finished game, as of {as_of}.", file=file))

    async def offer_events(self, interaction: discord.Interaction, typed: str) -> Offers:
        events = await store.listed(self._db.read, interaction.guild_id or 0)
        return matching(map(dialogs.event_offer, events), typed)

    async def offer_games(self, interaction: discord.Interaction, typed: str) -> Offers:
        offers, since = [], self._clock.now() - rulings.REOPENS_FOR
        for listing in await store.listed(self._db.read, interaction.guild_id or 0):
            if listing.stage is not Stage.CANCELLED and (listing.ended_at or since) >= since:
                offers += dialogs.game_offers(await self._events.get(listing.id))
        return matching(offers, typed)

    async def _open_event(self, request: Request, chosen: str | None) -> ClubEvent:
        """The event chosen, in play, or else waiting to start. It never guesses between two."""
        found = await self._candidates(request, chosen)
        if not chosen and not (found := _first_at(found, Stage.PLAYING, Stage.SIGNUP)):
            raise UserError("No event is open here. Open one with `/crib-event night`.")
        if not chosen and len(found) > 1:
            raise UserError("More than one event is open. Say which, with the `event` option.")
        entries.check_open(event := await self._events.get(found[0].id))
        return event

    async def _latest_event(self, request: Request, chosen: str | None, *best: Stage) -> ClubEvent:
        if not (found := await self._candidates(request, chosen)):
            raise UserError("This server has had no event. Open one with `/crib-event night`.")
        return await self._events.get((_first_at(found, *best) or found)[0].id)

    async def _candidates(self, request: Request, typed: str | None) -> list[Listing]:
        """The server's events, or those with the name typed or the number that was picked."""
        events = await store.listed(self._db.read, organised_server(request))
        wanted = tidy_name(typed or "").casefold()
        named = [
            e for e in events if wanted in map(str.casefold, (e.name, *dialogs.event_offer(e)))
        ]
        if typed and not named:
            raise UserError("This server has no such event. Choose one from the list.")
        return named if typed else events

    async def _own_event(self, request: Request, event_id: int) -> None:
        if organised_server(request) != (await self._events.get(event_id)).guild_id:
            raise UserError("That event belongs to another server.")


def _first_at(events: list[Listing], *stages: Stage) -> list[Listing]:
    """The events at the first of these stages that has any."""
    at_each = ([event for event in events if event.stage is stage] for stage in stages)
    return next(filter(None, at_each), [])
