from datetime import datetime
from zoneinfo import ZoneInfo

import pytest

from bot.features.events.when.weekly import next_week

ZONE = "America/Los_Angeles"


def at(text, zone=ZONE):
    return datetime.fromisoformat(text).replace(tzinfo=ZoneInfo(zone)).timestamp()


@pytest.mark.parametrize("zone", [ZONE, "Europe/London", "Australia/Lord_Howe"])
def test_a_weekly_night_keeps_its_local_time_all_year(zone):
    start = at("2027-01-05 19:30", zone)
    for _ in range(53):
        start = next_week(start, "19:30", zone, start + 3600)
        assert f"{datetime.fromtimestamp(start, ZoneInfo(zone)):%a %H:%M}" == "Tue 19:30"
    assert start == at("2028-01-11 19:30", zone)


def test_a_time_that_the_clocks_skip_moves_once_and_missed_weeks_are_passed_over():
    skipped = next_week(at("2027-03-07 02:30"), "02:30", ZONE, 0)
    assert skipped == at("2027-03-14 03:30")
    assert next_week(skipped, "02:30", ZONE, at("2027-03-30 12:00")) == at("2027-04-04 02:30")
