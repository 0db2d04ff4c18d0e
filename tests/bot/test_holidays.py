"""Which clocks a holiday stops, and how many days of it a person has."""

import pytest

from bot.runtime.clock import DAY, HOUR
from tests.bot.club import said


@pytest.mark.parametrize(("clock", "stopped"), [(HOUR, False), (8 * HOUR, True)])
async def test_eight_hours_is_the_shortest_clock_that_a_holiday_stops(club, clock, stopped):
    await club.challenge(clock=clock)
    await club.move(club.ann)
    await club.slash(club.bob, "crib holiday", days=2)
    await club.wait(HOUR / 2)
    assert ("holiday" in club.table().content) == stopped
    await club.wait(DAY)
    assert ("ran out" in str([m.content for m in club.public()])) != stopped


async def test_each_day_of_holiday_comes_back_a_year_after_it_was_taken(club):
    async def days_left():
        return said(await club.slash(club.ann, "crib holiday", days=0))

    await club.slash(club.ann, "crib holiday", days=14)
    await club.wait(365 * DAY - HOUR)
    assert "16 days of holiday left" in await days_left()
    await club.wait(5 * DAY + HOUR)
    assert "21 days of holiday left" in await days_left()
    await club.wait(9 * DAY)
    assert "30 days of holiday left" in await days_left()


async def test_a_holiday_that_cannot_be_saved_is_not_taken(club):
    await club.challenge(clock=DAY)
    await club.move(club.ann)
    await club.inside(club.core.db.write("PRAGMA query_only = ON"))
    assert "Nothing has changed" in said(await club.slash(club.bob, "crib holiday", days=5))
    await club.inside(club.core.db.write("PRAGMA query_only = OFF"))
    await club.wait(HOUR)
    assert "holiday" not in club.table().content
    assert "30 days of holiday left" in said(await club.slash(club.bob, "crib holiday", days=0))
