"""A typed time as a moment. Every reading is offered to pick, and none is assumed if in doubt."""

import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import UTC, date, datetime, time, timedelta, timezone, tzinfo
from itertools import product

from bot.errors import UserError
from bot.features.events.when import wall
from bot.features.events.when.phrases import Phrase, phrases
from bot.features.events.when.wall import Guess
from bot.features.events.when.zones import clock_face, rules, zones_named
from bot.messaging.text import plural, timestamp
from bot.runtime.clock import DAY, HOUR, MINUTE

LONGEST_TYPED = 60
_JUST_NOW = MINUTE
_NOON = timedelta(hours=12)


@dataclass(frozen=True, slots=True)
class TimeOption:
    """A command's option that takes a time."""

    name: str
    furthest_days: int
    examples: tuple[str, ...]
    # The times of day to guess when only a day is typed, in hours after midnight.
    usual_times: tuple[Guess[float], ...]
    # The moment that it would replace. A time typed with no day may mean that same day.
    replaces: float | None = None


STARTS = TimeOption(
    "starts",
    furthest_days=90,
    examples=("in 20 minutes", "7pm", "Tue 19:30"),
    usual_times=(Guess(19, False), Guess(19.5, False), Guess(20, False)),
)
CLOSES = TimeOption(
    "closes",
    furthest_days=270,
    examples=("in 4 weeks", "in 2 months", "in 3 months"),
    usual_times=(Guess(23 + 59 / 60),),
)


@dataclass(frozen=True, slots=True)
class Reading:
    """One moment that typed words can mean."""

    at: float
    likely: bool = True
    weekly: bool = False  # they said "every Tuesday"
    from_now: bool = False  # they said "in 20 minutes"


class ZoneNeeded(UserError):
    """A time on the clock was typed in a server that has no time zone."""

    def __init__(self) -> None:
        super().__init__(
            "Discord does not tell me this server's time zone. Set it once: `/crib-event timezone`."
        )


def read_time(typed: str, zone: str | None, now: float, option: TimeOption = STARTS) -> Reading:
    """The one likely reading. Anything else is refused, with the cause or the choices."""
    examples = "Try {}, {} or {}.".format(*(f"`{each}`" for each in option.examples))
    try:
        found = _readings(typed, zone, now, option)
    except ZoneNeeded:
        raise
    except UserError as error:
        raise UserError(f"`{option.name}`: {error} {examples}") from None
    likely = [reading for reading in found if reading.likely]
    possible = [reading for reading in found if _in_reach(reading, now, option)]
    if len(likely) == 1 and likely[0] in possible:
        return likely[0]
    if likely and not possible:
        at = likely[0].at
        why = "which has passed" if at < now else f"over {option.furthest_days} days away"
        raise UserError(f"`{option.name}` would be {timestamp(at, 'F')}, {why}.")
    doubt = "is not certain" if likely else "needs a time of day, with am or pm"
    choices = " or ".join(f"`{_in_full(reading, zone)}`" for reading in possible[:3])
    ask = f"Do you mean {choices}? Type that, or pick from the list as you type."
    raise UserError(f"`{option.name}` {doubt}. {ask if possible else examples}")


def time_offers(
    typed: str, zone: str | None, now: float, option: TimeOption = STARTS
) -> list[tuple[str, str]]:
    """Each reading in full, likeliest first, with words that can be read only as that."""
    found = []
    for text in [typed] if typed.strip() else option.examples:
        with suppress(UserError):
            found += _readings(text, zone, now, option)
    offers = {}
    for reading in found:
        if _in_reach(reading, now, option):
            # A delay runs from when the command is sent, which may be minutes after it is picked.
            delay = f"in {round(reading.at - int(now))} seconds"
            exact = delay if reading.from_now else timestamp(reading.at, "F")
            label = f"{_in_full(reading, zone)}, {_how_soon(reading.at - int(now))}"
            offers[label] = f"every {exact}" if reading.weekly else exact
    return list(offers.items())


def _in_reach(reading: Reading, now: float, option: TimeOption) -> bool:
    return now - _JUST_NOW <= reading.at <= now + option.furthest_days * DAY


def _in_full(reading: Reading, zone: str | None) -> str:
    """`Tuesday 6 January, 7:30 pm`, with the zone's letters if that alone would be unclear."""
    moment = datetime.fromtimestamp(reading.at, rules(zone or "UTC"))
    twice = moment.replace(fold=0).utcoffset() != moment.replace(fold=1).utcoffset()
    letters = " UTC" if zone is None else f" UTC{moment:%z}" if twice else ""
    every = "Every " if reading.weekly else ""
    return f"{every}{moment:%A} {moment.day} {moment:%B}, {clock_face(moment)}{letters}"


def _how_soon(seconds: float) -> str:
    if seconds < MINUTE:
        return "now"
    units = ((2 * DAY, DAY, "day"), (2 * HOUR, HOUR, "hour"), (0, MINUTE, "minute"))
    size, unit = next((size, unit) for least, size, unit in units if seconds >= least)
    return f"in {plural(int(seconds // size), unit)}"


def _readings(typed: str, zone: str | None, now: float, option: TimeOption) -> list[Reading]:
    """Likely ones first, and no moment twice."""
    if len(typed) > LONGEST_TYPED:
        raise UserError("That is too long to be a time.")
    said = phrases(typed)
    weekly = bool(said.pop("every", None) or ("weekday" in said and said["weekday"]["plural"]))
    if weekly and not said.keys() & {"weekday", "date", "stamp"}:
        raise UserError("A weekly night needs its day of the week.")
    meanings = _meanings(said, zone, now, option)
    no_day = "time" in said and said.keys() <= {"time", "daytime", "zone"}
    if option.replaces and no_day and not any(it.from_now and it.likely for it in meanings):
        same_day = datetime.fromtimestamp(option.replaces, rules(zone or "UTC")).date()
        meanings = _meanings(said | phrases(str(same_day)), zone, now, option) + meanings
    by_moment: dict[float, Reading] = {}
    for reading in sorted(meanings, key=lambda it: not it.likely):
        by_moment.setdefault(reading.at, replace(reading, weekly=weekly))
    return list(by_moment.values())


def _meanings(
    said: dict[str, Phrase], zone: str | None, now: float, option: TimeOption
) -> list[Reading]:
    if "stamp" in said:
        if len(said) > 1:
            raise UserError("A timestamp must come by itself.")
        return [Reading(float(said["stamp"]["seconds"]))]
    if "delay" in said:
        months, seconds = wall.delay_of(said["delay"])
        in_days = months or any(unit in said["delay"]["length"] for unit in "dw")
        if not in_days or seconds % DAY:
            if months or said.keys() - {"delay", "zone"}:
                raise UserError("Give either a time or how long from now, but not both.")
            return [Reading(int(now) + seconds, from_now=True)]
        if len(said) == 1 and zone is None:
            zone = "UTC"  # "in 4 weeks" is much the same anywhere
    if said.keys() == {"time"} and re.match(r"\d\d? ?h", said["time"].text):
        return _hour_or_delay(said, zone, now, option)
    return list(_on_the_wall(said, zone, now, option)) if said else []


def _hour_or_delay(
    said: dict[str, Phrase], zone: str | None, now: float, option: TimeOption
) -> list[Reading]:
    """By itself "2h" is a delay, "20h" and "9h30" are times of day, and "1h30" could be either."""
    written = said["time"]
    hours, minutes = int(written["hour"]), int(written["minute"] or 0)
    is_time = (
        hours > 12 or written.text.startswith("0") or bool(written["minute"] or written["until"])
    )
    is_delay = not is_time or bool(re.fullmatch(r"[1-6] ?h\d\d", written.text))
    delay = Reading(int(now) + hours * HOUR + minutes * MINUTE, is_delay, from_now=True)
    if zone is None and not is_time:
        return [delay]
    return [delay, *(replace(it, likely=is_time) for it in _on_the_wall(said, zone, now, option))]


def _on_the_wall(
    said: dict[str, Phrase], zone: str | None, now: float, option: TimeOption
) -> Iterator[Reading]:
    times = [Guess(timedelta(minutes=round(h * 60)), likely) for h, likely in option.usual_times]
    if "time" in said:
        times = wall.times_of_day(said)
    elif "daytime" in said:
        return
    for clocks in _clocks(said.get("zone"), zone, now):
        # "Tomorrow 8pm ET" may be typed where it is not yet the same day as in New York.
        todays = {datetime.fromtimestamp(now, z).date() for z in (clocks, rules(zone or "UTC"))}
        there = datetime.fromtimestamp(now, clocks).date()
        days = [
            day for today in sorted(todays if zone else [there]) for day in wall.dates(said, today)
        ]
        if not days or (_is_tonight(said) and times[0].value >= timedelta(days=1)):
            yield from _next_to_come(said, times, clocks, now)
            continue
        for day, (since_midnight, likely) in product(days, times):
            yield from _moments(day, since_midnight, clocks, likely)


def _is_tonight(said: dict[str, Phrase]) -> bool:
    """Whether they named only today or tonight, whose small hours may have begun already."""
    return "near day" in said and said["near day"].text in ("today", "tonight")


def _next_to_come(
    said: dict[str, Phrase], times: list[Guess[timedelta]], clocks: tzinfo, now: float
) -> Iterator[Reading]:
    """The readings of a time with no date: when it next comes, on the weekday if one is named."""
    today, weekday = datetime.fromtimestamp(now, clocks).date(), wall.weekday_of(said)
    coming = [today + timedelta(days) for days in range(-1, 8)]
    days = [day for day in coming if weekday in (None, day.weekday())]
    found = []
    for since_midnight, likely in times:
        each_day = (_moments(day, since_midnight, clocks, likely) for day in days)
        found.append(next(each for each in each_day if each[-1].at >= now - _JUST_NOW))
    # Typed in the afternoon, "10:30" is as likely to be tonight as tomorrow morning.
    late = weekday is None and len(times) == 2 and times[0].value < _NOON
    if late and found[1][0].at < found[0][0].at:
        found[1] = [replace(reading, likely=True) for reading in found[1]]
    for readings in found:
        yield from readings


def _moments(day: date, since_midnight: timedelta, clocks: tzinfo, likely: bool) -> list[Reading]:
    """The moment of a local time. There are two if summer time skips it or repeats it."""
    shown = datetime.combine(day, time(), clocks) + since_midnight
    moments = {shown.replace(fold=fold).timestamp() for fold in (0, 1)}
    return [Reading(moment, likely) for moment in sorted(moments)]


def _clocks(named: Phrase | None, zone: str | None, now: float) -> list[tzinfo]:
    """The time zones that a time may have been given in."""
    if named is None:
        if zone is None:
            raise ZoneNeeded
        return [rules(zone)]
    if named["sign"]:
        offset = timedelta(hours=int(named["hours"]), minutes=int(named["minutes"] or 0))
        return [timezone(offset if named["sign"] == "+" else -offset)]
    # In Dublin "IST" is Irish time, and in Shanghai "CST" is not Chicago's.
    seasons = (datetime.fromtimestamp(now + n * 91 * DAY, rules(zone or "UTC")) for n in range(4))
    own = [rules(zone)] if zone and named.text.upper() in map(datetime.tzname, seasons) else []
    if named.text == "gmt":
        # In Britain, it may be said for summer time too.
        return [UTC, *own]
    return [*(own or map(rules, zones_named(named.text)))]
