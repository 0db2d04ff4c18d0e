"""Working out reviews: at once when one is asked for, and the rest when the bot is idle."""

import asyncio
import logging
import time
from collections import deque
from collections.abc import Iterable
from itertools import product

from cachetools import LRUCache

from bot.features.coach import jobs
from bot.features.coach.store import ReviewStore
from bot.games.news import Commit, Finished, News
from bot.games.table import Status, Table
from bot.games.tables import Tables
from bot.runtime.scheduler import Scheduler
from bot.runtime.workers import Worker, WorkerLost
from engine.nova.advice import LONG_GAME, Review
from engine.nova.levels import searchable

log = logging.getLogger(__name__)
REVIEWS = "the coach's reviews"
# Seconds from a game's end, from start-up or from a busy spell until idle work is tried.
IDLE_AFTER = 60.0
# The bot is busy when it has had this many changes to tables in as many seconds.
_BUSY = 10
# Seconds between games, so that a long backlog leaves most of a small machine free.
_REST = 6.0
_AFTER_LOSING_THE_WORKER = 600.0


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
        self._put_off = 0  # the game that the worker last died on
        self._changes: deque[float] = deque(maxlen=_BUSY)

    def ready(self, game_id: int) -> Review | None:
        """A game's review, if it has been worked out lately."""
        return self._recent.get(game_id)

    async def review(self, table: Table) -> Review:
        async with self._turn:
            if found := self._recent.get(table.id):
                return found
            await self._prepare(table, (0, 1), only_if_idle=False)
            found = await self._thinker.run(jobs.review, table.dealt_game, can_wait=True)
            self._recent[table.id] = found
        await self._store.keep(table.id, dict(enumerate(found.seats)))
        return found

    async def catch_up(self, user_id: int) -> None:
        """Review this person's latest game that is still waiting, if there is one."""
        if game_id := await self._store.newest_waiting(user_id):
            async with self._turn:
                await self._work_out(game_id, only_if_idle=False)

    async def finished(self, commit: Commit, table: Table) -> None:
        if table.status is Status.OVER and searchable(table.rules):
            await self._store.queue(commit.tx, table)

    def hear(self, news: News) -> None:
        self._changes.append(time.monotonic())
        if isinstance(news, Finished):
            self._scheduler.wake(REVIEWS, IDLE_AFTER)

    async def tick(self) -> float | None:
        starting, self._starting = self._starting, False
        if (game_id := await self._store.newest_waiting()) is None:
            return None
        if starting or self._is_busy():
            return IDLE_AFTER
        if older := await self._store.waiting_before(self._put_off):
            game_id = older
        else:
            self._put_off = 0
        try:
            await self._work_out(game_id, only_if_idle=True)
        except (WorkerLost, MemoryError):
            # The game keeps waiting. Older ones go first, in case it is what kills the worker.
            self._put_off = game_id
            log.warning("The thinking worker stopped, so reviews will be tried again later")
            return _AFTER_LOSING_THE_WORKER
        except Exception:
            if game_id != self._failed:
                self._failed = game_id
                raise
            # It has failed twice, and one game must not hold up all the rest.
            log.exception("Game %d could not be reviewed, so it will have no accuracy", game_id)
            await self._store.give_up(game_id)
        return _REST if await self._store.newest_waiting() else None

    def _is_busy(self) -> bool:
        return len(self._changes) == _BUSY and time.monotonic() < self._changes[0] + _BUSY

    async def _work_out(self, game_id: int, only_if_idle: bool) -> None:
        """Review and store the seats that are waiting. A damaged game is given up."""
        if not (tables := await self._tables.readable([game_id])):
            return await self._store.give_up(game_id)
        seats, run = await self._store.waiting_seats(game_id), self._thinker.run
        if await self._prepare(tables[0], seats, only_if_idle):
            game = tables[0].dealt_game
            judged = {n: await run(jobs.review_seat, game, n, can_wait=True) for n in seats}
            await self._store.keep(game_id, judged)
        return None

    async def _prepare(self, table: Table, seats: Iterable[int], only_if_idle: bool) -> bool:
        """Have the worker judge each hand, which it remembers. False if the bot became busy."""
        game = table.dealt_game
        for deal, seat in product(range(1, min(game.state.deal, LONG_GAME) + 1), seats):
            if only_if_idle and self._is_busy():
                return False
            await self._thinker.run(jobs.prepare_review, game, deal, seat, can_wait=True)
        return True
