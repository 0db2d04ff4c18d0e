"""Telling the application's owner, once for each spell, of trouble that needs a person."""

import logging
import secrets
from collections.abc import Awaitable, Callable

from bot.database.connection import Database
from bot.features.upkeep.screens import Ailment, alert_screen
from bot.messaging.channels import Channels
from bot.messaging.messenger import Messenger
from bot.messaging.trouble import PASSING, Undelivered
from bot.runtime.clock import MINUTE
from bot.runtime.scheduler import Scheduler

log = logging.getLogger(__name__)
TICK = "word to the owner"  # its name in the scheduler
CONFIRM_AFTER = MINUTE
CHECK_EVERY = 10 * MINUTE


class OwnerAlerts:
    """Sends the owner one DM for each spell of trouble.

    A failure is checked again a minute later, and the owner is told if it remains. The spell ends
    when a check passes and nothing has failed since the check before.
    """

    def __init__(
        self,
        db: Database,
        scheduler: Scheduler,
        channels: Channels,
        messenger: Messenger,
        owner_id: Callable[[], int],
    ) -> None:
        self._db, self._scheduler, self._owner_id = db, scheduler, owner_id
        self._channels, self._messenger = channels, messenger
        self.checks: dict[Ailment, Callable[[], Awaitable[bool]]] = {}  # true if all is well
        self._failed: set[Ailment] = set()
        self._told: set[Ailment] | None = None
        self._nonces: dict[Ailment, str] = {}

    def failed(self, ailment: Ailment) -> None:
        self._failed.add(ailment)
        if ailment not in (self._told or ()):
            self._scheduler.wake(TICK, CONFIRM_AFTER)

    async def tick(self) -> float | None:
        if self._told is None:
            self._told = set(map(Ailment, await self._db.read.column("SELECT * FROM owner_told")))
            return CONFIRM_AFTER if self._failed or self._told else None
        for ailment in sorted(self._failed | self._told):
            is_well, failed_lately = await self.checks[ailment](), ailment in self._failed
            self._failed.discard(ailment)
            if ailment in self._told:
                if is_well and not failed_lately:
                    self._told.remove(ailment)
                    await self._note("DELETE FROM owner_told WHERE ailment = ?", ailment)
            elif not is_well and await self._tell(ailment):
                self._told.add(ailment)
                await self._note("INSERT OR IGNORE INTO owner_told VALUES (?)", ailment)
        return CHECK_EVERY if self._told else None

    async def _tell(self, ailment: Ailment) -> bool:
        """DM the owner. If Discord's trouble may pass, schedule another try and return False."""
        # Kept for the next try, in case this one lands and its answer is lost.
        nonce = self._nonces.setdefault(ailment, secrets.token_hex(8))
        try:
            dm = await self._channels.open_dm(self._owner_id())
            await self._messenger.send(dm, lambda: alert_screen(ailment), nonce)
        except Undelivered as error:
            log.warning("The owner could not be sent a DM about %s: %s", ailment, error)
            if error.trouble in PASSING:
                self.failed(ailment)
                return False
        del self._nonces[ailment]
        return True

    async def _note(self, sql: str, ailment: Ailment) -> None:
        """Record what the owner has been told, so that a restart does not tell them again."""
        self._db.later(("owner told", ailment), sql, ailment)
        await self._db.flush()
