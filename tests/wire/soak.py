"""Kill the bot at random moments while games are played, then finish them all.

python -m tests.wire.soak [KILLS]
"""

import asyncio
import sys
import tempfile
from contextlib import suppress
from random import Random

from tests.wire.player import check_nothing_lost, friendly_game, has, nova_game, query, stored
from tests.wire.process import BotProcess
from tests.wire.server import Discord


async def keep_playing(player, starts_again):
    """Play as a person would after a crash: an old hand may be stale, so tap Refresh first."""
    refresh = True
    while True:
        with suppress(TimeoutError):
            newest = [m for m in player.discord.messages(player.channel, player.user) if m.controls]
            table, hand = player.table, player.hand
            if accept := player.find("Accept"):
                await player.press(accept, "Accept").reply(1)
                await asyncio.sleep(0.1)
            elif table is None and not (starts_again and has(newest[-1], "Rematch")):
                await asyncio.sleep(0.05)
            elif table is None:
                await player.press(newest[-1], "Rematch").reply(1)
            elif hand is None or hand.id < table.id:
                await player.press(table, "My hand").reply(1)
            elif refresh:
                await player.press(hand, "Refresh").reply(1)
                refresh = False
            elif not await player.tap(timeout=1):
                await asyncio.sleep(0.01)


async def soak(folder, kills, seed=0):
    rng = Random(seed)
    async with Discord(rate_limits=False) as discord, BotProcess(discord, folder) as bot:
        players = [await nova_game(discord, to=61), *await friendly_game(discord, to=61)]
        for _ in range(kills):
            playing = [asyncio.create_task(keep_playing(player, True)) for player in players]
            await asyncio.sleep(rng.uniform(0.02, 0.9))
            await bot.kill()
            await stop(playing)
            check_nothing_lost(bot.database, *players)
            await bot.start()
        playing = [asyncio.create_task(keep_playing(player, False)) for player in players]
        try:
            for player in players:
                await discord.until(lambda p=player: not (p.table or p.find("Accept")), 120)
                await player.wait_for("Rematch")
        finally:
            await stop(playing)
        assert await bot.terminate() == 0
        check_nothing_lost(bot.database, *players)
        games = [row["id"] for row in query(bot.database, "SELECT id FROM games")]
        assert all(stored(bot.database, game_id=game).status == "over" for game in games)
        results = [m for p in players[:2] for m in discord.messages(p.channel) if has(m, "Rematch")]
        assert len(results) == len(games)
        assert not discord.problems and "Traceback" not in bot.log
        return len(games), sum(len(player.seen) for player in players)


async def stop(tasks):
    for task in tasks:
        task.cancel()
    for outcome in await asyncio.gather(*tasks, return_exceptions=True):
        if isinstance(outcome, Exception):
            raise outcome


if __name__ == "__main__":
    count = int(sys.argv[1]) if len(sys.argv) > 1 else 200
    with tempfile.TemporaryDirectory() as scratch:
        finished, moves = asyncio.run(soak(scratch, count))
    print(f"{count} kills: {moves} moves seen, none lost or doubled; {finished} games finished")
