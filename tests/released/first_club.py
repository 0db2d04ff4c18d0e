"""The club that version 1.0.0 was left with: one game of each kind, in mid-play."""

import asyncio

from engine.rules import Phase
from tests.wire.player import Player
from tests.wire.reading import is_hand, is_lobby
from tests.wire.steps import play_on


async def fill(discord, bot):
    guild = discord.guild()

    async def start(name, people=2, command="cribbage", accept=True, **options):
        channel = discord.channel(guild, name)
        players = [
            Player(discord, channel, f"{person} of {name}", seed)
            for seed, person in enumerate(("Ann", "Bob")[:people])
        ]
        if people == 2:
            await players[0].slash(command, opponent=players[1].user, **options).reply()
            if not accept:
                return players
            players[1].act(await players[1].wait_for(is_lobby), "join")
        else:
            players[0].slash(command, **options)
        await asyncio.gather(*(player.wait_for(is_hand) for player in players))
        return players

    async def play_to(players, phase, score):
        table = await play_on(bot, players, lambda v: v.phase is phase and max(v.scores) >= score)
        assert table.status == "live", f"the game in {players[0].channel.name} ended too soon"

    finished = await start("finished")
    await play_on(bot, finished)
    await play_on(bot, await start("solo", 1, level="grandmaster"))
    await (await start("resigned", 1, level="smart"))[0].resign()
    await start("challenge", accept=False, to=61)
    await start("declined", accept=False)

    match = await start("match", to=61, games=3)
    await play_on(bot, match)
    await play_to(match, Phase.PEG, 35)
    await play_to(await start("muggins", counting="muggins"), Phase.CALL, 60)
    await play_to(await start("claim", 1, to=61, counting="hand"), Phase.CLAIM, 35)
    await play_to(await start("cut", 1, to=61, counting="hand"), Phase.CUT, 20)
    (daily,) = await start("daily", 1, "crib daily")
    await play_to([daily], Phase.THROW, 95)
    await daily.ready_to_throw()
    slow = await start("slow", to=61)
    await play_to(slow, Phase.THROW, 35)
    await slow[0].act(slow[0].hand, "dm").reply()

    (asker,) = await start("dialogs", 1, to=61)
    for command in ("resign", "settings", "privacy", "rules"):
        await asker.slash(f"crib {command}").reply()
    for command in ("leaderboard", "history"):
        await finished[0].slash(f"crib {command}").reply()
    # Long enough for reminders to be posted.
    await discord.clock.advance(120)
