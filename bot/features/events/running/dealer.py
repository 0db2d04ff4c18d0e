"""Opening an event's games in their threads, and ending those that it no longer wants."""

import logging
from contextlib import suppress
from dataclasses import replace
from functools import partial

from bot.features.events import store
from bot.features.events.model.event import ClubEvent, Fixture, Presence, Progress, Stage
from bot.features.events.model.tables import KIND, table_for
from bot.features.events.running.service import EventService
from bot.games.service import GameService
from bot.games.store import GameStore, Unreadable
from bot.games.table import Closure, Table
from bot.messaging.channels import Channels
from bot.messaging.trouble import Undelivered
from engine.moves import Resign

log = logging.getLogger(__name__)
# Threads open one at a time, so a field that needs more gets the rest while people are joining.
_THREADS_OPENED_AT_THE_START = 15


class GameDealer:
    """Gives each seated fixture its game. The two are saved together, so none is dealt twice."""

    def __init__(
        self, games: GameService, store: GameStore, channels: Channels, events: EventService
    ) -> None:
        self._games, self._store, self._channels, self._events = games, store, channels, events

    async def end_unwanted(self, event: ClubEvent) -> None:
        """Close games that were struck out, and resign for anyone who has been put out."""
        for game_id in await self._store.open_from(event.guild_id, KIND, str(event.id)):
            fixture = event.fixture_of(game_id)
            if fixture is None or fixture.progress is not Progress.LIVE:
                await self._games.close(game_id, Closure.CALLED_OFF)
            elif out := [seat for seat in (0, 1) if _must_resign(event, fixture.players[seat])]:
                with suppress(Unreadable):
                    await self._games.change(game_id, partial(_resigned, out[0]))

    async def deal(self, event: ClubEvent) -> ClubEvent:
        """Deal each seated fixture. Once a thread is refused, tables share the event's channel."""
        refused = bool(self._channels.lacking(event.channel_id, new_thread=True))
        if event.stage is Stage.SIGNUP and not refused:
            return await self._open_threads_early(event)
        for fixture in event.live:
            if fixture.game_id is not None or fixture.table is None:
                continue
            thread_id = await self._usable_thread(event, fixture.table)
            if thread_id is None and not refused:
                thread_id = await self._open_thread(event, fixture.table)
                refused = thread_id is None
            event = await self._deal(event.id, fixture, thread_id)
        return event

    async def _open_threads_early(self, event: ClubEvent) -> ClubEvent:
        tables = (len(event.present) + 1) // 2
        table = len(event.threads) + 1
        if table + _THREADS_OPENED_AT_THE_START > tables:
            return event
        if (thread_id := await self._open_thread(event, table)) is None:
            return event
        # Saving this wakes the runner again, which opens the next.
        return await self._events.change(event.id, lambda it: it.with_thread(table, thread_id))

    async def _usable_thread(self, event: ClubEvent, table: int) -> int | None:
        thread_id, channels = dict(event.threads).get(table), self._channels
        if thread_id is None or channels.is_locked(thread_id) or channels.lacking(thread_id):
            return None
        return None if await channels.is_gone(thread_id) else thread_id

    async def _open_thread(self, event: ClubEvent, table: int) -> int | None:
        try:
            name = f"Table {table} · {event.name}"
            return await self._channels.open_thread(event.channel_id, name)
        except Undelivered as error:
            log.warning("Event %d was refused a thread: %s", event.id, error)
            return None

    async def _deal(self, event_id: int, fixture: Fixture, thread_id: int | None) -> ClubEvent:
        async with self._games.transaction() as commit:
            event = await store.load(commit.tx, event_id)
            if thread_id and fixture.table:
                event = event.with_thread(fixture.table, thread_id)
            fixture = event.fixtures[fixture.number]
            if fixture.progress is Progress.LIVE and fixture.game_id is None:
                table = await commit.open(table_for(event, fixture, thread_id or event.channel_id))
                event = event.with_fixture(replace(fixture, game_id=table.id))
            return await self._events.change_within(commit.tx, event_id, lambda _: event)


def _must_resign(event: ClubEvent, player: int) -> bool:
    """Whether a player has been put out. Someone who leaves a night may finish their game."""
    entrant = event.entrant(player)
    if entrant is None or entrant.present:
        return False
    return event.is_cup or entrant.presence is Presence.WITHDRAWN


def _resigned(seat: int, table: Table) -> Table:
    return replace(table.applied(Resign(seat)), conceded=True) if table.is_open else table
