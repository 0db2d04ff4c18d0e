"""The real process under load over the loopback Discord, with real pictures and commits.

python -m benchmarks.load idle | steady [MINUTES] | grandmaster
"""

import asyncio
import gc
import os
import sys
import tempfile
import time
from collections import Counter
from collections.abc import Callable, Coroutine
from contextlib import suppress
from pathlib import Path
from random import Random
from statistics import median
from typing import Any

from tests.wire.player import Player, friendly_game, has, nova_game
from tests.wire.process import BotProcess
from tests.wire.server import Discord

GAMES, RATE = 500, 50
REVIEWED = 0.2  # the share of taps on a result that ask for a review, not a rematch
LEVELS = ("casual", "smart", "master", "grandmaster")


class Crowd:
    """Tables whose players tap at random moments, and start again when a game ends."""

    def __init__(self, discord: Discord, bot: BotProcess) -> None:
        self.discord, self.bot = discord, bot
        self.rng = Random(0)
        self.free: list[tuple[Player, ...]] = []
        self.reset()

    def reset(self) -> None:
        self.updated: list[float] = []
        self.answered: list[float] = []
        self.mix: Counter[str] = Counter()
        self.counts = Counter(self.discord.counts)
        self.began, self.cpu = time.monotonic(), usage(self.bot.pid)[1]

    async def seat(self, games: int, level: str | None = None) -> None:
        """Half are between two people and half against Nova, unless a level is named."""
        for number in range(games):
            if number % 2 and not level:
                self.free.append(await friendly_game(self.discord))
            else:
                chosen = level or LEVELS[number // 2 % len(LEVELS)]
                self.free.append((await nova_game(self.discord, level=chosen),))

    async def stagger(self) -> None:
        """Put the games out of step with each other, with tables over 15 minutes old,
        which must be edited through their channels."""

        async def advance(tables: list[tuple[Player, ...]]) -> None:
            for players in tables:
                for _ in range(self.rng.randrange(12 * len(players))):
                    await self.tap(players)

        await asyncio.gather(*(advance(self.free[lane::4]) for lane in range(4)))
        for interaction in self.discord.interactions.values():
            table = interaction.writes and interaction.writes[0].only_for is None
            interaction.expired = interaction.expired or bool(table)
        await asyncio.sleep(3)

    async def tap(self, players: tuple[Player, ...]) -> None:
        def next_press() -> tuple[Player, Any, str] | None:
            for player in self.rng.sample(players, len(players)):
                hand, table = player.hand, player.table
                if hand and (label := player.choice(hand)):
                    return player, hand, label
                if table and (hand is None or hand.id < table.id):
                    return player, table, "My hand"
            if challenge := players[-1].find("Accept"):
                return players[-1], challenge, "Accept"
            public = self.discord.messages(players[0].channel)
            label = "Review" if self.rng.random() < REVIEWED else "Rematch"
            return (players[0], public[-1], label) if has(public[-1], label) else None

        for _ in range(100):
            if found := next_press():
                break
            await asyncio.sleep(0.02)
        else:
            # Both hands look idle, so one has lost its token. Its player would tap Refresh.
            player = self.rng.choice(players)
            if player.hand is None:
                return
            found = player, player.hand, "Refresh"
        player, message, label = found
        press = player.press(message, label)
        self.mix[message.button(label)["custom_id"].split(":")[1]] += 1
        with suppress(TimeoutError):
            await press.reply(30 if message.only_for else 3)
        self.answered.append((press.answered_at or time.monotonic()) - press.sent_at)
        if message.only_for:
            self.updated.append(press.writes[0].at - press.sent_at if press.writes else 30)

    async def run(self, rate: float, seconds: float) -> None:
        """Taps arrive on their own schedule, whether or not earlier ones have been answered."""
        pending = set()

        async def one(players: tuple[Player, ...]) -> None:
            await self.tap(players)
            self.free.append(players)

        due, end = time.monotonic(), time.monotonic() + seconds
        while (due := due + self.rng.expovariate(rate)) < end:
            await asyncio.sleep(due - time.monotonic())
            if self.free:
                task = asyncio.create_task(one(self.free.pop(self.rng.randrange(len(self.free)))))
                pending.add(task)
                task.add_done_callback(pending.discard)
        await asyncio.gather(*pending)

    def report(self, title: str) -> None:
        seconds = time.monotonic() - self.began
        counts = self.discord.counts - self.counts
        megabytes, cpu = usage(self.bot.pid)
        print(
            f"{title}: {len(self.answered)} taps at {len(self.answered) / seconds:.0f}/s; "
            f"updated {spread(self.updated)}; acknowledged {spread(self.answered)}; "
            f"{counts['sent'] - counts['answered']} unanswered at 3 s; {counts[429]} rate-limited; "
            f"{counts['requests'] / len(self.answered):.2f} calls a tap; "
            f"{(cpu - self.cpu) / seconds:.2f} cores; {megabytes:.0f} MB",
            flush=True,
        )


def spread(times: list[float]) -> str:
    slow = sorted(times)[int(len(times) * 0.99)]
    return (
        f"median {1000 * median(times):.0f}, 99% {1000 * slow:.0f}, max {1000 * max(times):.0f} ms"
    )


def usage(pid: int) -> tuple[float, float]:
    """Resident megabytes and CPU seconds of a process and its workers. Linux only."""
    megabytes = cpu = 0.0
    for stat in Path("/proc").glob("[0-9]*/stat"):
        try:
            fields = stat.read_text().rpartition(")")[2].split()
        except OSError:
            continue
        if int(fields[2]) == pid:
            megabytes += int(fields[21]) * os.sysconf("SC_PAGE_SIZE") / 1e6
            cpu += (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")
    return megabytes, cpu


async def idle(crowd: Crowd) -> None:
    await crowd.seat(8)
    crowd.reset()
    moves = []
    for _ in range(70):
        for players in crowd.free:
            selections = crowd.mix["select"]
            await crowd.tap(players)
            moves += crowd.updated[-1:] * (crowd.mix["select"] == selections)
            await asyncio.sleep(0.08)
    crowd.report("idle")
    print(f"idle, leaving out selections, which draw nothing: {spread(moves)}")


async def steady(crowd: Crowd, minutes: int = 20) -> None:
    await crowd.seat(GAMES)
    await crowd.stagger()
    crowd.reset()
    memory = []
    for _ in range(minutes):
        before = len(crowd.updated)
        await crowd.run(RATE, 60)
        memory.append(round(usage(crowd.bot.pid)[0]))
        print(f"  {spread(crowd.updated[before:])}, {memory[-1]} MB", flush=True)
    crowd.report(f"{GAMES} games for {minutes} min")
    print(f"{min(memory)} to {max(memory)} MB. Taps: {dict(crowd.mix)}")
    await saturate(crowd)


async def saturate(crowd: Crowd) -> None:
    for rate in (60, 80, 100, 120):
        crowd.reset()
        await crowd.run(rate, 20)
        crowd.report(f"offered {rate}/s")
        waited = time.monotonic()
        while True:
            requests = crowd.discord.counts["requests"]
            await asyncio.sleep(1)
            if crowd.discord.counts["requests"] == requests:
                break
        print(f"  tables caught up {time.monotonic() - waited - 1:.0f} s later", flush=True)


async def grandmaster(crowd: Crowd) -> None:
    """Twenty brisk games against Casual and then Grandmaster, beside games between people."""
    await crowd.seat(20, "casual")
    await crowd.seat(20, "grandmaster")
    tables, others = crowd.free, Crowd(crowd.discord, crowd.bot)
    others.free = [await friendly_game(crowd.discord) for _ in range(10)]
    for level, games in ("Casual", tables[:20]), ("Grandmaster", tables[20:]):
        crowd.free = games
        # The first moves start her worker.
        await crowd.run(20, 5)
        crowd.reset()
        others.reset()
        await asyncio.gather(crowd.run(20, 60), others.run(5, 60))
        print(f"20 {level} games at 20 taps a second: acknowledged {spread(crowd.answered)}")
        print(f"  games between people meanwhile: acknowledged {spread(others.answered)}")


async def main(scenario: Callable[..., Coroutine[Any, Any, None]], *args: int) -> None:
    # The imitation Discord keeps every token, and its own collections would stall the taps.
    gc.disable()
    # The home folder, because a temporary one may be in memory, where a sync costs nothing.
    with tempfile.TemporaryDirectory(dir=Path.home()) as folder:
        async with Discord(keep_requests=0) as discord, BotProcess(discord, folder) as bot:
            await scenario(Crowd(discord, bot), *args)
            print(*[line for line in bot.log.splitlines() if " INFO " not in line][2:12], sep="\n")


if __name__ == "__main__":
    scenarios = {each.__name__: each for each in (idle, steady, grandmaster)}
    if len(sys.argv) < 2 or sys.argv[1] not in scenarios:
        sys.exit(__doc__)
    asyncio.run(main(scenarios[sys.argv[1]], *map(int, sys.argv[2:])))
