"""Calls that hang, break or are refused hold nobody up, and leave the right thing showing."""

import re
from random import Random

import pytest

from tests.events.wired import WiredNight
from tests.wire.places import VOICE
from tests.wire.player import Player, friendly_game, nova_game
from tests.wire.reading import CARD, buttons, is_result, is_table, offers, shows
from tests.wire.spells import KINDS, Weather
from tests.wire.steps import caught_up, channel_game, game, game_played_by, on_one_bot, timed_game
from tests.wire.stored import games

pytestmark = on_one_bot("deadlines")
DAY = 86400


async def test_a_fresh_tap_goes_ahead_of_an_edit_that_is_never_answered(discord, bot):
    ann, bob = await friendly_game(discord)
    hand = await bob.ready_to_throw()
    await discord.clock.settle()
    lost = discord.faults.lose("PATCH /webhooks/*", times=3)
    await ann.throw()
    await discord.until(lambda: lost.hits == 2)  # Bob's hand, and the table
    lost.times = 2
    tap = bob.act(hand, "throw")
    await discord.clock.until(lambda: tap.writes, within=3)
    assert shows(tap.writes[0], game(bot, bob))


async def test_an_edit_that_is_never_answered_is_made_again(discord, bot):
    mover, waiter = await timed_game(discord)
    discord.faults.lose("PATCH /webhooks/*", times=2)
    await mover.tap()
    await discord.clock.until(lambda: offers(waiter.hand, game(bot, waiter)), within=15)
    await caught_up(bot, waiter, within=1)


async def test_an_old_edit_that_lands_after_a_newer_one_is_written_over(discord, bot):
    ann = await channel_game(discord)
    held = discord.faults.hold("PATCH /channels/*", times=1)
    await ann.throw()
    await discord.until(lambda: held.hits)
    await ann.tap()
    await caught_up(bot, ann, within=40)
    held.stop()
    await discord.until(lambda: not shows(ann.table, game(bot, ann)))
    await caught_up(bot, ann, within=45)


async def test_a_long_overall_limit_is_obeyed_and_then_ends(discord, bot):
    ann, bob = await channel_game(discord), await channel_game(discord)
    discord.faults.rate_limit("PATCH /channels/*", 100, everywhere=True)
    await ann.throw()
    await discord.clock.settle()
    discord.forget_requests()
    await bob.throw()
    await discord.clock.advance(95)
    assert not discord.requests("* /channels/*")
    await caught_up(bot, ann, within=70)
    await caught_up(bot, bob, within=70)


@pytest.mark.parametrize("landed", [False, True])
async def test_a_first_answer_whose_connection_is_reset_is_sent_again(discord, landed):
    ann = await nova_game(discord)
    discord.answer_seconds = 3
    discord.faults.hang_up("POST /interactions/*", after=landed)
    tap = ann.act(ann.table, "hand")
    await discord.clock.advance(5)
    assert len({message.id for message in tap.writes}) == 1 and ann.hand.id == tap.writes[0].id
    assert buttons(await ann.tap(), "select")


@pytest.mark.parametrize("code", [400001, 20009])
async def test_a_refused_picture_is_sent_in_words_until_pictures_work_again(discord, bot, code):
    refusals = discord.faults.refuse_uploads(code=code)
    ann = Player(discord, discord.channel(), "Ann")
    ann.slash("cribbage")
    hand = await ann.wait_for(lambda message: buttons(message, "select"))
    dealt = set(map(str, game(bot, ann).game.seat_view(0).hand))
    assert not hand.attachments and dealt <= set(CARD.findall(hand.text))
    assert "Nova" in discord.messages(ann.channel)[0].text
    await discord.clock.advance(60)
    assert refusals.hits == 2
    hand = await ann.slash("crib hand").reply()
    assert not hand.attachments and dealt <= set(CARD.findall(hand.text))
    refusals.stop()
    assert (await ann.tap(hand)).attachments


async def test_a_finished_games_thread_stays_open_for_an_hour_and_a_rematch_keeps_it(discord):
    channel = (await nova_game(discord)).channel
    bob = Player(discord, channel, "Bob")
    await bob.slash("cribbage").reply()
    (bob.channel,) = (thread,) = discord.threads(channel)
    await bob.resign()
    await discord.clock.advance(5)
    assert (thread.archived, thread.auto_archive_duration) == (False, 60)
    await bob.act(bob.newest(is_result), "rematch").reply()
    await discord.clock.settle()
    assert thread.auto_archive_duration == 10080


async def test_a_voice_channels_chat_needs_connect_and_says_so_at_the_start(discord, bot):
    ann = Player(discord, discord.channel(type=VOICE), "Ann")
    discord.permit(ann.channel, discord.bot, connect=False)
    assert "I need **Connect** in" in (await ann.slash("cribbage").reply()).text
    assert not games(bot.database, "channel_id = ?", ann.channel.id)
    discord.permit(ann.channel, discord.bot, connect=None)
    assert is_table(await ann.slash("cribbage").reply())


async def test_a_system_clock_that_is_a_day_fast_starts_no_night_and_ends_no_day(discord, bot):
    async def daily_cards(player):
        await player.slash("crib daily").reply()
        return game_played_by(bot, player).game.seat_view(0).dealt

    ann, bob, cat = (Player(discord, discord.channel(), name) for name in ("Ann", "Bob", "Cat"))
    todays = await daily_cards(ann)
    await ann.resign()
    secret_kept = "embargoed AND id IN (SELECT game_id FROM seats WHERE user_id = ?)"
    night = WiredNight(discord, 2)
    await night.open(starts="in 3 hours")
    for player in night.players:
        await night.join(player)
    await discord.clock.advance(60)
    waiting = [message.text for message in discord.messages(night.channel)]
    discord.clock.set_wrong(DAY)
    await discord.clock.advance(420)
    assert await daily_cards(bob) == todays
    await bot.restart()
    await discord.clock.advance(420)
    assert games(bot.database, secret_kept, ann.user.id)
    assert [message.text for message in discord.messages(night.channel)] == waiting
    assert not discord.threads(night.channel)
    discord.clock.set_wrong(0)
    assert await daily_cards(cat) == todays
    assert re.search(r"clock is \+8640\d s from Discord", bot.log)


async def test_a_table_catches_up_after_a_spell_of_every_trouble_at_once(discord, bot):
    ann = await channel_game(discord)
    hand = await ann.ready_to_throw()
    weather = Weather(discord, bot, Random(1), [ann.channel], [ann.user])
    await weather.begin("hidden_channel")
    await ann.tap(hand)
    for kind in KINDS:
        await weather.begin(kind)
        await discord.clock.advance(5)
    await weather.clear()
    await caught_up(bot, ann, within=120)
