"""A process that does slow work for the bot or the arena, so that the work never holds their GIL.

It is a plain child with pickles on its pipes, and it stops when its parent does. Library pools
were measured against it: Pebble's worker outlives a bot that is killed in the middle of a job, a
round trip takes twice the CPU, and it needs twice the memory and a resource tracker of 12 MB.
`ProcessPoolExecutor` has the same tracker and the same orphans, and cannot end a stalled job.
"""

import asyncio
import os
import pickle
import subprocess
import sys
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from typing import TypeVar, TypeVarTuple

from bot.runtime._serve import pack, receive, send

_Answer = TypeVar("_Answer")
_Args = TypeVarTuple("_Args")
_PIPE_BUFFER = 1 << 16
_GIVES_WAY_FOR = 0.1
_WAITS_FOR_ANOTHER = 1.0
_CHECK_EVERY = 1.0
_ATTEMPTS = 2
_NICENESS = 10
# The path is not passed as PYTHONPATH, which a program started by a job would inherit.
_MAIN = "import sys; sys.path[:] = sys.argv[1:]; from bot.runtime._serve import serve; serve()"
# Nova's matrices are too small to gain from threads.
_ONE_THREAD = {"OPENBLAS_NUM_THREADS": "1", "OMP_NUM_THREADS": "1"}


class WorkerLost(Exception):
    """The process stopped before it answered."""


class Worker:
    """Runs jobs one at a time in another process, which starts at first use.

    It starts again if it is killed or spends over `patience` seconds on a job. So a job may be run
    twice, and must only compute. The process imports the job's module and nothing else of the bot.
    A `nice` one leaves a busy machine's cores to the taps, where the system allows that. It may
    still keep one core of two, so its jobs that can wait also let the worker it is `behind` finish.
    """

    def __init__(
        self, patience: float = 30, nice: bool = False, behind: "Worker | None" = None
    ) -> None:
        self._patience, self._nice, self._behind = patience, nice, behind
        # Threads wait on the pipes, which is the one way that works on every system and loop.
        self._urgent_queue, self._patient_queue = ThreadPoolExecutor(1), ThreadPoolExecutor(1)
        self._jobs, self._urgent_jobs = _Backlog(), _Backlog()
        self._turn = threading.Lock()
        self._process: _Process | None = None
        self._closed = False

    async def run(
        self, job: Callable[[*_Args], _Answer], *args: *_Args, can_wait: bool = False
    ) -> _Answer:
        """Return or raise what `job(*args)` does. One that `can_wait` gives way, for a while."""
        request, loop = pack((job, args)), asyncio.get_running_loop()
        with self._jobs.one_more():
            if can_wait:
                answer = await loop.run_in_executor(self._patient_queue, self._ask_later, request)
            else:
                with self._urgent_jobs.one_more():
                    answer = await loop.run_in_executor(self._urgent_queue, self._ask, request)
        if answer is None:
            raise WorkerLost(
                "A worker stopped, stalled or could not start. The machine may be out of memory."
            )
        outcome: _Answer | Exception = pickle.loads(answer)
        if isinstance(outcome, Exception):
            raise outcome
        return outcome

    def close(self) -> None:
        self._closed = True
        for queue in (self._urgent_queue, self._patient_queue):
            queue.shutdown(wait=False, cancel_futures=True)
        # Killing it ends a job in hand, which frees the turn.
        while not self._turn.acquire(timeout=0.01):
            if process := self._process:
                process.kill()
        self._stop()
        self._turn.release()

    def _ask_later(self, request: bytes) -> bytes | None:
        if self._behind:
            self._behind._jobs.none.wait(_WAITS_FOR_ANOTHER)
        self._urgent_jobs.none.wait(_GIVES_WAY_FOR)
        return self._ask(request)

    def _ask(self, request: bytes) -> bytes | None:
        with self._turn:
            for _ in range(_ATTEMPTS):
                if self._closed:
                    break
                try:
                    self._process = self._process or _Process(self._patience, self._nice)
                    return self._process.ask(request)
                except (OSError, EOFError):
                    self._stop()
        return None

    def _stop(self) -> None:
        if process := self._process:
            self._process = None
            process.close()


class _Backlog:
    """Jobs not yet answered. The event loop counts them, and any thread may wait for `none`."""

    def __init__(self) -> None:
        self._count = 0
        self.none = threading.Event()
        self.none.set()

    @contextmanager
    def one_more(self) -> Iterator[None]:
        self._count += 1
        self.none.clear()
        try:
            yield
        finally:
            self._count -= 1
            if self._count == 0:
                self.none.set()


class _Process:
    """One child process, and the thread that kills it if a job outlasts the patience."""

    def __init__(self, patience: float, nice: bool) -> None:
        self._child = subprocess.Popen(
            [sys.executable, "-c", _MAIN, *sys.path],
            _PIPE_BUFFER,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            env=os.environ | _ONE_THREAD,
        )
        if nice and sys.platform != "win32":
            with suppress(OSError):
                os.setpriority(os.PRIO_PROCESS, self._child.pid, _NICENESS)
        self._in_hand: bytes | None = None
        self._closed = threading.Event()
        threading.Thread(target=self._watch, args=(patience,), daemon=True).start()

    def ask(self, request: bytes) -> bytes:
        assert self._child.stdin and self._child.stdout
        self._in_hand = request
        send(self._child.stdin, request)
        answer = receive(self._child.stdout)
        self._in_hand = None
        return answer

    def kill(self) -> None:
        self._child.kill()

    def close(self) -> None:
        self._closed.set()
        with suppress(OSError), self._child:
            self.kill()

    def _watch(self, patience: float) -> None:
        # It counts its own checks, so time that the machine spent asleep is no stall.
        watched, waited = None, 0.0
        while not self._closed.wait(_CHECK_EVERY):
            in_hand = self._in_hand
            waited = waited + _CHECK_EVERY if in_hand and in_hand is watched else 0
            watched = in_hand
            if waited >= patience:
                self.kill()
