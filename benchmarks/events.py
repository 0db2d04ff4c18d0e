"""How long a night's rounds take to start, in the real process over the loopback Discord.

    python -m benchmarks.events
    python -m benchmarks.events --shared-limit

A round has started when every player has been told that their game is ready. The server enforces
50 calls a second, 5 writes in 5 s to a channel, and 50 new threads in 5 minutes. With
`--shared-limit`, new threads count among their channel's writes instead, which is harsher.
It exits with 1 if a round takes over 30 s or any call is refused for a rate limit.
"""

import argparse
import asyncio
import tempfile
import time

from tests.events.wired import WiredNight
from tests.wire import stored
from tests.wire.proc import usage
from tests.wire.process import BotProcess
from tests.wire.reading import game_of
from tests.wire.server import Discord

TARGET_SECONDS = 30


async def round_start(night: WiredNight, bot: BotProcess, number: int, began: float) -> float:
    earlier = (number - 1) * ((len(night.players) + 1) // 2)
    cpu, calls = usage(bot.pid)[1], night.discord.counts["requests"]
    async with asyncio.timeout(10 * TARGET_SECONDS):
        while sum(game_of(notice) > earlier for notice in night.notices()) < len(night.players):
            await asyncio.sleep(0.1)
    seconds, (megabytes, cpu_now) = time.monotonic() - began, usage(bot.pid)[:2]
    print(
        f"Round {number}: all told in {seconds:.1f} s, with"
        f" {night.discord.counts['requests'] - calls} calls, {cpu_now - cpu:.1f} s of CPU"
        f" and {megabytes:.0f} MB"
    )
    return seconds


async def measure(players: int, latency: float, shared_limit: bool, folder: str) -> bool:
    async with Discord() as discord, BotProcess(discord, folder) as bot:
        if not shared_limit:
            discord.rate_limits.routes["POST /channels/*/threads"] = (50, 300)
        discord.faults.delay("* /channels/*", latency)
        await asyncio.sleep(3)
        night = WiredNight(discord, players)
        await night.open(clock=3600)  # on which no break comes between the rounds
        for player in night.players:
            await night.join(player)
            await asyncio.sleep(1)
        night.start()
        times = [await round_start(night, bot, 1, time.monotonic())]
        by_id = {player.user.id: player for player in night.players}
        # The worst case: every game ends at once, and its result queues ahead of the next deal.
        games = stored.open_games(bot.database)
        began = time.monotonic()
        await asyncio.gather(*(by_id[game.users[0]].resign() for game in games))
        times.append(await round_start(night, bot, 2, began))
        refused = sum(request.status == 429 for request in discord.requests())
        print(f"{len(discord.threads(night.channel))} threads; {refused} calls refused with 429")
        return max(times) <= TARGET_SECONDS and not refused


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--players", type=int, default=64)
    parser.add_argument("--latency", type=float, default=0.2, help="seconds for each call")
    parser.add_argument("--shared-limit", action="store_true")
    asked = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        met = asyncio.run(measure(asked.players, asked.latency, asked.shared_limit, folder))
    return 0 if met else 1


if __name__ == "__main__":
    raise SystemExit(main())
