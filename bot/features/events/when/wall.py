"""The dates and times of day that typed phrases can mean, in no particular time zone."""

import re
from calendar import monthrange
from contextlib import suppress
from datetime import date, timedelta
from typing import Generic, NamedTuple, TypeVar

from bot.errors import UserError
from bot.features.events.when.phrases import AMOUNT, MONTHS, WEEKDAYS, Phrase
from bot.runtime.clock import DAY, HOUR, MINUTE

_Value = TypeVar("_Value")
_NEAR_DAYS = {"yesterday": -1, "today": 0, "tonight": 0, "tomorrow": 1, "day after tomorrow": 2}
# The hours that each part of a day covers. A night's small hours are on the next date.
_DAYTIMES = {
    "morning": range(12),
    "afternoon": range(12, 19),
    "evening": range(16, 25),
    "night": range(17, 29),
}
_SECONDS = {"w": 7 * DAY, "d": DAY, "h": HOUR, "m": MINUTE, "s": 1}
_LONGEST_RANGE = 8  # hours
# A date with no year is taken for next year's once it is this far past.
_LONG_PAST = timedelta(days=30)


class Guess(NamedTuple, Generic[_Value]):
    """One meaning. One that is not likely is offered to pick, but never assumed."""

    value: _Value
    likely: bool = True


def delay_of(delay: Phrase) -> tuple[int, float]:
    """A typed delay, as months and seconds."""
    months, seconds = 0, float(delay["minutes"] or 0) * MINUTE
    for number, unit in re.findall(AMOUNT, delay["length"]):
        if not unit.startswith("mo"):
            seconds += float(number) * _SECONDS[unit[0]]
        elif number.isdigit():
            months += int(number)
        else:
            raise UserError("I could not read a part of a month. Give it in weeks.")
    if months > 120 or seconds > 3650 * DAY:
        raise UserError("That is years away.")
    return months, seconds


def times_of_day(said: dict[str, Phrase]) -> list[Guess[timedelta]]:
    """What a typed time can mean, as time since midnight. A night's small hours are over 24."""
    time, daytime = said["time"], _daytime(said)
    minutes = int(time["minute"] or 0)
    hours = _hours(time)
    if (
        "date" in said
        and re.match(r"\d{4}", said["date"].text)
        and re.fullmatch(r"\d:.*\d", time.text)
    ):
        # Whoever writes the year first may well keep to the 24-hour clock.
        hours = [Guess(hour) for hour, _ in hours]
    if daytime:
        fitting = {h for hour, _ in hours for h in (hour, hour + 24) if h in _DAYTIMES[daytime]}
        hours = [Guess(hour) for hour in sorted(fitting)]
    if not hours or minutes > 59:
        fits = f" in the {daytime}" if daytime else ""
        raise UserError(f"I could not read “{time.text}” as a time{fits}.")
    return [Guess(timedelta(hours=hour, minutes=minutes), likely) for hour, likely in hours]


def _daytime(said: dict[str, Phrase]) -> str:
    if "daytime" in said:
        return said["daytime"]["name"]
    return "night" if "near day" in said and said["near day"].text == "tonight" else ""


def _hours(time: Phrase) -> list[Guess[int]]:
    if time.text == "midnight":
        return [Guess(24), Guess(0)]
    hour = int(time["hour"])
    if time["half"]:
        hours = _with_half(hour, time["half"])
    elif hour > 12 or time["h"] or re.match(r"0|\d{4}", time.text):
        # On the 24-hour clock, unless it is a bare number, which could be a day of the month.
        hours = [Guess(hour, len(time.text) > 2)] if hour <= 24 else []
    elif not time["minute"]:
        hours = [Guess(hour % 12 + 12, False), Guess(hour % 12, False)]
    else:
        # No club means the morning by "7:30".
        usual = hour + 12 if hour < 10 else hour
        hours = [Guess(usual), Guess((usual + 12) % 24, False)]
    return _before_end(hours, time) if time["until"] else hours


def _with_half(hour: int, half: str) -> list[Guess[int]]:
    """The hour of a time with am or pm, such as "7 pm" or the redundant "19 pm"."""
    on_the_clock = hour % 12 + (12 if half == "pm" else 0)
    return [Guess(on_the_clock)] if 1 <= hour <= 12 or hour == on_the_clock else []


def _before_end(hours: list[Guess[int]], time: Phrase) -> list[Guess[int]]:
    """The start of a range. In "8-10pm", the end says which 8 it is."""
    end = int(time["end_hour"])
    ends = [end] if end > 12 or time["end_hour"].startswith("0") else [end % 12, end % 12 + 12]
    if time["end_half"]:
        ends = [hour for hour, _ in _with_half(end, time["end_half"])]
    fitting = [
        guess
        for guess in hours
        if any(end <= 24 and (end - guess.value) % 24 <= _LONGEST_RANGE for end in ends)
    ]
    if re.match(r"(5|10|20|25) to", time.text):
        # As likely to be minutes before the hour.
        return [Guess(hour, False) for hour, _ in fitting]
    return [Guess(fitting[0].value)] if len(fitting) == 1 else fitting


def dates(said: dict[str, Phrase], today: date) -> list[date]:
    """The dates that were named outright. There are none for "7pm" or "Friday 7pm"."""
    ways = []
    if "near day" in said:
        ways.append([today + timedelta(_NEAR_DAYS[said["near day"].text])])
    if "daytime" in said and said["daytime"]["this"]:
        ways.append([today])
    if "date" in said:
        ways.append(_calendar_dates(said["date"], today))
    if "delay" in said:
        months, seconds = delay_of(said["delay"])
        ways.append([_months_on(today, months) + timedelta(seconds=seconds)])
    if "week" in said:
        ways.append(_in_week(said, today))
    elif not ways and "weekday" in said and said["weekday"]["which"] in ("this", "next"):
        ways.append(_this_or_next(said["weekday"], today))
    if not ways:
        return []
    agreed = [day for day in ways[0] if all(day in way for way in ways)]
    if not agreed:
        raise UserError("That names two different days.")
    fitting = [day for day in agreed if weekday_of(said) in (None, day.weekday())]
    if not fitting:
        day = agreed[0]
        raise UserError(f"{day.day} {day:%B} is a {day:%A}, which is not the day that you named.")
    return fitting


def weekday_of(said: dict[str, Phrase]) -> int | None:
    return WEEKDAYS.index(said["weekday"]["name"][:3]) if "weekday" in said else None


def _this_or_next(weekday: Phrase, today: date) -> list[date]:
    """The dates that "this Friday" or "next Friday" can mean.

    Said on a Tuesday, "next Friday" is in three days to some people, and in ten to others.
    """
    ahead = (WEEKDAYS.index(weekday["name"][:3]) - today.weekday()) % 7
    if weekday["which"] == "this":
        return [today + timedelta(ahead)]
    unclear = ahead == 1 or (ahead and today.weekday() + ahead < 7)
    return [today + timedelta(days) for days in ((ahead, ahead + 7) if unclear else (ahead or 7,))]


def _in_week(said: dict[str, Phrase], today: date) -> list[date]:
    """The dates that "Friday next week" can mean, whether weeks begin on Monday or on Sunday."""
    day = today + timedelta(7 if said["week"]["which"] == "next" else 0)
    if (weekday := weekday_of(said)) is None:
        return [day]
    return [day + timedelta((weekday + n) % 7 - (day.weekday() + n) % 7) for n in (0, 1)]


def _calendar_dates(written: Phrase, today: date) -> list[date]:
    if written["one"]:
        one, other = int(written["one"]), int(written["other"])
        orders = [(other, one), (one, other)]
    elif month := written["month"]:
        orders = [
            (int(month) if month.isdigit() else MONTHS.index(month[:3]) + 1, int(written["day"]))
        ]
    else:
        day = int(written["day"])
        orders = [(_months_on(today, day < today.day).month, day)]
    found = []
    for month_number, day in orders:
        with suppress(ValueError):
            found.append(_dated(written["year"], month_number, day, today))
    if not found:
        raise UserError(f"There is no such date as “{written.text}”.")
    return found


def _dated(year: str, month: int, day: int, today: date) -> date:
    if year:
        full_year = int(year) + (2000 if len(year) == 2 else 0)
        if abs(full_year - today.year) > 10:
            raise UserError("That is years away.")
        return date(full_year, month, day)
    earliest = today - _LONG_PAST
    return date(earliest.year + ((month, day) < (earliest.month, earliest.day)), month, day)


def _months_on(day: date, months: int) -> date:
    year, month = divmod(day.year * 12 + day.month - 1 + months, 12)
    return date(year, month + 1, min(day.day, monthrange(year, month + 1)[1]))
