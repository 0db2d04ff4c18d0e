"""Delays and errors to order. A pattern is a glob over "METHOD /path", without `/api/v10`."""

import asyncio
from dataclasses import dataclass
from fnmatch import fnmatchcase
from functools import partial

from tests.wire.limits import Refusal


@dataclass(eq=False)
class Fault:
    pattern: str
    times: int | None  # None is for ever
    after: bool  # whether the request takes effect first
    seconds: float = 0
    error: object = None  # makes the exception to answer with
    gate: asyncio.Event | None = None  # requests wait until it is set
    uploads_only: bool = False
    hits: int = 0

    def stop(self):
        self.times = self.hits
        if self.gate:
            self.gate.set()


class Faults:
    def __init__(self):
        self._faults = []

    def delay(self, pattern, seconds, *, times=None, after=False):
        """Hold requests up: on the way in, where it counts against the 3 s, or on the way back."""
        return self._add(Fault(pattern, times, after, seconds=seconds))

    def hold(self, pattern, *, times=None, after=False):
        """Hold requests up until the fault is stopped."""
        return self._add(Fault(pattern, times, after, gate=asyncio.Event()))

    def fail(self, pattern, *, code=0, status=None, detail="", times=1, after=False):
        """Answer with one of Discord's error codes, or with a bare status (500 by default)."""
        error = partial(Refusal, code, detail, status=status)
        return self._add(Fault(pattern, times, after, error=error))

    def rate_limit(self, pattern, retry_after=0.05, *, times=1, code=0, everywhere=False):
        error = partial(Refusal, code, status=429, retry_after=retry_after, everywhere=everywhere)
        return self._add(Fault(pattern, times, after=False, error=error))

    def hang_up(self, pattern, *, times=1, after=False):
        """Close the connection without an answer."""
        return self._add(Fault(pattern, times, after, error=ConnectionResetError))

    def lose(self, pattern, *, times=1, after=False):
        """Never answer: the request is dropped on its way in, or its answer on the way back."""
        return self._add(Fault(pattern, times, after, gate=asyncio.Event(), error=ConnectionError))

    def refuse_uploads(self, pattern="*", *, code=400001, times=None):
        error = partial(Refusal, code)
        return self._add(Fault(pattern, times, after=False, error=error, uploads_only=True))

    def clear(self):
        while self._faults:
            self._faults.pop().stop()

    def take(self, route, uploads=False):
        """The faults that this request suffers: every delay, and then the first error."""
        live = [f for f in self._faults if f.hits != f.times and fnmatchcase(route, f.pattern)]
        live = [f for f in live if uploads or not f.uploads_only]
        taken = [f for f in live if not f.error] + [f for f in live if f.error][:1]
        for fault in taken:
            fault.hits += 1
        return taken

    def _add(self, fault):
        self._faults.append(fault)
        return fault
