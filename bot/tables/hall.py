"""Every table, and the one way to change one: lock it, apply, commit, then tell Discord."""

import asyncio
import logging
import secrets
from collections import OrderedDict
from collections.abc import AsyncIterator, Awaitable, Callable, Iterable
from contextlib import AbstractAsyncContextManager, asynccontextmanager, suppress
from dataclasses import replace
from weakref import WeakValueDictionary

from bot.model.results import results_of
from bot.model.table import Closure, Status, Table, TableView, Wait
from bot.store import Store
from bot.store.database import Transaction
from bot.store.games import Unreadable
from bot.tables.clock import Clock
from bot.tables.thinker import Thinker
from engine.game import Game
from engine.moves import Move
from engine.nova import Level
from engine.rules import Phase

log = logging.getLogger(__name__)
CACHED_TABLES = 2000
STAND_IN = Level.MASTER

# Given the table as committed, and the match's next game if that commit began one.
Listener = Callable[[Table, Table | None], Awaitable[None]]


def deal(table: Table, secret: str | None = None) -> Table:
    game = Game.new(table.options.rules, secret or secrets.token_hex(32), table.first_dealer)
    return table.with_game(game)


def applied(table: Table, move: Move) -> Table:
    before = table.dealt_game
    table = table.with_game(before.apply(move))
    if table.dealt_game.state.deal != before.state.deal:
        table = replace(table, level=table.next_level, easiest=table.next_easiest)
    return table


class Hall:
    def __init__(self, store: Store, clock: Clock) -> None:
        self.store = store
        self.clock = clock
        self.thinker = Thinker()
        self.listeners: list[Listener] = []
        self.on_due: Callable[[float | None], None] = lambda due: None
        self._tables: OrderedDict[int, Table] = OrderedDict()
        self._locks: WeakValueDictionary[object, asyncio.Lock] = WeakValueDictionary()

    def lock(self, key: object) -> asyncio.Lock:
        return self._locks.setdefault(key, asyncio.Lock())

    @asynccontextmanager
    async def locked(self, game_id: int) -> AsyncIterator[Table]:
        async with self.lock(game_id):
            yield self._tables.get(game_id) or self._keep(await self.store.games.load(game_id))

    async def get(self, game_id: int) -> Table:
        """The table as last committed, without waiting for a move in progress."""
        if table := self._tables.get(game_id):
            return table
        async with self.locked(game_id) as table:
            return table

    async def readable(self, game_ids: Iterable[int]) -> list[Table]:
        tables = []
        for game_id in game_ids:
            with suppress(Unreadable):
                tables.append(await self.get(game_id))
        return tables

    async def tables_of(self, user_id: int) -> list[Table]:
        return await self.readable(await self.store.games.played_by(user_id))

    def public(self, table: Table) -> TableView:
        return table.public(self.clock.today(), self.clock.downtime)

    def evict(self, game_ids: Iterable[int]) -> None:
        for game_id in game_ids:
            self._tables.pop(game_id, None)

    async def create(self, table: Table) -> Table:
        """Store a new table. Listeners are not told, because the caller's reply shows it."""
        table = await self._advance(None, table)
        async with self.store.db.transaction() as tx:
            if table.day:
                secret = table.dealt_game.secret or ""
                await self.store.daily.use_try(tx, table.user_at(0), table.day, secret)
            table = await self.store.games.insert(tx, table, self.clock.now())
        log.info("Game %d opened", table.id)
        self.on_due(table.due_at)
        return self._keep(table)

    async def commit(self, before: Table, table: Table) -> Table:
        """Save a change with Nova's replies, any result and a match's next game, all or none.
        The caller holds the table's lock."""
        table = await self._advance(before, table)
        if before.day and before.day < self.clock.today():
            table = before.closed(Closure.DAY_OVER)
        table = replace(table, version=before.version + 1)
        sequel = await self._advance(None, _next_game(table)) if table.match_goes_on else None
        store, now = self.store, self.clock.now()
        writing: AbstractAsyncContextManager[Transaction]
        if table.status is Status.OVER:
            season = (await store.guilds.house_rules(table.guild_id)).season
            writing = store.books.entering(await asyncio.to_thread(results_of, table, season, now))
        else:
            writing = store.games.writing(before, table)
        try:
            async with writing as tx:
                await store.games.update(tx, before, table, now)
                if sequel:
                    sequel = await store.games.insert(tx, sequel, now)
        except BaseException:
            # A commit that reported failure may still have landed; the file decides.
            self.evict([table.id])
            raise
        if not table.is_open:
            log.info("Game %d ended: %s", table.id, table.closure or "with a result")
        for each in (table, sequel) if sequel else (table,):
            self.on_due(self._keep(each).due_at)
        for listener in self.listeners:
            await listener(table, sequel)
        return table

    async def close(self, game_id: int, closure: Closure) -> None:
        """End a game with no result, even one that cannot be read."""
        try:
            async with self.locked(game_id) as table:
                if table.is_open:
                    await self.commit(table, table.closed(closure))
        except Unreadable:
            await self.store.games.close_unreadable(game_id)

    def _keep(self, table: Table) -> Table:
        self._tables[table.id] = table
        # A finished game is the first to go, and only a few are ever kept.
        self._tables.move_to_end(table.id)
        if not table.is_open:
            finished = [each.id for each in self._tables.values() if not each.is_open]
            self.evict(finished[:-20])
        if len(self._tables) > CACHED_TABLES:
            self._tables.popitem(last=False)
        return table

    async def _advance(self, before: Table | None, table: Table) -> Table:
        """Make every move that needs no person, then restart the clock if the question is new."""
        while move := await self._automatic_move(table):
            table = applied(table, move)
        old = before.view if before else None
        if before and (old and old.decision) == (table.view and table.view.decision):
            return table
        told = len(old.events) if old and old.phase is not Phase.THROW else 0
        now = self.clock.play_time()
        return replace(table, asked_at=now, wait=Wait.FRESH, told=told)

    async def _automatic_move(self, table: Table) -> Move | None:
        for seat in table.waiting:
            game = table.dealt_game
            view = game.seat_view(seat)
            if seat not in table.people:
                player = table.players[seat]
                level = table.level if player and player.id is None else STAND_IN
                # From the position alone, so that everyone in the Daily Match gets the same answer.
                played = [play.card for play in view.public.plays]
                seed = f"{game.secret}:{view.public.deal}:{view.hand}:{played}"
                return await self.thinker.move(level, view, seed)
            # Any other forced card would tell the table, by its speed, what else is held.
            if view.public.phase is Phase.PEG and len(view.hand) == 1:
                preferences = await self.store.people.preferences(table.user_at(seat))
                if preferences.last_card:
                    return view.legal[0]
        return None


def _next_game(table: Table) -> Table:
    sequel = Table(
        guild_id=table.guild_id,
        channel_id=table.channel_id,
        options=table.options,
        players=table.players,
        first_dealer=table.losers_deal(),
        follows=table.id,
        number=table.number + 1,
        games_won=table.match_score,
    )
    return deal(sequel.at_level(table.next_level))
