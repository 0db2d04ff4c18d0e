"""The one live message that holds an event, and its other pages."""

from bot.features.events import buttons
from bot.features.events.model.bracket import rounds_for
from bot.features.events.model.event import ClubEvent, Seeding, Stage
from bot.features.events.model.season_points import qualifying_line
from bot.features.events.screens.news import sentence
from bot.features.events.screens.pages import event_page, paging
from bot.features.events.screens.words import Names, cup_round, some, title
from bot.messaging.screen import Button, Screen, Style, rows
from bot.messaging.text import duration, lines, plural, timestamp
from engine.rules import Counting

_COUNTED = {
    Counting.HAND: "counted by hand",
    Counting.MUGGINS: "muggins",
    Counting.LEARN: "learn to count",
}
_SEEDED = {
    Seeding.RATINGS: "seeded by rating",
    Seeding.NIGHT: "seeded from the last night",
    Seeding.QUALIFIERS: "qualifiers only",
}


def join_button(event_id: int) -> Button:
    return Button("Join", buttons.JOIN.id(event_id), Style.GO)


def my_game_button(event_id: int) -> Button:
    return Button("My game", buttons.MY_GAME.id(event_id), Style.PRIMARY)


def scorecard_button(event_id: int) -> Button:
    return Button("Scorecard", buttons.SCORECARD.id(event_id))


def standings_button(event_id: int, is_cup: bool) -> Button:
    return Button("Bracket" if is_cup else "Standings", buttons.STANDINGS.id(event_id))


def board_screen(event: ClubEvent) -> Screen:
    if event.stage is Stage.CANCELLED:
        return Screen(f"{title(event)} was called off.")
    page, leave = event_page(event), Button("Leave", buttons.LEAVE.id(event.id))
    if event.stage is Stage.SIGNUP:
        start = Button("Start", buttons.START.id(event.id))
        return Screen(_invitation(event), rows([join_button(event.id), leave, start]), page.picture)
    more = standings_button(event.id, event.is_cup) if page.of > 1 else None
    card = scorecard_button(event.id)
    if event.stage is Stage.FINISHED:
        line = f"-# Season points for {qualifying_line(event)} game points or more."
        text = lines(f"{title(event)} is over.", None if event.is_cup else line)
        return Screen(text, rows([card, more]), page.picture)
    join = None if event.is_cup else join_button(event.id)
    controls = rows([my_game_button(event.id), card, more], [join, leave])
    return Screen(_progress(event), controls, page.picture)


def page_screen(event: ClubEvent, viewer: int, number: int | None = None) -> Screen:
    page = event_page(event, number, viewer)
    turning = paging(page.number, page.of, lambda n: buttons.TURN_PAGE.id(event.id, n))
    return Screen(title(event), rows(turning), page.picture)


def _invitation(event: ClubEvent) -> str:
    length = f"{plural(event.games, 'game')} each"
    if event.is_cup:
        length = f"knockout, best of {event.games}" if event.games > 1 else "knockout"
    when = "Starts when the organiser taps Start."
    if event.gives_up_at:
        when = f"Starts {timestamp(event.gives_up_at)} if two have joined."
    elif event.starts_at:
        when = f"Starts {timestamp(event.starts_at, 'F')}, {timestamp(event.starts_at)}."
    terms = (
        f"{duration(event.clock)} a move",
        _COUNTED.get(event.counting),
        _SEEDED.get(event.seeding),
        "every week" if event.weekly else None,
    )
    return lines(f"{title(event)} · {length}", when, f"-# {' · '.join(filter(None, terms))}")


def _progress(event: ClubEvent) -> str:
    names, live = Names(event.entrants), event.live
    stage = f"round {event.round} of {event.rounds}"
    if event.is_cup:
        earliest = min((fixture.round for fixture in live), default=event.round)
        stage = cup_round(earliest, rounds_for(len(event.entrants)))
    playing = f"Still playing: {some([names.versus(fixture.players) for fixture in live], 3)}."
    if event.gives_up_at:
        playing = f"It needs a second player, or it ends {timestamp(event.gives_up_at)}."
    elif len(live) > 3:
        playing = f"{len(live)} tables are still playing."
    recent = [news for news in event.news if news.round >= event.round - 1]
    latest = f"-# {sentence(event, recent[-1], names)}" if recent else None
    return lines(f"{title(event)} · {stage}", playing, latest)
