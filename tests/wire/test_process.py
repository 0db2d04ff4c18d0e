"""Starting, stopping and killing the real process."""

import asyncio
import resource
import shutil
import sqlite3
from contextlib import closing

import pytest

from tests.wire.player import friendly_game, nova_game, whose_turn
from tests.wire.reading import buttons
from tests.wire.steps import caught_up, game, is_current, on_one_bot
from tests.wire.stored import check_nothing_lost

pytestmark = on_one_bot("process")


async def test_sigterm_finishes_the_move_in_hand_and_a_lagging_table_catches_up(discord, bot):
    assert "permissions=309237697536" in bot.log
    ann, idle = await nova_game(discord), await nova_game(discord)
    hand = await ann.ready_to_throw()
    await discord.clock.settle()
    untouched = idle.table
    answer = discord.faults.hold("POST /interactions/*")
    discord.expire_tokens()
    discord.faults.fail("PATCH /channels/*", status=503, times=None)
    tap = asyncio.create_task(ann.tap(hand))
    await discord.until(lambda: answer.hits)
    bot.ask_to_stop()
    answer.stop()
    assert await bot.wait(timeout=5) == 0
    assert buttons(await tap, "play") and not is_current(bot, ann)

    discord.faults.clear()
    await bot.start()
    await caught_up(bot, ann)
    assert idle.table == untouched and len(discord.requests("PUT */commands")) <= 1
    check_nothing_lost(bot.database, ann)


async def test_sigterm_is_obeyed_while_another_program_locks_the_database(discord, bot):
    players = [await nova_game(discord) for _ in range(3)]
    hands = [await player.ready_to_throw() for player in players]
    await discord.clock.settle()
    with closing(sqlite3.connect(bot.database, isolation_level=None)) as db:
        db.execute("BEGIN IMMEDIATE")
        taps = [ann.act(hand, "throw") for ann, hand in zip(players, hands, strict=True)]
        await asyncio.gather(*(tap.answer() for tap in taps))
        assert await bot.terminate(timeout=5) == 0
    assert all("not saved" in tap.writes[-1].text for tap in taps)


async def test_a_dropped_gateway_resumed_or_not(discord, bot):
    ann, bob = await friendly_game(discord)
    gateway = discord.gateway
    resumes, identifies = gateway.resumes, gateway.identifies
    gateway.drop(0, resume=True)
    await ann.throw()
    assert (gateway.resumes, gateway.identifies) == (resumes + 1, identifies)
    gateway.drop(0, resume=False)
    await discord.clock.until(lambda: gateway.identifies == identifies + 1, within=20)
    await bob.throw()
    await (await whose_turn(ann, bob)).tap()
    assert len(game(bot, ann).game.moves) == 3


@pytest.mark.skipif(not hasattr(resource, "prlimit"), reason="needs Linux")
async def test_a_disk_that_takes_no_more_refuses_the_move_and_then_recovers(discord, bot):
    ann = await nova_game(discord)
    hand = await ann.ready_to_throw()
    await discord.clock.settle()
    before = game(bot, ann)
    # Every write to a file now fails, the log's as well as the database's.
    usual = resource.prlimit(bot.pid, resource.RLIMIT_FSIZE)
    resource.prlimit(bot.pid, resource.RLIMIT_FSIZE, (0, usual[1]))
    assert "not saved" in (await ann.tap(hand)).text and game(bot, ann) == before
    resource.prlimit(bot.pid, resource.RLIMIT_FSIZE, usual)
    assert buttons(await ann.throw(), "play")
    check_nothing_lost(bot.database, ann)


async def test_doctor_a_second_process_and_restoring_a_backup(discord, bot):
    ann = await nova_game(discord)
    await ann.throw()
    second, doctor, backup = await asyncio.gather(
        bot.command("run"), bot.command("doctor"), bot.command("backup", "copy.db")
    )
    assert second[0] == 2 and "Another cribbage process" in second[1]
    assert doctor[0] == 0 and "are registered" in doctor[1] and str(bot.database) in doctor[1]
    assert backup[0] == 0 and discord.token not in doctor[1]
    saved = game(bot, ann)
    await bot.kill()
    for file in bot.folder.glob("cribbage.db*"):
        file.unlink()
    shutil.copy(bot.folder / "copy.db", bot.database)
    await bot.start()
    assert game(bot, ann) == saved
    await ann.tap()
    assert len(ann.seen) == 2
    check_nothing_lost(bot.database, ann)


async def test_a_bad_token_and_a_discord_that_is_away_are_sentences(discord, bot):
    """Each follows the line that says where the database is."""
    await bot.kill()
    status, output = await bot.command("run", env={"DISCORD_TOKEN": "wrong"})
    assert (status, output.count("\n")) == (2, 2) and "rejected" in output
    discord.faults.hang_up("GET /users/@me", times=None)
    status, output = await bot.command("run")
    assert (status, output.count("\n")) == (1, 2) and "network" in output
