"""A bot on its own loopback Discord, kept from one test to the next unless a test fails."""

import argparse
import asyncio
import tempfile
import time
import zlib
from contextlib import AsyncExitStack
from datetime import UTC, datetime
from pathlib import Path

from tests.wire import openapi
from tests.wire.model import PATIENCE
from tests.wire.process import BotProcess
from tests.wire.reading import CARD
from tests.wire.server import Discord

MORNING = datetime(2026, 3, 4, 9, tzinfo=UTC)
THRIFTY = {"WIRE_BLANK_PICTURES": "1", "WIRE_NO_IDLE_REVIEWS": "1"}


def patient_discord(start=MORNING, **options):
    """One that does not hold a busy machine to the three seconds."""
    discord = Discord(start=start, **options)
    discord.answer_seconds = PATIENCE
    return discord


def check_conduct(discord, log):
    """What must hold whatever was done to the bot."""
    assert not discord.problems, f"Discord refused as malformed: {list(discord.problems)}"
    assert "Traceback" not in log, f"a traceback was logged:\n{log[log.find('Traceback') :][:4000]}"
    assert discord.token not in log and "interaction-token" not in log, "a token was logged"
    assert not CARD.search(log), "a card was logged"
    if description := openapi.description():
        assert openapi.differences(discord.requests(), description) == []
    discord.forget_requests()


def by_hand(check, unit, description):
    """The command line of the soak or the monkey."""
    parser = argparse.ArgumentParser(description=description.splitlines()[0])
    parser.add_argument(unit, type=int)
    parser.add_argument("seed", type=int, nargs="?", default=0)
    parser.add_argument("--keep", type=Path, metavar="FOLDER", help="a new one, for its files")
    asked, began = parser.parse_args(), time.monotonic()
    with tempfile.TemporaryDirectory() as scratch:
        folder = (asked.keep or Path(scratch)).resolve()
        folder.mkdir(parents=True, exist_ok=True)
        tally = asyncio.run(check(folder, getattr(asked, unit), asked.seed))
    for name, number in sorted(tally.items()):
        print(f"{number:7,} {name}")
    print(f"Every check held, in {time.monotonic() - began:.0f} s.")


class Rig:
    """A start costs seconds, so tests share one bot, and each leaves it in no server."""

    def __init__(self, new_folder):
        self.discord = self.bot = None
        self._new_folder = new_folder
        self._running = AsyncExitStack()
        self._logged = 0

    async def begin(self, seed):
        if self.bot is None:
            self.discord = await self._running.enter_async_context(patient_discord(shards=2))
            process = BotProcess(self.discord, self._new_folder(), THRIFTY, forked=True)
            self.bot, self._logged = await self._running.enter_async_context(process), 0
            # discord.py waits this long for more servers before it is ready.
            await self.discord.clock.advance(3)
        elif not self.bot.running:
            await self.bot.start()
        # The last test may have dropped a shard, and a command sent to no session is lost.
        await self.discord.clock.until(lambda: self.discord.gateway.connected, within=600)
        self.discord.clock.dials.secrets = zlib.crc32(seed.encode()) << 16

    async def end(self):
        discord = self.discord
        discord.faults.clear()
        discord.rate_limits.routes.clear()
        discord.answer_seconds = PATIENCE
        discord.clock.set_wrong(0)
        discord.watchers.clear()
        for guild in discord.guilds.values():
            discord.remove_guild(guild)
        await discord.clock.advance(1)
        check_conduct(discord, self.bot.log[self._logged :])
        self.forgive_log()

    def forgive_log(self):
        """What has been logged so far is not held against the bot."""
        self._logged = len(self.bot.log)

    async def close(self):
        self.bot = None
        await self._running.aclose()
