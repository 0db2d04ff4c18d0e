"""When an event starts: as people type it, in their server's time zone, and week after week."""

import re
from datetime import datetime, time, timedelta
from functools import cache
from zoneinfo import ZoneInfo, available_timezones

from bot.errors import UserError

LONGEST_START = 60
_FURTHEST = timedelta(days=90)
_DAY, _WEEK = timedelta(days=1), timedelta(weeks=1)
_JUST_NOW = 60
_EXAMPLES = "Try `7pm`, `Tue 19:30` or `in 20 minutes`."
# Spellings that dateparser does not know.
_SHORT_DAYS = re.compile(r"\b(wed|thu)(?:s|rs?)\b")
_SHORT_HALF = re.compile(r"(?<=\d)([ap])\b(?!\.)")
_WEEKDAY = re.compile(r"\b(mon|tue|wed|thu|fri|sat|sun)")
_TIME_OF_DAY = re.compile(r"\d\s*[ap]\.?m|\d[:.h]\d\d(?!\s*[hm](\b|in|our|r))|noon|midnight")
_FROM_NOW = re.compile(r"\bnow\b|(\d|\ban?\b)\s*(m|mins?|minutes?|h|hrs?|hours?)\b")
# No club means the morning by "7:30".
_EVENING = re.compile(r"tonight|(?<![\d:.])[1-9][:.]\d\d")
_MORNING = re.compile(r"\d\s*a\.?m")
_NAMES_A_DATE = re.compile(
    r"\b(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec|to|yesterday|day|week)|\d{4}|\d(st|nd|rd|th)"
)
_SLASHED_DATE = re.compile(r"(?<![\d/])\d\d?/\d")
_DISCORD_TIMESTAMP = re.compile(r"<t:(\d{1,10})(:\w)?>")


@cache
def _zones() -> dict[str, str]:
    """Each zone's name by how it might be typed."""
    names = (name for name in available_timezones() if name[0].isupper() and name != "Factory")
    # The signs of the Etc/GMT zones are the opposite of what anyone expects.
    return {_plain(name): name for name in sorted(names) if not name.startswith("Etc/")}


def _plain(text: str) -> str:
    return " ".join(text.replace("_", " ").casefold().split())


def zones_like(typed: str) -> list[str]:
    """Zones with this in their name, those whose city begins with it first."""
    wanted = _plain(typed)
    found = [plain for plain in _zones() if wanted in plain]
    found.sort(key=lambda plain: not plain.rpartition("/")[2].startswith(wanted))
    return [_zones()[plain] for plain in found]


def read_zone(typed: str) -> str:
    """A zone from its full name, or from its city alone."""
    wanted = _plain(typed)
    for plain, name in _zones().items():
        if wanted in (plain, plain.rpartition("/")[2]):
            return name
    raise UserError(
        "I don't know that time zone. Type a big city near you, and pick from the list."
    )


def needs_zone(typed: str) -> bool:
    return bool(_TIME_OF_DAY.search(typed.casefold()))


def read_start(typed: str, zone: str, now: float) -> float:
    """The next moment that fits. The first call loads dateparser, so keep it off the event loop."""
    if len(typed) > LONGEST_START:
        raise UserError(f"`starts` is too long to be a time. {_EXAMPLES}")
    stamp = _DISCORD_TIMESTAMP.fullmatch(typed.strip())
    start = float(stamp[1]) if stamp else _read_words(_plain(typed), ZoneInfo(zone), now)
    if start < now - _JUST_NOW:
        raise UserError(f"That would start <t:{int(start)}:F>, which has passed.")
    if start > now + _FURTHEST.total_seconds():
        raise UserError(f"That would start <t:{int(start)}:F>, over {_FURTHEST.days} days away.")
    return start


def _read_words(text: str, zone: ZoneInfo, now: float) -> float:
    text = _SHORT_HALF.sub(r"\1m", _SHORT_DAYS.sub(r"\1", text))
    if _SLASHED_DATE.search(text):
        raise UserError("A date like 5/1 means two things. Name the month, as in `5 Jan 7pm`.")
    if not _TIME_OF_DAY.search(text):
        # dateparser would take a bare "7" for July, and "tomorrow at 7" for this time tomorrow.
        if not _FROM_NOW.search(text):
            raise UserError(f"`starts` needs a time of day, with am, pm or minutes. {_EXAMPLES}")
        return _parsed(text, datetime.fromtimestamp(int(now), ZoneInfo("UTC"))).timestamp()
    # Read from the start of today, "7pm" is today's whether or not it has passed.
    today = datetime.fromtimestamp(now, zone).replace(hour=0, minute=0, second=0, microsecond=0)
    dated, weekday = _NAMES_A_DATE.search(text), _WEEKDAY.search(text)
    # Asked to put a bare time in the future, dateparser goes a year wrong at a month's end.
    start = _parsed(text, today, ahead=bool(dated or weekday))
    if start.hour < 12 and _EVENING.search(text) and not _MORNING.search(text):
        start += timedelta(hours=12 if start.hour else 24)
    if dated:
        return start.timestamp()
    if not weekday:
        return (start if start.timestamp() > now - _JUST_NOW else start + _DAY).timestamp()
    # Said on a Tuesday afternoon, "Tue 19:30" is tonight. dateparser makes it next week.
    tonight = (start - _WEEK).timestamp()
    return tonight if tonight > now - _JUST_NOW and "next" not in text else start.timestamp()


def _parsed(text: str, base: datetime, ahead: bool = True) -> datetime:
    import dateparser  # Slow to load, and most hosts never need it.

    start = dateparser.parse(
        text,
        languages=["en"],
        settings={
            "PREFER_DATES_FROM": "future" if ahead else "current_period",
            "RELATIVE_BASE": base.replace(tzinfo=None),
            "TIMEZONE": str(base.tzinfo),
        },
    )
    if start is None:
        raise UserError(f"I could not read `starts` as a time. {_EXAMPLES}")
    return start if start.tzinfo else start.replace(tzinfo=base.tzinfo)


def time_of_day(moment: float, zone: str) -> str:
    return f"{datetime.fromtimestamp(moment, ZoneInfo(zone)):%H:%M}"


def next_week(start: float, local_time: str, zone: str, now: float) -> float:
    """The same weekday and time on the wall, in the first week after `start` that is still to come.

    The time is given apart, as one that the clocks skip moves an hour for that week only.
    """
    day = datetime.fromtimestamp(start, ZoneInfo(zone)).date()
    following = datetime.combine(day, time.fromisoformat(local_time), ZoneInfo(zone)) + _WEEK
    while following.timestamp() <= now:
        following += _WEEK
    return following.timestamp()
