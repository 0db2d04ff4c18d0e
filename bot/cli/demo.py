"""Run the real bot in a local browser page, with no token and a throwaway database."""

import argparse
import asyncio
import tempfile
import webbrowser
from contextlib import suppress
from importlib.util import find_spec
from pathlib import Path

import discord

from bot.app import create_bot
from bot.cli._preview import emoji_assets
from bot.database import files
from bot.errors import UserError
from bot.features.learn.api import HELLO
from bot.settings import load_settings

_GUIDE = """The demo is at {url}

To play Nova, tap "Play Nova".
To play both seats, tap "Challenge anyone", set "Viewing as" to Friend and tap "Accept".
Then switch "Viewing as" whenever your hand says that it is waiting.
Every game is in the one channel, with no DMs or time limits. Nothing is saved.
Press Ctrl-C to stop."""


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--port", type=int, default=0, help="a loopback port; by default any")
    parser.add_argument("--no-browser", action="store_true", help="only print the address")


def run(args: argparse.Namespace) -> int:
    return play(args.port, browser=not args.no_browser)


def play(port: int = 0, browser: bool = True) -> int:
    if find_spec("simcord") is None:
        raise UserError(
            "The demo needs its optional extra. Run `./run demo`, or "
            "`uv run --extra demo cribbage demo`, or install the package with [demo]."
        )
    with (
        tempfile.TemporaryDirectory(prefix="cribbage-demo-") as folder,
        suppress(KeyboardInterrupt),
    ):
        asyncio.run(_serve(Path(folder) / "demo.db", port, browser))
    return 0


async def _serve(database: Path, port: int, browser: bool) -> None:
    import simcord

    files.migrate(database)  # or the bot would warn that it had found no games
    bot = create_bot(load_settings({"CRIBBAGE_DATABASE": str(database)}))
    async with simcord.run(bot, shard_count=1, settle_timeout=30) as env:
        guild = env.create_guild("Cribbage Club")
        channel = guild.create_text_channel("cribbage")
        managers = guild.create_role("Club", permissions=discord.Permissions(manage_guild=True))
        host, friend = (
            guild.add_member(env.create_user(name), roles=[managers]) for name in ("Host", "Friend")
        )
        # SimCord holds a tap until every timer that is nearly due has rung, so there must be none.
        bot.core.scheduler.stand_still()
        await env.settle()
        # The page can open neither a thread nor a DM.
        bot.core.channels.has_threads = False
        env.inject_error("POST", "/users/@me/channels", status=403, code=50007, times=None)
        # SimCord's servers have always had the bot in them, so it would not say hello unasked.
        await bot.core.messenger.send(channel.id, lambda: HELLO, "hello")
        try:
            preview = env.preview(
                channel,
                viewers=[host, friend],
                layout="channel",
                port=port,
                assets=emoji_assets(env),
            )
            async with preview:
                print(_GUIDE.format(url=preview.url), flush=True)
                if browser:
                    await asyncio.to_thread(webbrowser.open, preview.url)
                closed = asyncio.create_task(preview.wait_closed())
                while not (await asyncio.wait([closed], timeout=1))[0]:
                    # SimCord's time stands still unless moved. `advance_time` would refuse a tap
                    # that met it, and the page never recovers; this only moves the clock.
                    env.backend.advance_clock(1)
        except (simcord.SetupError, OSError) as error:
            raise UserError(f"The demo could not start: {error}") from None
