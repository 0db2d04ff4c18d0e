"""The real bot with its database open and no Discord, and a club's data to open it on."""

from contextlib import asynccontextmanager

from bot.app import create_bot
from bot.settings import Settings
from tests.released.snapshot import Snapshot


def frozen_club(database):
    """Write the club that version 1.1.0 left, which has something of every feature."""
    Snapshot("version_1_1_0").write_database(database)


@asynccontextmanager
async def offline_bot(database):
    bot = create_bot(Settings("", database))
    await bot.core.tasks.close(0)
    async with bot:
        await bot.open_store()
        yield bot


@asynccontextmanager
async def opened(database):
    async with offline_bot(database) as bot:
        yield bot.core
