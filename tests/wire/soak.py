"""Kill the bot at random moments while games are played, then finish them all.

python -m tests.wire.soak [KILLS [SEED]]
"""

import asyncio
import sys
import tempfile
from contextlib import suppress
from random import Random

from tests.wire.player import check_nothing_lost, friendly_game, has, nova_game, query, stored
from tests.wire.process import BotProcess
from tests.wire.server import Discord


def in_play(player):
    """The newest table or challenge, unless a result has followed it. A kill between a reply and
    the saving of its id leaves an older copy above, which a person would pass over."""
    for message in reversed(player.discord.messages(player.channel)):
        if has(message, "Rematch"):
            return None
        if has(message, "Bring to bottom") or has(message, "Accept"):
            return message
    return None


async def keep_playing(player, starts_again):
    """Play as a person would after a crash: an old hand may be stale, so tap Refresh first."""
    refresh = True
    while True:
        with suppress(TimeoutError):
            table, hand = in_play(player), player.hand
            if table and has(table, "Accept"):
                await player.press(table, "Accept").reply(1)
                await asyncio.sleep(0.1)
            elif table is None and not starts_again:
                await asyncio.sleep(0.05)
            elif table is None:
                results = [m for m in player.discord.messages(player.channel) if has(m, "Rematch")]
                for result in results[-1:]:
                    await player.press(result, "Rematch").reply(1)
                await asyncio.sleep(0.1)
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
            # The file decides, since the last kill may have hidden a game that had just begun.
            unfinished = "SELECT id FROM games WHERE status != 'over'"
            async with asyncio.timeout(60):
                while query(bot.database, unfinished) or any(map(in_play, players)):
                    await asyncio.sleep(0.1)
        finally:
            await stop(playing)
        assert await bot.terminate() == 0
        check_nothing_lost(bot.database, *players)
        games = [row["id"] for row in query(bot.database, "SELECT id FROM games")]
        assert all(stored(bot.database, game_id=game).status == "over" for game in games)
        results = [m for p in players[:2] for m in discord.messages(p.channel) if has(m, "Rematch")]
        assert len(results) == len(games)
        assert not discord.problems and "Traceback" not in bot.log
        shown = [m for p in players[:2] for m in discord.messages(p.channel)]
        copies = sum(has(m, "Bring to bottom") or has(m, "Accept") for m in shown)
        return len(games), sum(len(player.seen) for player in players), copies


async def stop(tasks):
    for task in tasks:
        task.cancel()
    for outcome in await asyncio.gather(*tasks, return_exceptions=True):
        if isinstance(outcome, Exception):
            raise outcome


if __name__ == "__main__":
    count = int(sys.argv[1]) if len(sys.argv) > 1 else 200
    seed = int(sys.argv[2]) if len(sys.argv) > 2 else 0
    with tempfile.TemporaryDirectory() as scratch:
        finished, moves, copies = asyncio.run(soak(scratch, count, seed))
    print(f"{count} kills: {moves} moves seen, none lost or doubled; {finished} games finished")
    print(f"{copies} stale copies of a table were left behind")
