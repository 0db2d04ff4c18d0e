"""One backup a day, and the deletion of old ones."""

import asyncio
import logging
from collections.abc import Callable
from datetime import date
from pathlib import Path

from bot.database import backups
from bot.errors import UserError
from bot.runtime.clock import DAY, HOUR, Clock

log = logging.getLogger(__name__)
FIRST_AFTER = 30  # seconds, in which a bot that has just started catches up on its games


class DailyBackups:
    """Backs up the database after midnight UTC, or soon after a start on a day that has none."""

    def __init__(self, database: Path, clock: Clock, on_failure: Callable[[], None]) -> None:
        self._database, self._clock, self._on_failure = database, clock, on_failure
        self._has_waited = False

    async def has_todays(self) -> bool:
        return backups.daily_file(self._database, self._today()).is_file()

    async def tick(self) -> float:
        if not self._has_waited:
            self._has_waited = True
            return FIRST_AFTER
        until_midnight = DAY - self._clock.now() % DAY
        try:
            await asyncio.to_thread(self._back_up, self._today())
        except (UserError, OSError) as error:
            log.warning("Today's backup failed, and will be tried again in an hour: %s", error)
            self._on_failure()
            return HOUR
        return until_midnight

    def _back_up(self, today: date) -> None:
        try:
            if not (file := backups.daily_file(self._database, today)).is_file():
                backups.write_daily(self._database, today)
                log.info("Backed up the database to %s", file)
        finally:
            for old in backups.expired(self._database, today):
                old.unlink()

    def _today(self) -> date:
        return date.fromisoformat(self._clock.today())
