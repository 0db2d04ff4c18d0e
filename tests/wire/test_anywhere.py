"""Games in chats that the bot is not in. The wire fails any test that calls such a channel."""

import sqlite3
from contextlib import closing

import pytest

from tests.wire.player import has_a_move
from tests.wire.reading import (
    cards_in,
    game_of,
    is_hand,
    is_lobby,
    is_notice,
    is_result,
    is_table,
    parts,
    shows,
)
from tests.wire.steps import game, on_one_bot
from tests.wire.stored import query
from tests.wire.visits import DAY, TOKENS_END, deal, friends, shared, watch_for_leaks, whole_game

pytestmark = on_one_bot("anywhere")


async def test_a_whole_game_lives_on_taps_alone_through_days_and_a_kill(discord, bot):
    ann, bob = players = friends(discord)
    await whole_game(bot, players, slow_turns=4)
    await bob.act(bob.newest(is_result), "rematch").reply()
    await ann.act(ann.newest(is_lobby), "join").reply()
    await discord.until(lambda: has_a_move(ann.hand) and has_a_move(bob.hand))


async def test_in_a_server_without_the_bot_onlookers_may_replay_and_there_is_no_board(discord):
    ann, bob, cat = friends(discord, "server")
    await deal(ann, bob)
    await ann.throw()
    await ann.resign()
    result = await cat.wait_for(is_result)
    assert (await cat.act(result, "replay").reply()).attachments
    assert "[add me]" in (await ann.slash("crib leaderboard").reply()).text
    stranger = friends(discord)[0]
    assert (
        "not played by you"
        in (await stranger.slash("crib review", game=str(game_of(result))).reply()).text
    )


async def test_a_tap_on_a_resting_table_brings_it_up_to_date_even_an_onlookers(discord, bot):
    ann, bob, cat = friends(discord, "group")
    await deal(ann, bob, clock=DAY)
    table = ann.table
    await discord.clock.advance(TOKENS_END)
    assert not discord.latest(table).attachments
    await ann.throw()
    await bob.throw()
    cat.act(discord.latest(table), "hand")
    await discord.until(lambda: shows(discord.latest(table), game(bot, ann)))
    await discord.clock.advance(TOKENS_END)
    await ann.slash("crib table").reply()
    assert shows(ann.table, game(bot, ann)) and not cat.hand


async def test_someone_who_was_warned_in_the_chat_loses_on_time(discord, bot):
    ann, bob = friends(discord)
    await deal(ann, bob, clock=180)
    await ann.throw()
    claim = await discord.clock.until(lambda: ann.find("Claim the win"), within=600)
    assert any(bob.user.id in message.pings for message in shared(ann))
    await ann.press(claim, "Claim the win").answer()
    assert "on time" in (await ann.wait_for(is_result)).text


async def test_someone_who_cannot_be_warned_does_not_lose_on_time_and_the_game_lapses(discord, bot):
    (ann, bob), (cat, dan) = pairs = friends(discord), friends(discord)
    for pair in pairs:
        await deal(*pair, clock=3600)
        await pair[0].throw()
    late = await friends(discord)[0].slash("cribbage", clock=180).reply()
    await discord.clock.advance(5400)
    await discord.press(ann.user, ann.hand, custom_id=f"crib:flag:{game(bot, ann).id}").reply()
    await discord.clock.settle()
    # Her tap is the first chance to warn him, and he then has a fair time to answer.
    warning = bob.newest(is_notice)
    assert game(bot, ann).status == "live" and "runs out" in warning.text

    # A challenge that expired unseen says so when it is tapped.
    await discord.press(late.channel.friends[1], late, "Accept").reply()
    assert discord.latest(late).enabled == ["Send again"]

    await bot.kill()
    a_month_ago = "json_set(facts, '$.asked_at', json_extract(facts, '$.asked_at') - 31 * 86400)"
    with closing(sqlite3.connect(bot.database)) as db, db:
        sql = f"UPDATE games SET due_at = 0, facts = {a_month_ago} WHERE id = ?"
        db.execute(sql, [game(bot, cat).id])
    await bot.start()
    await discord.clock.until(lambda: game(bot, cat).closure == "lapsed", within=120)
    assert "lapsed" in (await dan.act(dan.newest(is_notice), "hand").reply()).text


async def test_the_friend_has_a_button_for_everything(discord, bot):
    ann, bob = friends(discord)
    await deal(ann, bob)

    async def tap(message, label):
        tapped = bob.press(message, label)
        await tapped.answer()
        await discord.clock.settle()
        return [each for each in tapped.writes if each.only_for is bob.user][-1]

    more = await tap(bob.table, "More")
    assert "integration_type=1" in more.button("Add the app")["url"]
    assert is_hand(await tap(more, "My hand"))
    assert "fifteen" in (await tap(more, "How to play")).text.lower()
    assert "Tips: off" in (await tap(await tap(more, "Settings"), "Tips")).text
    more = await tap(bob.hand, "More")
    await tap(await tap(more, "Resign"), "Resign")
    assert game(bot, bob).status == "over"
    result = bob.newest(is_result)
    assert {"Rematch", "Review", "More"} <= set(result.enabled)
    more = await tap(result, "More")
    assert "Ann" in (await tap(more, "My stats")).alt
    data = await tap(more, "My data")
    assert (await tap(data, "Export")).attachments
    await tap(await tap(data, "Delete"), "Delete")
    assert not query(bot.database, "SELECT 1 FROM seats WHERE user_id = ?", bob.user.id)


async def test_every_button_tapped_by_everyone_shows_no_hidden_card_to_the_chat(discord, bot):
    ann, bob, _ = people = friends(discord, "group")
    posted, tapped = [], set()
    discord.watchers.append(posted.append)
    check_leaks = watch_for_leaks(bot, discord)
    await deal(ann, bob, friendly=True)
    await ann.throw()
    await bob.throw()
    ends_it = ("resign", "forget")
    while untapped := [
        (kind, person, message, control)
        for message in posted
        for control in message.controls
        for person in people
        if control["type"] == 2 and "custom_id" in control
        if message.only_for in (None, person.user) and message.channel is ann.channel
        if discord.latest(message)
        if (kind := (person, parts(control)[0], len(parts(control)))) not in tapped
    ]:
        kind, person, message, control = min(untapped, key=lambda each: each[0][1] in ends_it)
        tapped.add(kind)
        await discord.press(person.user, message, custom_id=control["custom_id"]).answer()
        await discord.clock.advance(1)
        check_leaks()
    assert len(tapped) > 50
    assert not any(has_a_move(message) for message in posted if message in shared(ann))


async def test_no_card_is_sent_if_discord_makes_a_private_message_public(discord, bot, monkeypatch):
    ann, bob = friends(discord)
    posted = []
    discord.watchers.append(posted.append)
    monkeypatch.setattr(discord, "ignores_ephemeral", True)
    await deal(ann, bob)
    await ann.slash("crib hand").answer()
    await bob.act(bob.table, "hand").answer()
    await discord.clock.advance(5)
    assert shared(ann) == [ann.table]
    assert not any(cards_in(" ".join([m.text, *m.enabled])) for m in posted if not is_table(m))


async def test_a_challenge_that_only_its_maker_could_see_is_withdrawn_and_explained(discord, bot):
    ann, *_ = friends(discord, "server")
    discord.permit(ann.channel, ann.channel.guild, use_external_apps=False)
    ann.slash("cribbage")
    await discord.clock.advance(5)
    (said,) = discord.messages(ann.channel, ann.user)
    assert "Use External Apps" in said.text and game(bot, ann).status == "closed"
    ann.slash("cribbage", level="casual")
    assert has_a_move(await ann.wait_for(is_hand))


async def test_a_call_that_discord_hides_is_taken_back_and_the_mover_is_told(discord, monkeypatch):
    ann, bob = friends(discord)
    monkeypatch.setattr(discord, "visits_hide_follow_ups", True)
    challenge = await ann.slash("cribbage", clock=DAY).reply()
    await discord.clock.advance(TOKENS_END)
    await bob.act(challenge, "join").reply()
    await discord.clock.settle()
    assert not bob.newest(is_notice) and "could not call" in bob.hand.text
    ann.act(ann.table, "hand")
    assert has_a_move(await ann.wait_for(is_hand))


@pytest.mark.parametrize("who", ["installer", "friend"])
async def test_someone_who_chose_dms_is_called_there_if_that_works_and_else_in_the_chat(
    discord, bot, who
):
    ann, bob = friends(discord)
    away, mover = (ann, bob) if who == "installer" else (bob, ann)
    await deal(ann, bob, clock=DAY)
    more = away.act(away.hand, "more")
    await discord.until(lambda: more.writes and more.writes[-1].controls)
    await discord.press(away.user, more.writes[-1], custom_id="crib:setting:dm:1").reply()
    await discord.clock.advance(TOKENS_END)
    await mover.throw()
    await discord.clock.settle()
    called_in_chat = any(away.user.id in message.pings for message in shared(ann))
    assert (has_a_move(away.dm_hand), called_in_chat) == (who == "installer", who == "friend")


async def test_the_apps_menu_challenges_a_person_in_a_server_or_a_dm(discord, bot):
    ann, bob = friends(discord)
    for channel in (ann.channel, discord.channel()):
        challenge = await discord.use_menu(ann.user, channel, "Play cribbage", bob.user).reply()
        assert is_lobby(challenge) and challenge.pings == (bob.user.id,)
        await discord.press(bob.user, challenge, "Decline").reply()
        await discord.clock.advance(TOKENS_END)
        assert discord.messages(channel)[-1].pings == (ann.user.id,)


async def test_only_players_commands_go_anywhere_and_only_if_user_install_is_on(discord, bot):
    def anywhere():
        found = [c for c in discord.commands if 1 in c["integration_types"] or 2 in c["contexts"]]
        assert all((c["integration_types"], c["contexts"]) == ([0, 1], [0, 1, 2]) for c in found)
        return {command["name"] for command in found}

    assert anywhere() == {"cribbage", "crib", "Play cribbage"}
    link = f"client_id={discord.bot.id}&scope=applications.commands&integration_type=1"
    printed, discord.user_install = bot.log.count(link), False
    try:
        await bot.restart()
        assert printed and bot.log.count(link) == printed and not anywhere()
    finally:
        discord.user_install = True
        await bot.restart()
