"""The same time on the wall, week after week."""

from datetime import datetime, time, timedelta

from bot.features.events.when.zones import rules

_WEEK = timedelta(weeks=1)


def time_of_day(moment: float, zone: str) -> str:
    return f"{datetime.fromtimestamp(moment, rules(zone)):%H:%M}"


def next_week(start: float, local_time: str, zone: str, now: float) -> float:
    """The same weekday and time on the wall, in the first week after `start` that is still to come.

    The time is given apart, as one that the clocks skip moves an hour for that week only.
    """
    day = datetime.fromtimestamp(start, rules(zone)).date()
    following = datetime.combine(day, time.fromisoformat(local_time), rules(zone)) + _WEEK
    while following.timestamp() <= now:
        following += _WEEK
    return following.timestamp()
