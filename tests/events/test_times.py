from datetime import datetime, timedelta
from zoneinfo import ZoneInfo

import pytest

from bot.errors import UserError
from bot.features.events.times import next_week, read_start, read_zone, zones_like

ZONE = "America/Los_Angeles"


def at(text, zone=ZONE):
    return datetime.fromisoformat(text).replace(tzinfo=ZoneInfo(zone)).timestamp()


TUESDAY = at("2027-03-09 15:07")


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        *[
            (t, "03-09 19:00")
            for t in ("7pm", " 7 P.M. ", "7p", "19:00", "today at 7pm", "Tue 7pm")
        ],
        *[(t, "03-09 19:30") for t in ("Tue 19:30", "7:30", "7.30pm", "19h30", "tonight 7:30")],
        ("9am", "03-10 09:00"),
        ("07:30", "03-10 07:30"),
        ("7:30am", "03-10 07:30"),
        ("noon", "03-10 12:00"),
        ("midnight", "03-10 00:00"),
        ("tonight at midnight", "03-10 00:00"),
        ("tomorrow 7pm", "03-10 19:00"),
        ("Thurs 7:30 pm", "03-11 19:30"),
        ("weds @ 7pm", "03-10 19:00"),
        ("Sunday 7pm", "03-14 19:00"),
        ("Tue 9am", "03-16 09:00"),
        ("next Tuesday 7pm", "03-16 19:00"),
        ("Tue 23 March 7pm", "03-23 19:00"),
        ("April 2nd, 7pm", "04-02 19:00"),
        ("2027-04-05 19:00", "04-05 19:00"),
        ("10pm EST", "03-09 19:00"),
        ("in 20 minutes", "03-09 15:27"),
        ("in an hour", "03-09 16:07"),
        ("1h30m", "03-09 16:37"),
        ("in 1.25 hours", "03-09 16:22"),
        ("now", "03-09 15:07"),
        (f"<t:{int(TUESDAY) + 60}:F>", "03-09 15:08"),
    ],
)
def test_a_start_is_read_as_people_mean_it(typed, meant):
    assert read_start(typed, ZONE, TUESDAY) == at(f"2027-{meant}")


@pytest.mark.parametrize("zone", [ZONE, "Pacific/Auckland"])
def test_the_next_morning_and_the_next_friday_are_right_across_months_and_years(zone):
    for days in range(70):
        day = datetime(2026, 12, 25) + timedelta(days)
        now = at(f"{day:%F} 20:00", zone)
        assert read_start("9am", zone, now) == at(f"{day + timedelta(1):%F} 09:00", zone)
        friday = day + timedelta(7 - days % 7)
        assert read_start("Fri 7pm", zone, now) == at(f"{friday:%F} 19:00", zone)


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        *[(t, "needs a time of day") for t in ("7", "Tue", "tomorrow at 7", "soon", "")],
        ("25:00", "could not read"),
        ("today 9am", "has passed"),
        ("yesterday 7pm", "has passed"),
        ("5/4 7pm", "Name the month"),
        ("1 Dec 7pm", "90 days"),
        ("7pm " * 500, "too long"),
    ],
)
def test_a_start_that_cannot_be_trusted_is_refused_with_its_cause(typed, cause):
    with pytest.raises(UserError, match=cause):
        read_start(typed, ZONE, TUESDAY)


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


def test_a_zone_is_found_by_its_city():
    assert read_zone(" new york") == read_zone("america/New_York") == "America/New_York"
    assert zones_like("lond")[0] == "Europe/London"
    with pytest.raises(UserError, match="pick from the list"):
        read_zone("../etc/passwd")
