"""The one live message that holds an event, and its other pages."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from bot.features.events import buttons
from bot.features.events.model.attendance import awaited
from bot.features.events.model.bracket import rounds_for
from bot.features.events.model.event import ClubEvent, Fixture, Happening, Stage, WaitingFor
from bot.features.events.model.league import is_closed
from bot.features.events.model.season_points import qualifying_line
from bot.features.events.screens.calls import pause_buttons
from bot.features.events.screens.controls import (
    join_button,
    leave_button,
    my_game_button,
    ready_button,
    scorecard_button,
    standings_button,
    start_button,
)
from bot.features.events.screens.league import league_progress, pace, set_aside_note
from bot.features.events.screens.news import sentence
from bot.features.events.screens.pages import event_page, paging
from bot.features.events.screens.words import (
    Names,
    cup_round,
    length_of,
    some,
    start_of,
    terms_of,
    title,
)
from bot.messaging.screen import Screen, rows
from bot.messaging.text import lines, timestamp

_MOST_TABLES_NAMED = 8  # more would not fit in a message with their players' names
_MOST_LINKS_OUTSIDE_THREADS = 12
_ABOUT_THE_SIGN_UP = (Happening.OPENED, Happening.INVITED, Happening.CHANGED)


@dataclass(frozen=True, slots=True)
class LiveTable:
    """What the board says of a game in play. None of it is stored with the event."""

    game_id: int
    link: str
    scores: tuple[int, ...]
    thread_id: int | None = None
    holidays: tuple[tuple[int, float], ...] = ()  # each seat that is away, and until when


def board_screen(event: ClubEvent, tables: Sequence[LiveTable] = ()) -> Screen:
    if event.stage is Stage.CANCELLED:
        return Screen(f"{title(event)} was called off.")
    page, leave = event_page(event), leave_button(event.id)
    if event.stage is Stage.SIGNUP:
        called = event.waiting_for is WaitingFor.CHECK_IN
        check_in = ready_button(event.id, "Check in") if called else None
        controls = rows([join_button(event.id), check_in, leave, start_button(event.id)])
        return Screen(_invitation(event), controls, page.picture)
    more = standings_button(event.id, event.is_cup) if page.of > 1 else None
    card = scorecard_button(event.id)
    if event.stage is Stage.FINISHED:
        line = f"-# Season points for {qualifying_line(event)} game points or more."
        text = lines(f"{title(event)} is over.", line if event.is_night else set_aside_note(event))
        return Screen(text, rows([card, more]), page.picture)
    closed = event.is_league and is_closed(event)
    join = None if event.is_cup or event.in_last_round or closed else join_button(event.id)
    first = pause_buttons(event) or [my_game_button(event.id, several=event.is_league)]
    controls = rows([*first, card, more], [join, None if closed else leave])
    return Screen(_progress(event, tables), controls, page.picture)


def page_screen(event: ClubEvent, viewer: int, number: int | None = None) -> Screen:
    page = event_page(event, number, viewer)
    turning = paging(page.number, page.of, lambda n: buttons.TURN_PAGE.id(event.id, n))
    return Screen(title(event), rows(turning), page.picture)


def _invitation(event: ClubEvent) -> str:
    when = f"Starts {start_of(event)}."
    if event.waiting_for in (WaitingFor.NEW_START, WaitingFor.ORGANISER):
        when = "On hold, until the organiser says when it starts."
    elif event.gives_up_at:
        when = f"Starts as soon as two are here, or is called off {timestamp(event.gives_up_at)}."
    elif event.pause and event.pause.until and (missing := awaited(event)):
        names = Names(event.entrants).text(missing)
        when = f"Starts {timestamp(event.pause.until)}. Not checked in yet: {names}."
    return lines(
        f"{title(event)} · {length_of(event)}",
        when,
        f"-# {terms_of(event)}",
        pace(event, event.starts_at) if event.is_league else None,
    )


def _progress(event: ClubEvent, tables: Sequence[LiveTable]) -> str:
    names = Names(event.entrants)
    stage = f"round {event.round} of {event.rounds}"
    if event.is_cup:
        earliest = min((fixture.round for fixture in event.live), default=event.round)
        stage = cup_round(earliest, rounds_for(len(event.entrants)))
    by_game = {table.game_id: table for table in tables}
    playing = [(each, by_game[each.game_id]) for each in event.live if each.game_id in by_game]
    if event.is_league:
        away = {
            each.players[seat]: ends for each, table in playing for seat, ends in table.holidays
        }
        return league_progress(event, away)
    playing.sort(key=lambda each: each[0].table or 0)
    recent = [
        n for n in event.news if n.round >= event.round - 1 and n.what not in _ABOUT_THE_SIGN_UP
    ]
    return lines(
        f"{title(event)} · {stage}",
        _wait(event, names),
        _holidays(playing, names),
        *_table_lines(playing, names),
        f"-# {sentence(event, recent[-1], names)}" if recent else None,
    )


def _wait(event: ClubEvent, names: Names) -> str | None:
    if event.gives_up_at:
        return f"It needs a second player, or it ends {timestamp(event.gives_up_at)}."
    if event.pause is None:
        return None
    if event.pause.until is None:
        return "⏸️ Paused, until the organiser taps Go on."
    missing = names.text(awaited(event))
    if event.is_held:
        return f"⏸️ Paused, with the clocks stopped. Waiting for {missing}."
    starts = f"Round {event.round + 1} starts {timestamp(event.pause.until)}"
    return f"☕ {starts}, or when everyone is ready. Waiting for {missing}."


def _holidays(playing: Sequence[tuple[Fixture, LiveTable]], names: Names) -> str | None:
    away = [
        f"{names.text([fixture.players[seat]])} until {timestamp(until, 'D')}"
        for fixture, table in playing
        for seat, until in table.holidays
    ]
    ruling = "The organiser can wait, or use `/crib-event withdraw`."
    return f"🏖️ On holiday: {some(away, 3)}. {ruling}" if away else None


def _table_lines(playing: Sequence[tuple[Fixture, LiveTable]], names: Names) -> Iterator[str]:
    """A link and the score for each table. A large field's are named by their threads alone."""
    if len(playing) <= _MOST_TABLES_NAMED:
        for fixture, table in playing:
            first, second = (names.text([player]) for player in fixture.players)
            yield f"-# [Table {fixture.table}]({table.link}) {first} {_score(table)} {second}"
        return
    links, outside_threads = [], 0
    for fixture, table in playing:
        outside_threads += table.thread_id is None
        if table.thread_id:
            links.append(f"<#{table.thread_id}> {_score(table)}")
        elif outside_threads <= _MOST_LINKS_OUTSIDE_THREADS:
            links.append(f"[Table {fixture.table}]({table.link}) {_score(table)}")
    left_out = len(playing) - len(links)
    yield "-# " + " · ".join([*links, f"{left_out} more"] if left_out else links)


def _score(table: LiveTable) -> str:
    return "–".join(map(str, table.scores))
