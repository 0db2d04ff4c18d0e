"""Drawing pictures off the event loop."""

import logging
from collections.abc import Callable

from bot.messaging.screen import Drawing
from bot.runtime.workers import Worker

log = logging.getLogger(__name__)


class Painter:
    """Draws in one worker, whose cache of sprites is what makes it quick. A failure is logged and
    goes no further, since words are enough to play by."""

    def __init__(self, worker: Worker) -> None:
        self._worker = worker
        self.on_failure: list[Callable[[], None]] = []

    async def warm_up(self, job: Callable[[], None]) -> None:
        try:
            await self._worker.keep_warm(job)
        except Exception:
            log.exception("Drawing failed, so messages may go without their pictures")
            self._failed()

    async def draw(self, drawing: Drawing, can_wait: bool = False) -> bytes | None:
        try:
            return await self._worker.run(drawing.draw, *drawing.args, can_wait=can_wait)
        except Exception:
            log.exception("Drawing failed, so a message will go without its picture")
            self._failed()
            return None

    def _failed(self) -> None:
        for watcher in self.on_failure:
            watcher()
