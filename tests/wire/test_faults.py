"""Races and Discord's refusals, against one real process. Each test has its own channel."""

import asyncio
import os
import sqlite3
from contextlib import closing

import pytest
import pytest_asyncio

from engine.cards import spell
from tests.wire import openapi
from tests.wire.player import (
    CARD,
    Player,
    check_nothing_lost,
    friendly_game,
    has,
    nova_game,
    stored,
    whose_turn,
)
from tests.wire.process import BotProcess
from tests.wire.server import Discord

pytestmark = [pytest.mark.asyncio(loop_scope="module"), pytest.mark.xdist_group("faults")]


@pytest_asyncio.fixture(scope="module", loop_scope="module")
async def running(tmp_path_factory):
    async with Discord() as server, BotProcess(server, tmp_path_factory.mktemp("bot")) as process:
        yield server, process


@pytest.fixture
def bot(running):
    return running[1]


@pytest.fixture
def discord(running):
    server, process = running
    yield server
    server.faults.clear()
    assert not server.problems
    assert "Traceback" not in process.log and "token" not in process.log.replace("token (", "")
    assert not CARD.search(process.log)


async def eventually(condition):
    """For what the bot stores without telling Discord."""
    async with asyncio.timeout(10):
        while not condition():
            await asyncio.sleep(0.02)


async def finish(bot, *players):
    """The game can still be ended, and counts once."""
    await players[0].resign()
    await eventually(lambda: stored(bot.database, players[0].channel).status == "over")
    check_nothing_lost(bot.database, *players)


async def table_shows(player, words):
    await player.discord.until(lambda: player.table and words in player.table.text, 10)


async def test_a_double_tap_plays_one_card_and_shows_the_hand(discord, bot):
    ann = await nova_game(discord)
    hand = await ann.throw()
    first, second = [label for label in hand.enabled if CARD.fullmatch(label)][:2]
    taps = [ann.press(hand, label) for label in (first, first, second)]
    await asyncio.gather(*(tap.reply() for tap in taps))
    assert len(stored(bot.database, ann.channel).game.seat_view(0).hand) == 3
    assert "earlier turn" in ann.hand.text and ann.choice(ann.hand)
    await finish(bot, ann)


async def test_two_quick_selections_both_count(discord):
    ann = await nova_game(discord)
    hand = ann.hand
    await asyncio.gather(*(ann.press(hand, card).reply() for card in hand.enabled[:2]))
    assert ann.choice(ann.hand).startswith("Throw to")


async def test_four_people_throw_at_once(discord, bot):
    channel = discord.channel()
    people = [Player(discord, channel, name) for name in ("Ann", "Bob", "Cat", "Dan")]
    lobby = await people[0].slash("cribbage", players=4).reply()
    joins = [p.press(lobby, lobby.enabled[2 * (n % 2)]) for n, p in enumerate(people) if n]
    await asyncio.gather(*(join.reply() for join in joins))
    await discord.until(lambda: "Start" in discord.latest(lobby).enabled)
    people[1].press(discord.latest(lobby), "Start")
    await asyncio.gather(*(person.wait_for("Refresh") for person in people))
    hands = [await person.ready_to_throw() for person in people]
    await asyncio.gather(*(p.tap(hand) for p, hand in zip(people, hands, strict=True)))
    await discord.until(lambda: all("starter" in person.hand.text for person in people))
    assert [len(person.seen) for person in people] == [1] * 4
    check_nothing_lost(bot.database, *people)


async def test_both_throw_at_once_and_the_same_move_comes_from_dm_and_channel(discord, bot):
    ann, bob = await friendly_game(discord)
    hands = await ann.ready_to_throw(), await bob.ready_to_throw()
    await asyncio.gather(ann.tap(hands[0]), bob.tap(hands[1]))
    mover = await whose_turn(ann, bob)
    in_channel = mover.hand
    await mover.press(in_channel, "Send to DM").reply()
    in_dm, card = mover.find("Refresh", discord.dm(mover.user)), mover.choice(in_channel)
    await asyncio.gather(*(mover.press(hand, card).answer() for hand in (in_dm, in_channel)))
    await table_shows(ann, "Count **")
    assert spell(stored(bot.database, ann.channel).view.pile) == card
    await finish(bot, ann, bob)


async def test_two_people_accept_one_challenge(discord, bot):
    channel = discord.channel()
    ann, bob, cat = (Player(discord, channel, name) for name in ("Ann", "Bob", "Cat"))
    challenge = await ann.slash("cribbage", open=True).reply()
    answers = await asyncio.gather(*(p.press(challenge, "Accept").reply() for p in (bob, cat)))
    assert ["already started" in answer.text for answer in answers].count(True) == 1
    await ann.wait_for("Refresh")
    await finish(bot, ann)


async def test_two_games_started_at_once_in_one_channel(discord):
    channel = discord.channel()
    starts = [Player(discord, channel, name).slash("cribbage") for name in ("Ann", "Bob")]
    await asyncio.gather(*(start.reply() for start in starts))
    (thread,) = [each for each in discord.channels.values() if each.parent is channel]
    assert [len(discord.messages(where)) for where in (channel, thread)] == [1, 1]


@pytest.mark.parametrize("code", [10062, 40060])
async def test_an_answer_refused_as_late_is_not_retried_and_the_move_stands(discord, bot, code):
    ann = await nova_game(discord)
    hand = await ann.ready_to_throw()
    discord.faults.fail("POST /interactions/*", code=code)
    tap = ann.press(hand, "Throw to")
    await discord.until(lambda: "starter" in ann.hand.text)
    assert len(discord.requests(f"* */{tap.token}*")) == 1
    await finish(bot, ann)


async def test_a_start_whose_answer_is_late_still_gets_its_table(discord, bot):
    ann = Player(discord, discord.channel(), "Ann")
    discord.faults.fail("POST /interactions/*", code=10062)
    ann.slash("cribbage")
    await ann.press(await ann.wait_for("My hand"), "My hand").reply()
    await ann.throw()
    await finish(bot, ann)


@pytest.mark.parametrize("code", [50027, 10015])
async def test_expired_tokens_give_way_to_the_channel_and_a_ping(discord, bot, code):
    ann, bob = await friendly_game(discord)
    hand = await ann.ready_to_throw()
    discord.faults.fail("PATCH /webhooks/*", code=code, times=None)
    await ann.tap(hand)
    await table_shows(ann, "Bob\u2069** to throw")
    await discord.until(
        lambda: any(
            m.pings == (bob.user.id,) and has(m, "My hand") and m != ann.table
            for m in discord.messages(ann.channel)
        )
    )
    await finish(bot, ann, bob)


async def channel_game(discord, channel=None):
    """A game whose table can be reached only through its channel."""
    ann = await nova_game(discord, channel)
    discord.expire_tokens()
    return ann


async def test_a_deleted_table_is_posted_again(discord, bot):
    ann = await channel_game(discord)
    discord.delete(ann.table)
    await ann.throw()
    await table_shows(ann, "starter")
    await finish(bot, ann)


async def test_a_dismissed_hand_comes_back_with_my_hand(discord, bot):
    ann, bob = await friendly_game(discord)
    discord.delete(bob.hand)
    await ann.throw()
    await bob.press(bob.table, "My hand").reply()
    await bob.throw()
    await finish(bot, ann, bob)


@pytest.mark.parametrize("how", [10003, 10004, "channel deleted", "bot removed"])
async def test_a_channel_or_server_that_is_gone_closes_its_game(discord, bot, how):
    ann = await channel_game(discord)
    if how == "channel deleted":
        discord.delete_channel(ann.channel)
    elif how == "bot removed":
        discord.remove_guild(ann.channel.guild)
    else:
        discord.faults.fail(f"* /channels/{ann.channel.id}/*", code=how, times=None)
        await ann.throw()
    await eventually(lambda: stored(bot.database, ann.channel).closure == "gone")
    check_nothing_lost(bot.database, ann)


@pytest.mark.parametrize("code", [50001, 50013])
async def test_a_lost_permission_is_named_and_the_hand_plays_on(discord, bot, code):
    ann = await channel_game(discord)
    discord.permit(ann.channel, discord.bot, attach_files=False)
    refusals = discord.faults.fail(f"* /channels/{ann.channel.id}/*", code=code, times=None)
    await ann.throw()
    await discord.until(lambda: "I need **Attach Files** in" in ann.hand.text)
    await ann.tap()
    await ann.tap()
    assert refusals.hits == 1
    await finish(bot, ann)


@pytest.mark.parametrize("code", [50007, 50278, 40003])
async def test_a_refused_dm_is_explained_and_the_hand_still_works(discord, bot, code):
    ann = await nova_game(discord)
    discord.faults.fail("POST /users/@me/channels", code=code)
    assert "could not DM" in (await ann.press(ann.hand, "Send to DM").reply()).text
    await ann.throw()
    await finish(bot, ann)


async def test_an_archived_thread_gets_a_new_table(discord, bot):
    ann = await channel_game(discord, discord.thread(discord.channel()))
    old, ann.channel.archived = ann.table, True
    await ann.throw()
    await table_shows(ann, "starter")
    assert ann.table.id != old.id
    await finish(bot, ann)


async def test_a_locked_thread_stops_the_clock_until_it_reopens(discord, bot):
    thread = discord.thread(discord.channel())
    ann, bob = await friendly_game(discord, thread, clock=180)
    hands = await ann.ready_to_throw(), await bob.ready_to_throw()
    discord.expire_tokens()
    thread.locked = thread.archived = True
    await asyncio.gather(ann.tap(hands[0]), bob.tap(hands[1]))
    await discord.until(lambda: "clock is stopped" in ann.hand.text)
    await (await whose_turn(ann, bob)).tap()
    assert stored(bot.database, thread).deadline is None
    discord.change_thread(thread, locked=False, archived=False)
    await discord.until(lambda: "Count" in ann.table.text and "time runs out" in ann.table.text)
    await finish(bot, ann, bob)


@pytest.mark.parametrize("wait", [0.01, 600])
async def test_a_table_too_old_to_edit_is_posted_anew(discord, wait):
    ann = await channel_game(discord)
    old = ann.table
    discord.faults.rate_limit(f"PATCH */{old.id}", wait, code=30046, times=None)
    await ann.throw()
    await table_shows(ann, "starter")
    await discord.until(lambda: discord.latest(old) is None)


async def test_rate_limits_and_server_errors_delay_a_table_and_lose_nothing(discord, bot):
    async def suffer(break_it):
        ann = await channel_game(discord)
        fault = break_it(f"PATCH /channels/{ann.channel.id}/*")
        return ann, fault

    faults = discord.faults
    games = [
        await suffer(lambda path: faults.rate_limit(path, 0.5)),
        await suffer(lambda path: faults.rate_limit(path, 0.01, code=20016, times=5)),
        await suffer(lambda path: faults.rate_limit(path, 0.01, code=20028, times=5)),
        await suffer(lambda path: faults.fail(path, status=500, after=True)),
        await suffer(lambda path: faults.fail(path, status=503)),
        await suffer(faults.hang_up),
    ]
    for ann, _ in games:
        await ann.throw()
        await ann.tap()
    for ann, fault in games:
        await table_shows(ann, "Ann\u2069 plays")
        assert fault.hits == fault.times and len(discord.messages(ann.channel)) == 1
        await finish(bot, ann)


async def test_a_send_retried_after_a_server_error_posts_once(discord):
    ann = await nova_game(discord)
    sends = f"POST /channels/{ann.channel.id}/messages"
    discord.faults.fail(sends, status=500, after=True)
    await ann.resign()
    await discord.until(lambda: [r.status for r in discord.requests(sends)] == [500, 200])
    assert sum(has(message, "Rematch") for message in discord.messages(ann.channel)) == 1


async def test_automod_gets_the_table_again_without_names(discord):
    ann = await nova_game(discord, name="Forbidden")
    discord.expire_tokens()
    discord.faults.fail(f"PATCH /channels/{ann.channel.id}/*", code=200000)
    await ann.throw()
    await table_shows(ann, "Player 1")
    assert "Forbidden" not in ann.table.text + ann.table.attachments[0]["description"]


async def test_two_seconds_of_delay_on_every_call(discord, bot):
    ann = await nova_game(discord)
    hand, late = await ann.ready_to_throw(), discord.counts["late"]
    discord.faults.delay("*", 2)
    bob, _ = await asyncio.gather(nova_game(discord, name="Bob"), ann.tap(hand))
    await table_shows(ann, "starter")
    assert discord.counts["late"] == late and bob.hand.only_for is bob.user
    discord.faults.clear()
    await finish(bot, ann)


async def test_a_slow_channel_holds_up_no_other_and_its_edits_merge(discord):
    slow, quick = await channel_game(discord), await channel_game(discord)
    edits = f"PATCH /channels/{slow.channel.id}/*"
    discord.faults.delay(edits, 3, times=1)
    await slow.throw()
    await eventually(lambda: discord.requests(edits))
    await slow.tap()
    await slow.tap()
    await quick.throw()
    await table_shows(quick, "starter")
    assert slow.table.version == 0
    await table_shows(slow, "Ann\u2069 plays")
    assert len(discord.requests(edits)) == 2


async def test_a_locked_database_is_acknowledged_in_time_and_the_player_is_told(discord, bot):
    ann = await nova_game(discord)
    hand = await ann.ready_to_throw()
    bob = Player(discord, discord.channel(), "Bob")
    with closing(sqlite3.connect(bot.database, isolation_level=None)) as db:
        db.execute("BEGIN IMMEDIATE")
        tap = ann.press(hand, "Throw to")
        assert "not saved" in (await tap.reply(10)).text and tap.response_type == 6
        # Held only long enough that the start must be deferred: its hand must still be private.
        start = await bob.slash("cribbage").answer()
    assert start.response_type == 5
    assert (await bob.wait_for("Refresh")).only_for is bob.user and bob.table.only_for is None
    await ann.tap()
    assert len(ann.seen) == 1
    await finish(bot, ann)


async def test_an_unknown_button_is_answered(discord):
    ann = await nova_game(discord)
    for custom_id in ("nonsense", "crib:play:1", "crib:hand:999999"):
        answer = await discord.press(ann.user, ann.table, custom_id=custom_id).reply()
        assert answer.only_for is ann.user and "`/cribbage`" in answer.text


@pytest.mark.skipif("DISCORD_OPENAPI" not in os.environ, reason="DISCORD_OPENAPI names no file")
async def test_request_bodies_match_discords_description(discord):
    ann = await nova_game(discord, counting="hand")
    await ann.resign()
    for command in ("daily", "history", "leaderboard", "privacy", "review", "rules", "stats"):
        await ann.slash(f"crib {command}").reply(20)
    await ann.press(await ann.wait_for("Check the deal"), "Check the deal").reply()
    await discord.autocomplete(ann.user, ann.channel, "crib throw", "cards").answer()
    assert list(openapi.differences(discord.requests(), os.environ["DISCORD_OPENAPI"])) == []
