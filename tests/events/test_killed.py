import asyncio

from tests.events.wired import WiredNight
from tests.wire import stored
from tests.wire.model import PATIENCE
from tests.wire.process import BotProcess
from tests.wire.reading import game_of, has
from tests.wire.rig import check_conduct, patient_discord


async def eventually(condition):
    async with asyncio.timeout(PATIENCE):
        while not condition():
            await asyncio.sleep(0.01)


async def test_kill_9_while_a_round_is_being_dealt_neither_skips_nor_doubles_it(tmp_path):
    async with (
        patient_discord(rate_limits=False) as discord,
        BotProcess(discord, tmp_path, forked=True) as bot,
    ):

        async def restarted_at(fault):
            await eventually(lambda: fault.hits)
            await bot.kill()
            fault.stop()
            await bot.start()
            await discord.clock.advance(7)

        async def told_of(*games):
            await discord.until(lambda: sorted(map(game_of, night.notices())) == sorted(games * 2))

        await discord.clock.advance(3)
        night = WiredNight(discord, 4)
        await night.open(games=2, clock=3600)  # a slow night has no break between rounds
        for player in night.players:
            await night.join(player)
        thread = discord.faults.hold("POST /channels/*/threads")
        night.start()
        await restarted_at(thread)
        await told_of(1, 2)

        by_id = {player.user.id: player for player in night.players}
        first, second = (by_id[game.users[0]] for game in stored.open_games(bot.database))
        await first.resign()
        asked = await second.slash("crib resign").reply()
        post = discord.faults.hold("POST /channels/*/messages")
        second.act(asked, "resign")
        await eventually(lambda: stored.games(bot.database, "id = 2 AND status = 'over'"))
        await restarted_at(post)
        await told_of(3, 4)

        games = stored.games(bot.database)
        assert len({frozenset(game.users.values()) for game in games}) == len(games) == 4
        (board,) = [m for m in discord.messages(night.channel) if has(m, "Scorecard")]
        await discord.until(lambda: "round 2 of 2" in discord.latest(board).text)
        check_conduct(discord, bot.log)
