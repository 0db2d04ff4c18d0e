import json

import pytest

from bot.features.standings.ledger import corrections
from bot.games.table import Closure
from bot.runtime.clock import DAY
from engine.cards import codes
from tests.bot.club import CARD, cards_on, controls, labels, said, visible


async def beat(club, winner, loser):
    await club.challenge(winner, loser)
    await club.resign(loser)


async def board(club, who=None, **options):
    message = (await club.slash(who or club.ann, "crib leaderboard", **options)).response
    return visible(message.content + "\n" + message.attachments[0].description)


async def exported(club, who):
    menu = await club.slash(who, "crib privacy")
    answer = await club.tap(who, menu.response, "Export")
    return (await answer.response.attachments[0].read()).decode()


async def forget(club, who):
    menu = (await club.slash(who, "crib privacy")).response
    confirm = (await club.tap(who, menu, "Delete my data")).response
    assert "deleted" in said(await club.tap(who, confirm, "Delete everything"))


async def test_boards_by_period_level_and_server(club):
    await club.slash(club.cat, "cribbage", level="smart")
    await club.resign(club.cat)
    assert "Against Smart Nova" in await board(club)
    await beat(club, club.ann, club.bob)
    await club.wait(8 * DAY)
    await beat(club, club.bob, club.dan)
    text = await board(club, club.bob)
    assert "1. Ann: Pts 2, W–L 1–0, Skunks 0, Spread +10, Rating 1579?" in text
    assert "Bob is **#2** of 3" in text and "Cat" not in text
    assert "Ann" in await board(club, period="month")
    assert "Ann" not in await board(club, period="week")
    elsewhere = club.env.create_guild()
    visitor = elsewhere.add_member(club.ann.user)
    assert "Nobody yet" in await board(club, visitor, where=elsewhere.create_text_channel("x"))


async def test_every_control_on_the_board_works_and_others_get_their_own_copy(club):
    await beat(club, club.ann, club.bob)
    await club.slash(club.ann, "crib leaderboard")
    for label in ("This week", "By rating", "By points", "All time"):
        await club.tap(club.ann, club.public()[-1], label)
    assert "Bob is **#2**" in said(await club.tap(club.bob, club.public()[-1], "This month"))
    for option in controls(club.public()[-1])[-1].options:
        await club.ann.select(club.public()[-1], [option.value])
        assert option.label in club.public()[-1].content


async def test_stats_history_void_and_seasons(club):
    await club.challenge()
    table = await club.skip_until(levels=("master", "casual"))
    await beat(club, club.ann, club.bob)
    stats = visible((await club.slash(club.bob, "crib stats", player=club.ann)).response.content)
    spread = table.view.outcome.margin + 10
    assert f"**People** 2–0 (+{spread}) · won the last 2" in stats
    assert f"Bob: 2–0 (+{spread})" in stats
    assert all(part in stats for part in ("As dealer** hand", "crib", "As pone", "Best hand"))
    history = (await club.slash(club.bob, "crib history")).response
    assert "Game 2: lost by 10, playing Ann" in visible(history.content)
    record = await club.bob.select(history, ["1"])
    assert json.loads(await record.response.attachments[0].read())["players"] == ["Ann", "Bob"]

    assert len(await club.mod.autocomplete(club.channel, "crib-admin void", "game", "ann")) == 2
    await club.slash(club.mod, "crib-admin void", game="1")
    assert "already void" in said(await club.slash(club.mod, "crib-admin void", game="1"))
    assert "Ann: Pts 2, W–L 1–0" in await board(club)
    confirm = (await club.slash(club.mod, "crib-admin season")).response
    await club.tap(club.mod, confirm, "Start season 2")
    assert "Season 2 · 0 players" in await board(club)
    assert "Ann: Pts 2" in await board(club, period="all")


async def test_moderators_reach_only_their_own_server(club):
    await beat(club, club.ann, club.bob)
    await club.challenge()
    owner = club.env.create_user("Owner")
    elsewhere = club.env.create_guild(owner=owner)
    there, boss = elsewhere.create_text_channel("x"), elsewhere.add_member(owner)
    assert "not open" in said(await club.slash(boss, "crib-admin end", where=there, game="2"))
    assert "no result" in said(await club.slash(boss, "crib-admin void", where=there, game="1"))
    assert "not played" in said(await club.slash(boss, "crib history", where=there, game="1"))
    await club.slash(club.mod, "crib-admin end")
    assert "A moderator ended" in club.table().content


async def test_the_daily_match_is_the_same_for_all_and_secret_until_midnight(club):
    for who in (club.ann, club.bob, club.cat):
        await club.slash(who, "crib daily")
    assert club.public() == []
    assert cards_on(club.hand(club.ann)) == cards_on(club.hand(club.bob))
    assert "Hint" not in labels(club.hand(club.ann))
    assert "no hints" in said(await club.slash(club.ann, "crib hint"))
    for who in (club.ann, club.bob):
        club.rng.seed(5)
        for _ in range(3):
            await club.move(who)
    assert (await club.stored(1)).game.state == (await club.stored(2)).game.state
    cats = await club.skip_until()
    await club.resign(club.ann)

    assert "after midnight" in said(await club.slash(club.cat, "crib history", game="3"))
    assert "not played by you" in said(await club.slash(club.bob, "crib review", game="3"))
    data = await exported(club, club.cat)
    assert cats.game.secret not in data and not CARD.search(data)
    assert not CARD.search((await club.slash(club.cat, "crib stats")).response.content)
    result = await club.slash(club.cat, "crib daily")
    assert cats.game.secret not in said(result)
    share = (await club.tap(club.cat, result.response, "Share")).response
    assert not share.ephemeral and not CARD.search(share.content) and not share.attachments
    pegged = (await club.stored(1)).view.scores[0]
    assert f"2. Ann: Spread −{121 - pegged}" in await board(club, board="daily")

    await club.wait(DAY + 1)
    assert (await club.stored(2)).closure is Closure.TIME_UP
    assert cats.game.secret in said(await club.slash(club.cat, "crib history", game="3"))
    await club.slash(club.cat, "crib daily")
    assert (await club.skip_until()).game.secret != cats.game.secret
    assert "streak 2 days" in (await club.slash(club.cat, "crib stats")).response.content


async def test_one_daily_try_across_servers_and_deletions(club):
    await club.slash(club.ann, "crib daily")
    await club.move(club.ann)
    assert (await club.ann.user.slash("crib daily")).acknowledged
    assert (await club.stored()).id == 1
    await forget(club, club.ann)
    assert "had today's try" in said(await club.slash(club.ann, "crib daily"))


async def test_an_export_has_only_the_seats_view_of_a_live_game(club):
    await beat(club, club.ann, club.bob)
    await club.challenge()
    game = (await club.stored()).game
    finished, live = json.loads(await exported(club, club.ann))["games"]
    assert finished["record"]["format"] == "cribbage-game/1"
    assert CARD.findall(json.dumps(live)) == codes(game.seat_view(0).hand)
    assert game.secret not in json.dumps(live)


async def test_deletion_leaves_a_pseudonym_and_the_opponents_record(club):
    zebedee = club.member("Zebedee")
    await club.slash(zebedee, "crib settings", pings=False)
    await beat(club, zebedee, club.bob)
    await club.challenge(club.bob, zebedee, games=3)
    await club.slash(club.cat, "cribbage", opponent=zebedee)
    await forget(club, zebedee)
    stats = visible((await club.slash(club.bob, "crib stats")).response.content)
    assert "**People** 1–1" in stats and stats.count("> Player ") == 1
    assert "1 player" in await board(club)
    assert "deleted their data" in said(
        await club.tap(club.bob, club.with_button("Rematch"), "Rematch")
    )
    assert corrections(club.database, club.guild.id) == {}
    stored = b"".join(file.read_bytes() for file in club.database.parent.iterdir())
    assert b"Zebedee" not in stored and zebedee.id.to_bytes(8, "big") not in stored
    assert club.bob.id.to_bytes(8, "big") in stored


@pytest.mark.parametrize("name", ["@everyone **x** <@1>", "https://a.co 🎲 مرحبا\u202e"])
async def test_names_stay_plain_text_and_ping_nobody(club, name):
    await beat(club, club.member(name), club.bob)
    await club.slash(club.bob, "crib leaderboard")
    await club.slash(club.bob, "crib stats")
    for message in club.public():
        assert not message.mention_everyone
        assert not any(
            raw in message.content for raw in ("@everyone", "**x", "<@1", "://", "\u202e")
        )
    for call in club.env.http_requests:
        body = call.json if isinstance(call.json, dict) else {}
        if "content" in (body := body.get("data") or body):
            assert body["allowed_mentions"]["parse"] == []
