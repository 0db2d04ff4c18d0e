"""A weekly night: its dates, the week that follows, and the organiser's edits."""

from dataclasses import asdict, replace

from bot.features.events.model.event import ClubEvent, Series, Stage
from bot.features.events.when.weekly import next_week, time_of_day

# A series stops when this many weeks in a row have had no game won.
MOST_WEEKS_MISSED = 4


def weekly(event: ClubEvent, zone: str) -> ClubEvent:
    """Make an event repeat each week, at the same time on the wall in this zone."""
    assert event.starts_at is not None
    return replace(event, weekly=Series(event.terms, time_of_day(event.starts_at, zone), zone))


def following(event: ClubEvent, now: float) -> ClubEvent | None:
    """Next week's night, once this week's is over. None if the series has come to its end."""
    series = event.weekly
    assert series and series.terms.starts_at
    missed = series.weeks_missed + 1 if event.stage is Stage.CANCELLED else 0
    if missed >= MOST_WEEKS_MISSED:
        return None
    start = next_week(series.terms.starts_at, series.time, series.zone, now)
    terms = replace(series.terms, starts_at=start)
    return ClubEvent(
        guild_id=event.guild_id,
        channel_id=event.channel_id,
        organiser_id=event.organiser_id,
        format=event.format,
        line=event.line,
        weekly=replace(series, terms=terms, weeks_missed=missed),
        **asdict(terms),
    )
