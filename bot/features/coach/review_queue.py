"""Working out reviews: at once when one is asked for, and the rest when the bot is idle."""

import asyncio
import logging
import time
from collections import deque

from cachetools import LRUCache

from bot.features.coach import jobs
from bot.features.coach.store import ReviewStore
from bot.games.news import Commit, Finished, News
from bot.games.store import NoSuchGame, Unreadable
from bot.games.table import Status, Table
from bot.games.tables import Tables
from bot.runtime.scheduler import Scheduler
from bot.runtime.workers import Worker
from engine.nova.advice import LONG_GAME, Review
from engine.nova.levels import searchable

log = logging.getLogger(__name__)
REVIEWS = "the coach's reviews"
# Seconds from a game's end, from start-up or from a busy spell until idle work is tried.
IDLE_AFTER = 60.0
# The bot is busy when it has had this many changes to tables in as many seconds.
_BUSY = 10
# Between games, so that a long backlog leaves most of a small machine free.
_REST = 6.0


class ReviewQueue:
    """Reviews games in the thinking worker, one hand at a time, so that no move waits long."""

    def __init__(
        self, thinker: Worker, tables: Tables, store: ReviewStore, scheduler: Scheduler
    ) -> None:
        self._thinker, self._tables = thinker, tables
        self._store, self._scheduler = store, scheduler
        self._recent: LRUCache[int, Review] = LRUCache(32)
        self._turn = asyncio.Lock()
        self._starting = True
        self._failed: int | None = None
        self._changes: deque[float] = deque(maxlen=_BUSY)

    def has_ready(self, game_id: int) -> bool:
        return game_id in self._recent

    async def review(self, table: Table) -> Review:
        if found := self._recent.get(table.id):
            return found
        async with self._turn:
            if found := self._recent.get(table.id):
                return found
            for deal in _deals(table):
                await self._prepare(table, deal, (0, 1))
            found = await self._thinker.run(jobs.review, table.dealt_game, can_wait=True)
            self._recent[table.id] = found
        judged = {seat: found.seats[seat] for seat in _people(table)}
        await self._store.keep(table.id, judged, table.hinted)
        return found

    async def catch_up(self, user_id: int) -> None:
        """Review this person's latest game that is still waiting, if there is one."""
        if game_id := await self._store.newest_unreviewed(user_id):
            async with self._turn:
                await self._keep(game_id, only_if_idle=False)

    async def finished(self, commit: Commit, table: Table) -> None:
        if table.status is Status.OVER and searchable(table.rules):
            await self._store.queue(commit.tx, table.id)

    def hear(self, news: News) -> None:
        self._changes.append(time.monotonic())
        if isinstance(news, Finished):
            self._scheduler.wake(REVIEWS, IDLE_AFTER)

    async def tick(self) -> float | None:
        starting, self._starting = self._starting, False
        if (game_id := await self._store.newest_unreviewed()) is None:
            return None
        if starting or self._is_busy():
            return IDLE_AFTER
        try:
            await self._keep(game_id, only_if_idle=True)
        except Exception:
            if game_id != self._failed:
                self._failed = game_id
                raise
            # One game must not hold up all the rest.
            log.exception("Game %d could not be reviewed, so it will have no accuracy", game_id)
            await self._store.keep(game_id, {}, hinted=False)
        return _REST if await self._store.newest_unreviewed() else None

    def _is_busy(self) -> bool:
        return len(self._changes) == _BUSY and time.monotonic() < self._changes[0] + _BUSY

    async def _keep(self, game_id: int, only_if_idle: bool) -> None:
        """If it is cut short, the worker remembers the deals that it has done."""
        try:
            table = await self._tables.get(game_id)
        except (NoSuchGame, Unreadable):
            log.warning("Game %d cannot be read, so it will have no accuracy", game_id)
            await self._store.keep(game_id, {}, hinted=False)
            return
        seats = _people(table)
        for deal in _deals(table):
            if only_if_idle and self._is_busy():
                return
            await self._prepare(table, deal, seats)
        run, game = self._thinker.run, table.dealt_game
        judged = {seat: await run(jobs.review_seat, game, seat, can_wait=True) for seat in seats}
        await self._store.keep(game_id, judged, table.hinted)

    async def _prepare(self, table: Table, deal: int, seats: tuple[int, ...]) -> None:
        game = table.dealt_game
        for seat in seats:
            await self._thinker.run(jobs.prepare_review, game, deal, (seat,), can_wait=True)


def _deals(table: Table) -> range:
    return range(1, min(table.dealt_game.state.deal, LONG_GAME) + 1)


def _people(table: Table) -> tuple[int, ...]:
    """The seats of those who have stats: not Nova, and not anyone who deleted their data."""
    return tuple(
        seat
        for seat, player in enumerate(table.players)
        if player and not player.is_nova and not player.is_pseudonym
    )
