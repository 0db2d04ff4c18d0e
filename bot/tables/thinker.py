"""Where Nova and the coach think: never on the event loop."""

import asyncio
import math
from collections.abc import Callable
from random import Random
from typing import Any

from bot.runtime.workers import Worker
from engine.cards import Cards
from engine.game import Game
from engine.moves import Move
from engine.nova import Level, choose
from engine.nova.advice import LONG_GAME, Hint, Review, ThrowValue
from engine.views import SeatView

# By name, so that NumPy and the tables load in the workers alone.
_COACH = "engine.nova.coach:"


class Thinker:
    """Searches share one worker, which starts at first use."""

    def __init__(self) -> None:
        self._worker, self._reviewing = Worker(), asyncio.Lock()
        self._chores: set[Worker] = set()

    async def move(self, level: Level, view: SeatView, seed: str) -> Move:
        if level is not Level.GRANDMASTER:
            return await asyncio.to_thread(choose, level, view, Random(seed))
        return await self._worker.run(choose, level, view, Random(seed))

    async def hint(self, view: SeatView) -> Hint:
        hint: Hint = await self._worker.run(_COACH + "hint", view)
        return hint

    async def analyze(self, cards: Cards, own_crib: bool) -> tuple[ThrowValue, ...]:
        throws: tuple[ThrowValue, ...] = await self._worker.run(_COACH + "analyze", cards, own_crib)
        return throws

    async def review(self, game: Game) -> Review:
        """A deal at a time, so that no move waits for a whole review."""
        async with self._reviewing:
            for deal in range(1, min(game.state.deal, LONG_GAME) + 1):
                await self._worker.run(_COACH + "prepare_review", game, deal, can_wait=True)
            review: Review = await self._worker.run(_COACH + "review", game, can_wait=True)
        return review

    async def chore(self, job: Callable[..., Any], *args: object) -> Any:
        """Run a rare, slow job in a worker of its own, so that it waits for nothing."""
        self._chores.add(worker := Worker(patience=math.inf))
        try:
            return await worker.run(job, *args)
        finally:
            self._chores.discard(worker)
            worker.close()

    def close(self) -> None:
        for worker in (self._worker, *self._chores):
            worker.close()
