"""A process that does slow work for the bot, so that the work never holds the bot's GIL.

It is a plain child with pickles on its pipes. A `ProcessPoolExecutor` would add a resource tracker
of 12 MB, and its workers outlive a killed bot; this one stops when its pipe closes.
"""

import asyncio
import os
import pickle
import subprocess
import sys
import threading
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from typing import Any, TypeVar

_T = TypeVar("_T")
_PIPE_BUFFER = 1 << 16
_GIVES_WAY_FOR = 0.1
_CHECK_EVERY = 1.0


class WorkerLost(Exception):
    """The process stopped before it answered."""


class Worker:
    """Starts at first use, and again if it is killed or spends over `patience` seconds on a job.
    A job may be run twice, so it must only compute. A job that can wait gives way to the rest, but
    not for ever."""

    def __init__(self, patience: float = 30) -> None:
        self._patience = patience
        self._in_hand: tuple[subprocess.Popen[bytes], float] | None = None
        self._queues = ThreadPoolExecutor(1), ThreadPoolExecutor(1)
        self._turn = threading.Lock()
        self._process: subprocess.Popen[bytes] | None = None
        self._closed = False
        self._urgent = 0
        self._quiet = threading.Event()
        self._quiet.set()

    async def run(self, job: Callable[..., _T] | str, *args: object, can_wait: bool = False) -> _T:
        """`job` is a function, or its `module:name` if the bot should not import it."""
        request = pickle.dumps((job, args))
        loop, queue = asyncio.get_running_loop(), self._queues[can_wait]
        timer: asyncio.TimerHandle

        def check() -> None:
            nonlocal timer
            self._kill_if_stalled()
            timer = loop.call_later(_CHECK_EVERY, check)

        timer = loop.call_later(_CHECK_EVERY, check)
        self._count_urgent(not can_wait)
        try:
            outcome: _T | Exception = await loop.run_in_executor(
                queue, self._ask, request, can_wait
            )
        finally:
            timer.cancel()
            self._count_urgent(-(not can_wait))
        if isinstance(outcome, Exception):
            raise outcome
        return outcome

    def close(self) -> None:
        self._closed = True
        for queue in self._queues:
            queue.shutdown(wait=False, cancel_futures=True)
        # Killing it ends a job in hand, which frees the turn.
        while not self._turn.acquire(timeout=0.01):
            if process := self._process:
                process.kill()
        self._stop()
        self._turn.release()

    def _kill_if_stalled(self) -> None:
        if in_hand := self._in_hand:
            process, began = in_hand
            if time.monotonic() - began > self._patience:
                process.kill()

    def _count_urgent(self, change: int) -> None:
        self._urgent += change
        (self._quiet.clear if self._urgent else self._quiet.set)()

    def _ask(self, request: bytes, can_wait: bool) -> Any:
        if can_wait:
            self._quiet.wait(_GIVES_WAY_FOR)
        with self._turn:
            for _ in range(2):
                if self._closed:
                    break
                try:
                    process = self._process = self._process or _start()
                    self._in_hand = process, time.monotonic()
                    assert process.stdin and process.stdout
                    process.stdin.write(request)
                    process.stdin.flush()
                    return pickle.load(process.stdout)
                except (OSError, EOFError, pickle.UnpicklingError):
                    self._stop()
                finally:
                    self._in_hand = None
        return WorkerLost(
            "A worker stopped, stalled or could not start. The machine may be out of memory."
        )

    def _stop(self) -> None:
        if process := self._process:
            self._process = None
            with suppress(OSError), process:
                process.kill()


def _start() -> "subprocess.Popen[bytes]":
    settings = {
        "PYTHONPATH": os.pathsep.join(sys.path),
        # Nova's matrices are too small to gain from threads.
        "OPENBLAS_NUM_THREADS": "1",
        "OMP_NUM_THREADS": "1",
    }
    return subprocess.Popen(
        [sys.executable, "-P", "-m", "bot.runtime._serve"],
        _PIPE_BUFFER,
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        env=os.environ | settings,
    )
