"""An event in a restored backup may have been played already, so it waits for its organiser."""

import pytest

from bot.runtime.clock import DAY, HOUR, MINUTE
from tests.bot.club import said
from tests.bot.test_restoring import back_up, by_hand, restore


async def go_on(evening, back=2):
    club = evening.club
    asked = await club.tap(evening.host, club.with_button("Go on"), "Go on")
    await club.tap(evening.host, asked.response, "Go on")
    for who in evening.players[:back]:
        await club.tap(who, club.with_button("I'm back"), "I'm back")
    await club.wait(5)


@pytest.mark.parametrize("kind", ["night", "cup"])
async def test_an_event_in_play_waits_and_then_deals_other_cards(evening, kind):
    club = evening.club
    await evening.start(kind, 2, games=1)
    await club.wait(5)
    (known,), backup = await evening.live(), back_up(club.database)
    await evening.play_out()

    await restore(club, by_hand, backup)
    await club.wait(2 * HOUR)
    assert await evening.live() == [] and await evening.game_count() == 1
    assert evening.pinged("restored from a backup") == [{evening.host.id}]
    assert not await club.core.db.read.value("SELECT count(*) FROM results")
    await go_on(evening)
    (fresh,) = await evening.live()
    assert fresh.game.secret != known.game.secret and fresh.id > known.id + 1000
    assert fresh.origin.rated


async def test_a_league_neither_deals_nor_closes_until_its_organiser_says(evening):
    club = evening.club
    await evening.start("league", 3, closes="in 4 weeks")
    known, backup = await evening.live(), back_up(club.database)
    await restore(club, by_hand, backup)
    await club.wait(31 * DAY)
    assert await evening.live() == [] and (await evening.event()).is_open
    assert evening.pinged("restored from a backup") == [{evening.host.id}]
    await go_on(evening, back=0)
    fresh = await evening.live()
    assert len(fresh) == len(known) == 3 and all(each.origin.rated for each in fresh)
    assert not {each.game.secret for each in fresh} & {each.game.secret for each in known}


async def test_a_night_does_not_start_at_its_time(evening):
    """It may have been started early, or cancelled."""
    club = evening.club
    await evening.command("timezone", zone="UTC")
    await evening.open("night", 2, games=1, starts="in 10 minutes")
    backup = back_up(club.database)
    await restore(club, by_hand, backup)
    await club.wait(20 * MINUTE)
    assert await evening.game_count() == 0
    assert evening.pinged("restored from a backup") == [{evening.host.id}]
    await club.wait(HOUR)
    asked = await club.tap(evening.host, club.with_button("Go on"), "Go on")
    assert "as soon as its players have checked in" in said(asked)
    await club.tap(evening.host, asked.response, "Go on")
    assert evening.pinged("Check in") == [{club.ann.id, club.bob.id}]
