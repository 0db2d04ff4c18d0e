"""Starting, stopping and killing the real process."""

import asyncio
import resource
import shutil
import sqlite3
from contextlib import closing

import pytest

from tests.wire.player import check_nothing_lost, friendly_game, nova_game, stored, whose_turn
from tests.wire.process import BotProcess
from tests.wire.server import Discord
from tests.wire.soak import soak


@pytest.fixture
async def discord():
    async with Discord() as server:
        yield server


async def test_kill_9_at_random_moments(tmp_path):
    games, moves, _ = await soak(tmp_path, kills=3)
    assert games >= 2 and moves > 20


async def test_sigterm_finishes_the_move_in_hand_and_a_lagging_table_catches_up(discord, tmp_path):
    async with BotProcess(discord, tmp_path) as bot:
        assert "permissions=309237697536" in bot.log
        ann, idle = await nova_game(discord), await nova_game(discord)
        hand = await ann.ready_to_throw()
        discord.faults.delay("POST /interactions/*", 0.4)
        discord.faults.delay("PATCH *", 60)
        sent = len(discord.requests("POST /interactions/*"))
        tap = asyncio.create_task(ann.tap(hand))
        await asyncio.sleep(0.2)
        assert await bot.terminate(timeout=5) == 0
        assert "starter" in (await tap).text and "starter" not in ann.table.text
        assert len(discord.requests("POST /interactions/*")) == sent + 1

        discord.faults.clear()
        await bot.start()
        await discord.until(lambda: "starter" in ann.table.text)
        assert len(discord.requests("PATCH /channels/*")) == 1 and idle.table.version == 0
        assert len(discord.requests("PUT */commands")) == 1
        check_nothing_lost(bot.database, ann)


async def test_sigterm_is_obeyed_while_another_program_locks_the_database(discord, tmp_path):
    async with BotProcess(discord, tmp_path) as bot:
        players = [await nova_game(discord) for _ in range(3)]
        hands = [await player.ready_to_throw() for player in players]
        with closing(sqlite3.connect(bot.database, isolation_level=None)) as db:
            db.execute("BEGIN IMMEDIATE")
            taps = [ann.press(hand, "Throw to") for ann, hand in zip(players, hands, strict=True)]
            await asyncio.sleep(0.2)
            assert await bot.terminate(timeout=5) == 0
        assert all("not saved" in tap.writes[-1].text for tap in taps)


async def test_a_dropped_gateway_resumed_or_not(discord, tmp_path):
    async with BotProcess(discord, tmp_path) as bot:
        ann, bob = await friendly_game(discord)
        discord.gateway.drop(resume=True)
        await ann.throw()
        assert (discord.gateway.resumes, discord.gateway.identifies) == (1, 1)
        discord.gateway.drop(resume=False)
        await discord.until(lambda: discord.gateway.identifies == 2, 20)
        await bob.throw()
        await (await whose_turn(ann, bob)).tap()
        assert len(stored(bot.database, ann.channel).game.moves) == 3


@pytest.mark.skipif(not hasattr(resource, "prlimit"), reason="needs Linux")
async def test_a_disk_that_takes_no_more_refuses_the_move_and_then_recovers(discord, tmp_path):
    async with BotProcess(discord, tmp_path) as bot:
        ann = await nova_game(discord)
        hand = await ann.ready_to_throw()
        # Every write to a file now fails, the log's as well as the database's.
        usual = resource.prlimit(bot.pid, resource.RLIMIT_FSIZE)
        resource.prlimit(bot.pid, resource.RLIMIT_FSIZE, (0, usual[1]))
        assert "was not saved" in (await ann.tap(hand)).text
        assert not stored(bot.database, ann.channel).game.moves[1:]
        resource.prlimit(bot.pid, resource.RLIMIT_FSIZE, usual)
        assert "starter" in (await ann.throw()).text
        check_nothing_lost(bot.database, ann)


async def test_doctor_a_second_process_and_restoring_a_backup(discord, tmp_path):
    async with BotProcess(discord, tmp_path) as bot:
        ann = await nova_game(discord)
        await ann.throw()
        second, doctor, backup = await asyncio.gather(
            bot.command("run"), bot.command("doctor"), bot.command("backup", "copy.db")
        )
        assert second[0] == 2 and "Another cribbage process" in second[1]
        assert doctor[0] == 0 and "are registered" in doctor[1] and str(bot.database) in doctor[1]
        assert backup[0] == 0 and discord.token not in doctor[1] + bot.log
        saved = stored(bot.database, ann.channel)
        await bot.kill()
        for file in tmp_path.glob("cribbage.db*"):
            file.unlink()
        shutil.copy(tmp_path / "copy.db", bot.database)
        await bot.start()
        assert stored(bot.database, ann.channel) == saved
        assert "⚠️" not in (await ann.tap()).text


async def test_a_bad_token_and_a_discord_that_is_away_are_sentences(discord, tmp_path):
    status, output = await BotProcess(discord, tmp_path, {"DISCORD_TOKEN": "wrong"}).command("run")
    assert (status, output.count("\n")) == (2, 1) and "rejected" in output
    discord.faults.hang_up("GET /users/@me", times=None)
    status, output = await BotProcess(discord, tmp_path).command("run")
    assert (status, output) == (1, "Could not reach Discord. Check the network, then try again.\n")
