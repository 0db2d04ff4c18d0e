"""Time zones: their rules, and finding one from a city, a country or a name such as "Pacific"."""

import re
import unicodedata
import zoneinfo
from collections.abc import Iterable
from datetime import datetime, timedelta
from functools import cache
from importlib.resources import files
from pathlib import Path
from typing import NamedTuple
from zoneinfo import ZoneInfo

import tzdata

from bot.errors import UserError
from bot.runtime.clock import DAY

# What people call each zone. They say "EST" in July too, and mean the time on New York's clocks.
# A name under two zones is asked about whenever their clocks differ.
_NICKNAMES = {
    "America/New_York": "Eastern, ET, EST, EDT, East Coast, New York, NYC",
    "America/Chicago": "Central, CT, CST, CDT",
    "America/Denver": "Mountain, MT, MST, MDT",
    "America/Phoenix": "MST",
    "America/Los_Angeles": "Pacific, PT, PST, PDT, West Coast, LA",
    "America/Anchorage": "Alaska, AKST, AKDT",
    "Pacific/Honolulu": "Hawaii, HST",
    "America/Halifax": "Atlantic, AST, ADT",
    "America/St_Johns": "Newfoundland, NST, NDT",
    "America/Bogota": "COT",
    "America/Lima": "PET",
    "America/Caracas": "VET",
    "America/Santiago": "CLT, CLST",
    "America/Montevideo": "UYT",
    "America/Sao_Paulo": "BRT",
    "America/Argentina/Buenos_Aires": "ART",
    "UTC": "UTC, UT, GMT, Z, Zulu",
    "Europe/London": "UK, GMT, BST, British, Britain, England, Scotland, Wales",
    "Europe/Dublin": "Irish",
    "Europe/Lisbon": "WET, WEST, Western European",
    "Europe/Berlin": "CET, CEST, Central European, MEZ, MESZ",
    "Europe/Athens": "EET, EEST, Eastern European",
    "Europe/Moscow": "MSK",
    "Europe/Istanbul": "TRT",
    "Africa/Lagos": "WAT",
    "Africa/Maputo": "CAT",
    "Africa/Nairobi": "EAT",
    "Africa/Johannesburg": "SAST",
    "Asia/Jerusalem": "IDT",
    "Asia/Tehran": "IRST",
    "Asia/Dubai": "GST",
    "Asia/Karachi": "PKT",
    "Asia/Kolkata": "IST, India, Bombay, Bangalore",
    "Asia/Kathmandu": "NPT",
    "Asia/Yangon": "MMT",
    "Asia/Bangkok": "ICT",
    "Asia/Jakarta": "WIB",
    "Asia/Makassar": "WITA",
    "Asia/Singapore": "SGT",
    "Asia/Kuala_Lumpur": "MYT",
    "Asia/Hong_Kong": "HKT",
    "Asia/Manila": "PHT",
    "Asia/Seoul": "KST",
    "Asia/Tokyo": "JST",
    "Australia/Perth": "AWST",
    "Australia/Adelaide": "ACST, ACDT",
    "Australia/Darwin": "ACST",
    "Australia/Sydney": "AET, AEST, AEDT",
    "Australia/Brisbane": "AEST, Queensland",
    "Pacific/Guam": "ChST",
    "Pacific/Auckland": "NZ, NZT, NZST, NZDT",
}
# Places that the table of cities lacks, or has under another spelling.
_OTHER_PLACES = {
    "America/New_York": "Maine, Vermont, Delaware, West Virginia, Washington DC",
    "America/Denver": "Wyoming",
    "America/Vancouver": "British Columbia",
    "America/Edmonton": "Alberta",
    "America/Regina": "Saskatchewan",
    "America/Winnipeg": "Manitoba",
    "America/Toronto": "Ontario, Quebec City",
    "America/Halifax": "Nova Scotia, New Brunswick, Prince Edward Island",
    "Europe/London": "Northern Ireland",
    "Europe/Amsterdam": "Holland",
    "Europe/Berlin": "Cologne, Frankfurt, Hanover, München",
    "Europe/Madrid": "Seville",
    "Asia/Riyadh": "Mecca",
    "Australia/Sydney": "New South Wales",
}
_TRIMMINGS = re.compile(r"( (standard|daylight|summer))?( time)?( zone)?$")
_TIME_THERE = re.compile(r" · .*")
# A name that several cities share means the largest, if its zone is named after it or it has this
# many times the people of the next.
_DWARFS = 5
_METROPOLIS = 1000  # thousands of people


class Locality(NamedTuple):
    """A city, or a name for a time zone."""

    key: str  # its name as it is searched for
    name: str
    zone: str
    areas: tuple[str, ...] = ()  # a city's US state, if any, and its country
    thousands: int = 0

    @property
    def label(self) -> str:
        if self.areas:
            return f"{self.name}, {self.areas[0]}"
        return self.name if _key(self.zone) == self.key else f"{self.name} ({self.zone})"


@cache
def rules(zone: str) -> ZoneInfo:
    """From the host's zone files only if they are newer than the `tzdata` package's.

    Left to itself, `ZoneInfo` prefers the host's however old they are.
    """
    folders = [Path(folder) for folder in zoneinfo.TZPATH]
    newer = [f / zone for f in folders if _version(f) > tzdata.IANA_VERSION and (f / zone).exists()]
    with (newer[0] if newer else files("tzdata") / "zoneinfo" / zone).open("rb") as file:
        return ZoneInfo.from_file(file, zone)


def _version(folder: Path) -> str:
    """Such as "2025b", from the index's first line."""
    index = folder / "tzdata.zi"
    found = re.match(rb"# version (\d{4}[a-z])", index.read_bytes() if index.exists() else b"")
    return found[1].decode() if found else ""


def clock_face(moment: datetime) -> str:
    """`7:30 pm`"""
    return f"{moment.hour % 12 or 12}:{moment:%M} {'am' if moment.hour < 12 else 'pm'}"


def zone_offers(typed: str, now: float) -> list[tuple[str, str]]:
    """The best 25 matches, each with the time there now, and its zone."""
    wanted = _wanted(typed)
    starting = [each for each in _localities() if each.key.startswith(wanted)]
    if not wanted:
        starting = _one_a_zone(starting)
    in_area = _one_a_zone(_in_areas(wanted, whole=False))
    within = [each for each in _localities() if f" {wanted}" in each.key]
    found = {each.label: each.zone for each in (*_called(wanted), *starting, *in_area, *within)}
    offers = []
    for label, zone in list(found.items())[:25]:
        there = datetime.fromtimestamp(now, rules(zone))
        offers.append((f"{label.replace('_', ' ')} · {there:%a} {clock_face(there)}", zone))
    return offers


def read_zone(typed: str, now: float) -> str:
    """The zone that was picked from the offers, or the only one that the words can mean."""
    found = _called(_wanted(typed))
    if not found:
        raise UserError(
            "I don't know that time zone. Type a big city near you, and pick from the list."
        )
    best = found[0]
    rivals = [each for each in found if _offsets(each.zone, now) != _offsets(best.zone, now)]
    dwarfs = all(each.thousands * _DWARFS < best.thousands for each in rivals)
    stands_out = dwarfs or _key(best.zone).endswith(f" {best.key}")
    if rivals and not (stands_out and best.key == _wanted(typed)):
        raise UserError(
            f"That could be {best.label} or {rivals[0].label}, whose clocks differ."
            " Type your nearest big city, and pick from the list."
        )
    return best.zone


def zones_named(words: str) -> list[str]:
    """What words beside a time could mean, as in "8pm Eastern" or "8pm London time".

    Smaller cities are left out, as too many are also ordinary words.
    """
    wanted = _TRIMMINGS.sub("", _key(words))
    named = [each for each in _localities() if each.key == wanted]
    sure = (each for each in named if each.thousands >= _METROPOLIS or "/" in each.name)
    nicknamed = [each.zone for each in _nicknames() if each.key == wanted]
    return nicknamed or [each.zone for each in sure][:1]


def _wanted(typed: str) -> str:
    # Discord sends a suggestion's whole text if the command is edited after picking it.
    return _TRIMMINGS.sub("", _key(_TIME_THERE.sub("", typed)))


def _called(wanted: str) -> list[Locality]:
    """Whatever has exactly this name, likeliest first.

    Only the first kind to match is given: nicknames, zones' full names, places, zones' cities.
    """
    zones = _official_zones()
    cities = [each for each in _cities() if wanted.startswith(each.key)]
    # Jamaica is a country as well as a part of New York.
    places = [each for each in cities if wanted in _spellings(each)]
    places += _one_a_zone(_in_areas(wanted, whole=True))
    return (
        [each for each in _nicknames() if wanted in (each.key, f"{each.key} {_key(each.zone)}")]
        or [each for each in zones if each.key == wanted and "/" in each.name]
        or sorted(places, key=lambda each: -each.thousands)
        or [each for each in zones if _key(each.name.rpartition("/")[2]) == wanted]
    )


def _spellings(city: Locality) -> list[str]:
    return [city.key, *(f"{city.key} {_key(area)}" for area in city.areas)]


def _in_areas(wanted: str, whole: bool) -> list[Locality]:
    """The cities of the countries and states whose names are, or else begin with, this."""
    wanted = "united states" if wanted in ("us", "usa") else wanted
    names = {area: _key(area) for area in {area for city in _cities() for area in city.areas}}
    fit = {a for a, key in names.items() if (key == wanted if whole else key.startswith(wanted))}
    return [city for city in _cities() if not fit.isdisjoint(city.areas)]


def _one_a_zone(found: Iterable[Locality]) -> list[Locality]:
    first: dict[str, Locality] = {}
    for each in found:
        first.setdefault(each.zone, each)
    return list(first.values())


def _offsets(zone: str, now: float) -> list[timedelta | None]:
    """A zone's offset from UTC in each week of the coming year."""
    moments = (now + day * DAY for day in range(0, 365, 7))
    return [datetime.fromtimestamp(moment, rules(zone)).utcoffset() for moment in moments]


def _key(name: str) -> str:
    """Without case, accents or punctuation, so that "st johns" finds "St. John's"."""
    letters = unicodedata.normalize("NFKD", name.casefold())
    words = re.findall(r"[^\W_]+|\+", re.sub(r"[\u0300-\u036f'’.]", "", letters))
    return " ".join("st" if word == "saint" else word for word in words if word != "the")


def _localities() -> list[Locality]:
    return [*_nicknames(), *_cities(), *(each for each in _official_zones() if "/" in each.name)]


@cache
def _nicknames() -> list[Locality]:
    return [
        Locality(_key(name), name, zone)
        for zone, names in (*_NICKNAMES.items(), *_OTHER_PLACES.items())
        for name in names.split(", ")
    ]


@cache
def _official_zones() -> list[Locality]:
    names = (files("tzdata") / "zones").read_text().split()
    # The signs of the Etc/GMT zones are the opposite of what anyone expects.
    usable = (name for name in sorted(names) if not name.startswith(("Etc/", "Factory")))
    return [Locality(_key(name), name, name) for name in usable]


@cache
def _cities() -> list[Locality]:
    """Largest first."""
    cities = []
    for line in Path(__file__).with_name("cities.tsv").read_text(encoding="utf-8").splitlines():
        if not line.startswith("#"):
            country, state, zone, *entries = line.split("\t")
            areas = (state, country) if state else (country,)
            for name, _, size in (entry.rpartition("=") for entry in entries):
                cities.append(Locality(_key(name), name, zone, areas, int(size)))
    return sorted(cities, key=lambda city: -city.thousands)
