"""The one clock. Deadlines are on the play clock, which stands still while the bot is down."""

from collections.abc import Callable
from datetime import datetime


class Clock:
    def __init__(self, utcnow: Callable[[], datetime]) -> None:
        self._utcnow = utcnow
        self.downtime = 0.0
        self._down_since: float | None = None

    def now(self) -> float:
        """Unix time."""
        return self._utcnow().timestamp()

    def today(self) -> str:
        return self._utcnow().date().isoformat()

    def alive_at(self) -> float:
        return self.now() if self._down_since is None else self._down_since

    def play_time(self) -> float:
        return self.alive_at() - self.downtime

    @property
    def running(self) -> bool:
        return self._down_since is None

    def stop(self, since: float | None = None) -> None:
        if self._down_since is None:
            self._down_since = self.now() if since is None else since

    def resume(self) -> float:
        """Start again, and say how long the stop was."""
        stopped = 0.0 if self.running else max(0.0, self.now() - self.alive_at())
        self.downtime += stopped
        self._down_since = None
        return stopped
