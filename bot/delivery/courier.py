"""Keeps every game's messages in step with its stored table."""

import asyncio
import logging
import math
from collections.abc import Coroutine
from contextlib import suppress
from typing import Any

from bot.delivery.mail import Mail
from bot.delivery.stage import Stage
from bot.errors import UserError
from bot.model.table import Table
from bot.tables.hall import Hall

log = logging.getLogger(__name__)
CATCH_UPS_A_SECOND = 5
NOTICEABLE_DOWNTIME = 120


class Courier:
    def __init__(self, hall: Hall, mail: Mail) -> None:
        self.hall, self.mail = hall, mail
        self._stages: dict[int, Stage] = {}
        self._tasks: set[asyncio.Task[None]] = set()
        self._closed = False
        hall.listeners.append(self._changed)

    async def stage(self, table: Table) -> Stage:
        if table.id not in self._stages:
            posts = await self.hall.store.games.posts(table.id)
            self._stages.setdefault(table.id, Stage(self, table, posts))
        stage = self._stages[table.id]
        if table.version >= stage.table.version:
            stage.follow(table)
        return stage

    def strike(self, stage: Stage) -> None:
        """Let go of a finished game. A match's next game appears only now, below its result."""
        if self._stages.get(stage.table.id) is stage:
            del self._stages[stage.table.id]
            if stage.sequel:
                self.spawn(self._open_sequel(stage, stage.sequel))

    def spawn(self, work: Coroutine[Any, Any, object]) -> None:
        if self._closed:
            work.close()
            return
        task = asyncio.create_task(_logged(work))
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)

    async def catch_up(self, downtime: float) -> None:
        """After an absence, update the tables that lag their stored game, a few at a time, and
        then those whose deadline it has moved."""
        games = self.hall.store.games
        lagging = await games.lagging()
        moved = await games.due(math.inf) if downtime > NOTICEABLE_DOWNTIME else []
        for game_id in dict.fromkeys([*lagging, *moved]):
            with suppress(UserError):
                table = await self.hall.get(game_id)
                # Asked again, because a tap may have delivered it while it waited its turn.
                if game_id in lagging and game_id in await games.lagging():
                    (await self.stage(table)).publish()
                elif table.deadline is not None or (table.paused and table.is_open):
                    (await self.stage(table)).table_post.kick()
                else:
                    continue
                await asyncio.sleep(1 / CATCH_UPS_A_SECOND)

    async def close(self, patience: float) -> None:
        """Whatever is not sent in time is sent after the next start."""
        with suppress(TimeoutError):
            async with asyncio.timeout(patience):
                while self._tasks and patience:
                    await asyncio.wait(self._tasks)
        self._closed = True
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)
        for stage in self._stages.values():
            for writer in stage.writers:
                writer.cancel_retry()

    async def _changed(self, table: Table, sequel: Table | None) -> None:
        try:
            stage = await self.stage(table)
            stage.sequel = sequel or stage.sequel
            stage.publish()
        except Exception:
            log.exception("Game %d: a saved change could not be shown", table.id)

    async def _open_sequel(self, old: Stage, sequel: Table) -> None:
        stage = await self.stage(sequel)
        with stage.held():
            for seat, hand in old.hands.items():
                stage.hands[seat].in_dm |= hand.in_dm
                if hand.token and stage.hands[seat].spot is None:
                    stage.tokens[sequel.user_at(seat)] = hand.token
            await stage.table_post.write_now()


async def _logged(work: Coroutine[Any, Any, object]) -> None:
    try:
        await work
    except UserError as error:
        log.warning("Background work was refused: %s", error)
    except Exception:
        log.exception("Background work failed")
