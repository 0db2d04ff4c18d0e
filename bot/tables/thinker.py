"""Where Nova and the coach think: never on the event loop."""

import asyncio
import multiprocessing
import os
import signal
import threading
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from importlib import import_module
from random import Random
from typing import Any

from engine.cards import Cards
from engine.game import Game
from engine.moves import Move
from engine.nova import Level, choose
from engine.nova.advice import Hint, Review, ThrowValue
from engine.views import SeatView


class Thinker:
    """Searches run in a process, where they cannot hold the GIL against an acknowledgement.
    Reviews get a second one, so that they hold up no move. Each starts at first use."""

    def __init__(self) -> None:
        self._pools: dict[object, ProcessPoolExecutor] = {}

    async def move(self, level: Level, view: SeatView, seed: str) -> Move:
        if level is not Level.GRANDMASTER:
            return await asyncio.to_thread(choose, level, view, Random(seed))
        move: Move = await self._run("moves", choose, level, view, Random(seed))
        return move

    async def hint(self, view: SeatView) -> Hint:
        hint: Hint = await self._run("moves", _coach, "hint", view)
        return hint

    async def analyze(self, cards: Cards, own_crib: bool) -> tuple[ThrowValue, ...]:
        throws: tuple[ThrowValue, ...] = await self._run(
            "moves", _coach, "analyze", cards, own_crib
        )
        return throws

    async def review(self, game: Game) -> Review:
        review: Review = await self._run("reviews", _coach, "review", game)
        return review

    async def chore(self, job: Callable[..., Any], *args: object) -> Any:
        """Run a rare, slow job in a process of its own, so that it waits for nothing."""
        lane = object()
        try:
            return await self._run(lane, job, *args)
        finally:
            if pool := self._pools.pop(lane, None):
                pool.shutdown(wait=False)

    def close(self) -> None:
        while self._pools:
            self._pools.popitem()[1].shutdown(wait=False, cancel_futures=True)

    async def _run(
        self, lane: object, job: Callable[..., Any], *args: object, retry: bool = True
    ) -> Any:
        if lane not in self._pools:
            context = multiprocessing.get_context("spawn")
            self._pools[lane] = ProcessPoolExecutor(1, context, initializer=_start_worker)
        pool = self._pools[lane]
        try:
            return await asyncio.get_running_loop().run_in_executor(pool, job, *args)
        except BrokenProcessPool:
            if self._pools.get(lane) is pool:
                del self._pools[lane]
            if not retry:
                raise
            return await self._run(lane, job, *args, retry=False)


def _coach(name: str, *args: object) -> Any:
    # Imported here so that NumPy and the tables load in the worker alone.
    return getattr(import_module("engine.nova.coach"), name)(*args)


def _start_worker() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    os.environ["OPENBLAS_NUM_THREADS"] = os.environ["OMP_NUM_THREADS"] = "1"
    threading.Thread(target=_follow_parent, daemon=True).start()


def _follow_parent() -> None:
    """A killed bot cannot stop its workers, so they watch for it."""
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(0)
