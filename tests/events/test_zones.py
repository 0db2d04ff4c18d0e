import zoneinfo
from datetime import UTC, datetime, timedelta
from importlib.resources import files

import pytest

from bot.errors import UserError
from bot.features.events.when import zones
from bot.features.events.when.zones import read_zone, rules, zone_offers

NOW = datetime(2026, 1, 6, 23, 0, tzinfo=UTC).timestamp()
FOUND = {
    "America/Los_Angeles": "Seattle|PST|Pacific|pacific time|Portland, Oregon|California",
    "America/New_York": "Boston|EST|Eastern Standard Time| new york|america/New_York|Maine",
    "America/Chicago": "Dallas|Central",
    "America/Edmonton": "Calgary",
    "America/Vancouver": "Vancouver",
    "America/Toronto": "London, Canada|Ontario",
    "America/Sao_Paulo": "sao paulo",
    "America/St_Johns": "Saint Johns",
    "Europe/London": "Manchester|UK|London|United Kingdom",
    "Europe/Amsterdam": "Netherlands",
    "Asia/Kolkata": "Mumbai|India",
    "Asia/Tokyo": "Japan",
    "UTC": "UTC",
}


@pytest.mark.parametrize("zone", FOUND)
def test_a_zone_is_found_from_a_city_a_country_or_a_name(zone):
    for typed in FOUND[zone].split("|"):
        label, first = zone_offers(typed, NOW)[0]
        assert (first, read_zone(typed, NOW), read_zone(label, NOW)) == (zone,) * 3, typed


def test_each_suggestion_shows_the_time_there():
    assert zone_offers("manch", NOW)[:2] == [
        ("Manchester, United Kingdom · Tue 11:00 pm", "Europe/London"),
        ("Manchester, New Hampshire · Tue 6:00 pm", "America/New_York"),
    ]


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("Hamilton", "Hamilton, Canada or Hamilton, New Zealand"),
        ("Jamaica", "Kingston, Jamaica or Jamaica, New York"),
        ("Washington", "Seattle, Washington or Washington, District of Columbia"),
        ("Australia", "clocks differ"),
        ("Sea", "don't know"),
        ("../etc/passwd", "don't know"),
    ],
)
def test_an_unclear_zone_is_refused(typed, cause):
    with pytest.raises(UserError, match=cause):
        read_zone(typed, NOW)


def test_every_zone_in_the_tables_is_read_back_from_its_name():
    for zone in {each.zone for each in (*zones._cities(), *zones._nicknames())}:
        assert rules(read_zone(zone, NOW)).key == zone


@pytest.mark.parametrize(("version", "hours"), [("2025b", -7), ("2099a", -8)])
def test_the_hosts_zone_files_are_used_only_if_they_are_newer(
    version, hours, tmp_path, monkeypatch
):
    """Vancouver kept Los Angeles's winter time until 2026."""
    (tmp_path / "America").mkdir()
    as_it_was = (files("tzdata") / "zoneinfo/America/Los_Angeles").read_bytes()
    (tmp_path / "America/Vancouver").write_bytes(as_it_was)
    (tmp_path / "tzdata.zi").write_text(f"# version {version}\n")
    monkeypatch.setattr(zoneinfo, "TZPATH", (str(tmp_path),))
    vancouver = rules.__wrapped__("America/Vancouver")
    assert vancouver.utcoffset(datetime(2027, 1, 5)) == timedelta(hours=hours)
