"""Whole games, quick and slow, in each kind of chat that the bot is not in.

    python -m tests.wire.visits ROUNDS [SEED]

In a slow game every token has expired before each turn, and the bot is killed for days at a time.
The wire reports any call to such a chat's channel as a problem.
"""

from collections import Counter

from tests.wire.audit import check_nothing_hidden
from tests.wire.player import Player
from tests.wire.process import BotProcess
from tests.wire.reading import game_of, is_notice, is_result, offers
from tests.wire.rig import by_hand, check_conduct, patient_discord
from tests.wire.steps import game, to_move
from tests.wire.stored import games, query

TOKENS_END, DAY = 1000, 86400
PLACES = ("dm", "group", "server")


def friends(discord, where="dm"):
    """Ann, who has added the app, and others who have nothing and share no server with it."""
    names = ("Ann", "Bob") if where == "dm" else ("Ann", "Bob", "Cat")
    users = [discord.user(name, shares_a_server=False) for name in names]
    users[0].installed = True
    chat = discord.foreign_channel() if where == "server" else discord.chat_of(*users)
    return [Player(discord, chat, "", seed, user) for seed, user in enumerate(users)]


async def deal(ann, bob, **options):
    challenge = await ann.slash("cribbage", to=61, **options).reply()
    await bob.act(challenge, "join").reply()
    await ann.discord.clock.settle()


def shared(player):
    return player.discord.messages(player.channel)


def watch_for_leaks(bot, discord):
    """Gives a check of every version of every message posted from now on."""
    posted = []
    discord.watchers.append(posted.append)

    def check():
        for table in games(bot.database, "status = 'live' AND guild_id = 0 AND channel_id != 0"):
            for message in posted:
                if game_of(message) == table.id:
                    check_nothing_hidden(message, table)
        posted.clear()

    return check


async def take_turn(bot, player):
    """Move for as long as the game waits for them. Come in by their notice if they have one."""
    table = game(bot, player)
    notice = player.newest(lambda message: is_notice(message) and player.user.id in message.pings)
    while table.status == "live" and table.seat_of(player.user) in table.view.waiting:
        if notice or not offers(player.hand, table):
            await player.act(notice or player.hand, "hand").answer()
            await player.discord.clock.settle()
            notice = None
        await player.tap()
        table = game(bot, player)


async def whole_game(bot, players, slow_turns=0):
    """Play to the result, with everyone away before each of the first `slow_turns` turns."""
    ann, bob, *_ = players
    discord, turns = ann.discord, 0
    check_leaks = watch_for_leaks(bot, discord)
    await deal(ann, bob, clock=3 * DAY if slow_turns else 180)
    await take_turn(bot, bob)
    while (table := game(bot, ann)).status == "live":
        mover = to_move(table, players)
        if turns < slow_turns:
            await discord.clock.advance(TOKENS_END)
            if turns % 8 == 2:
                await bot.kill()
                await discord.clock.advance(2 * DAY)
                await bot.start()
            assert mover.newest(is_notice).pings == (mover.user.id,)
        await take_turn(bot, mover)
        await discord.clock.settle()
        check_leaks()
        turns += 1
    # Each notice went once it had been answered.
    _table, result = shared(ann)
    assert table.status == "over" and is_result(result) and "1–0" in result.text
    counted = query(bot.database, "SELECT guild_id FROM results WHERE user_id = ?", bob.user.id)
    assert [row["guild_id"] for row in counted] == [0]
    return turns


async def visits(folder, rounds, seed=0):
    tally = Counter()
    async with patient_discord() as discord, BotProcess(discord, folder, forked=True) as bot:
        discord.clock.dials.secrets = seed << 32
        for where in PLACES * rounds:
            for pace, slow_turns in ("quick", 0), ("slow", 1000):
                tally["turns"] += await whole_game(bot, friends(discord, where), slow_turns)
                tally[f"{pace} games in a {where}"] += 1
                discord.watchers.clear()
                check_conduct(discord, bot.log)
    return tally


if __name__ == "__main__":
    by_hand(visits, "rounds", __doc__)
