"""Nobody loses on time that they could not use, and nobody gains a day."""

import pytest

from tests.wire.player import nova_game
from tests.wire.reading import buttons, is_hand
from tests.wire.steps import game, on_one_bot, timed_game

pytestmark = on_one_bot("clocks")
HOUR, DAY = 3600, 86400


async def can_claim(bot, waiter):
    """Claim the win on time, whether or not a button offers it, and say if that worked."""
    claim = f"crib:flag:{game(bot, waiter).id}"
    await waiter.discord.press(waiter.user, waiter.table, custom_id=claim).reply()
    return game(bot, waiter).status == "over"


async def check_time_left(bot, *waiters, least, most):
    clock = waiters[0].discord.clock
    await clock.advance(least)
    assert [await can_claim(bot, waiter) for waiter in waiters] == [False] * len(waiters)
    await clock.advance(most - least)
    assert [await can_claim(bot, waiter) for waiter in waiters] == [True] * len(waiters)


async def test_a_shard_that_is_down_stops_its_own_clocks_and_no_others(discord, bot):
    _, near = await timed_game(discord)
    _, far = await timed_game(discord, discord.channel(discord.guild(shard=1)))
    discord.gateway.hold(1)
    await discord.clock.advance(185)
    assert await can_claim(bot, near)
    discord.gateway.release(1)
    await check_time_left(bot, far, least=150, most=310)


async def test_no_clock_runs_while_the_shard_that_brings_dms_is_down(discord, bot):
    _, far = await timed_game(discord, discord.channel(discord.guild(shard=1)))
    discord.gateway.hold(0)
    await discord.clock.advance(400)
    assert not await can_claim(bot, far)
    discord.gateway.release(0)
    await discord.clock.until(lambda: buttons(far.table, "flag"), within=400)
    assert await can_claim(bot, far)


async def test_a_restart_while_one_shard_is_down_costs_nobody(discord, bot):
    near = await timed_game(discord)
    _, far = await timed_game(discord, discord.channel(discord.guild(shard=1)))
    discord.gateway.hold(1)
    await discord.clock.advance(170)
    await near[0].tap()
    await discord.clock.advance(15)
    await bot.kill()
    discord.gateway.release(1)
    await bot.start()
    await check_time_left(bot, near[0], far, least=130, most=370)


async def test_the_clocks_of_an_unavailable_server_stand_still(discord, bot):
    _, waiter = await timed_game(discord)
    discord.set_available(waiter.channel.guild, False)
    await discord.clock.advance(185)
    discord.set_available(waiter.channel.guild, True)
    await check_time_left(bot, waiter, least=150, most=200)


async def test_a_machine_that_slept_costs_nobody(discord, bot):
    _, waiter = await timed_game(discord)
    discord.clock.leap(HOUR)
    await check_time_left(bot, waiter, least=150, most=260)


async def test_a_system_clock_that_steps_back_refuses_no_command(discord):
    ann = await nova_game(discord)
    discord.clock.set_wrong(-HOUR)
    assert is_hand(await ann.slash("crib hand").reply())


@pytest.mark.parametrize("steps", [(-HOUR, -HOUR), (DAY, DAY), (DAY, 0), (-DAY, 0)], ids=str)
async def test_a_system_clock_that_steps_leaves_three_minutes_three_minutes(discord, bot, steps):
    mover, _ = await timed_game(discord)
    discord.clock.set_wrong(steps[0])
    await mover.tap()
    await discord.clock.advance(5)
    discord.clock.set_wrong(steps[1])
    await check_time_left(bot, mover, least=145, most=200)
