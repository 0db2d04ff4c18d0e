"""The time and the luck that a test shares with the bot's process, through one small file."""

import asyncio
import ctypes
import mmap
import tempfile
import time
from datetime import UTC, datetime

import discord

# The launcher replaces `time.monotonic` with one that calls this.
_real_monotonic = time.monotonic
REQUEST_NUMBERS = 4096


class Dials(ctypes.Structure):
    """Seconds, but for `secrets`."""

    _fields_ = (
        ("shift", ctypes.c_double),  # from the real date to the one that the test began on
        ("skipped", ctypes.c_double),  # how much time has passed without being waited for
        ("wanted", ctypes.c_double),  # how much should have, once the bot has lived through it
        ("error", ctypes.c_double),  # how wrong the bot's system clock is
        ("secrets", ctypes.c_uint64),  # the next secret is made from this number
        # For each request in flight, by its number: the `monotonic` time until which it is held up.
        ("held_until", ctypes.c_double * REQUEST_NUMBERS),
    )

    @classmethod
    def mapped(cls, file):
        return cls.from_buffer(mmap.mmap(file.fileno(), ctypes.sizeof(cls)))

    def monotonic(self):
        return _real_monotonic() + self.skipped

    def unix(self):
        return time.time() + self.shift + self.skipped


class Clock:
    """Discord's time. It runs as real time does, and a test can make more of it pass."""

    def __init__(self, start=None):
        self.file = tempfile.NamedTemporaryFile(prefix="dials")  # noqa: SIM115
        self.file.truncate(ctypes.sizeof(Dials))
        self.dials = Dials.mapped(self.file)
        self.dials.shift = start.timestamp() - time.time() if start else 0
        self.monotonic = self.dials.monotonic
        self.bot = None  # the process that must live through whatever time passes
        self._last_id = 0

    def now(self):
        return datetime.fromtimestamp(self.dials.unix(), UTC)

    def snowflake(self):
        """A new id that holds the time, as discord.py judges a token's age by it."""
        milliseconds = int(self.dials.unix() * 1000) - discord.utils.DISCORD_EPOCH
        self._last_id = max(self._last_id + 1, milliseconds << 22)
        return self._last_id

    async def advance(self, seconds):
        """Let time pass. The bot skips only while it is idle, and from one timer to the next,
        so it does all that it would have done. When this returns, it is idle again."""
        # Whatever the gateway has queued must reach the bot first.
        await asyncio.sleep(0.001)
        self.dials.wanted = self.dials.skipped + seconds
        pause = 0.001
        async with asyncio.timeout(120):
            while self.dials.wanted and self.bot and self.bot.running:
                await asyncio.sleep(min(pause := pause * 1.5, 0.02))
        if self.dials.wanted:
            self.dials.skipped, self.dials.wanted = self.dials.wanted, 0

    async def settle(self):
        """Wait until the bot has nothing left to do just now."""
        await self.advance(0.001)

    async def until(self, condition, within):
        """The first true value of `condition()`, letting up to `within` seconds pass."""
        began = self.dials.skipped
        while not (value := condition()):
            passed = self.dials.skipped - began
            assert passed < within - 0.001, f"it did not happen within {within} s"
            await self.advance(min(max(0.5, passed / 2), within - passed))
        return value

    def leap(self, seconds):
        """Time passes all at once, as it does for a machine that is frozen."""
        self.dials.skipped += seconds

    def set_wrong(self, seconds):
        """Put the bot's system clock ahead of the true time, or behind it. Zero mends it."""
        self.dials.error = seconds
