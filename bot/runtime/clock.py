"""The date, and the play clock that every deadline is kept on."""

import math
import time
from collections.abc import Callable
from datetime import datetime

MINUTE, HOUR, DAY = 60, 3600, 86400
# A timer this late means that the process was frozen, and nobody could play.
_FROZEN_AFTER = MINUTE


class Clock:
    """Tells Unix time, and play time: the seconds for which the bot has been able to take moves.

    Play time follows the monotonic clock, so setting the system's clock never changes it.
    """

    def __init__(self, utcnow: Callable[[], datetime]) -> None:
        self._utcnow = utcnow
        self._reading = 0.0
        self._read_at: float | None = None  # monotonic; None while stopped
        self._next_timer = math.inf
        self._offset = 0.0

    def now(self) -> float:
        """Unix time."""
        return self._utcnow().timestamp()

    def today(self) -> str:
        return self._utcnow().date().isoformat()

    def play_time(self) -> float:
        if self._read_at is not None:
            now = time.monotonic()
            if now < self._next_timer + _FROZEN_AFTER:
                self._reading += now - self._read_at
            else:
                self._next_timer = math.inf
            self._read_at = now
        return self._reading

    def offset(self) -> float:
        """Add this to a play time to get Unix time. It moves only by more than a second, so that
        a screen with an unchanged deadline is not sent again."""
        actual = self.now() - self.play_time()
        if abs(actual - self._offset) > 1:
            self._offset = actual
        return self._offset

    @property
    def running(self) -> bool:
        return self._read_at is not None

    def set(self, play_time: float) -> None:
        self._reading = play_time

    def stop(self) -> None:
        self.play_time()
        self._read_at = None

    def resume(self) -> None:
        if self._read_at is None:
            self._read_at = time.monotonic()

    def expect_timer(self, at: float) -> None:
        """Say when, on the monotonic clock, the next timer should ring."""
        self.play_time()
        self._next_timer = at
