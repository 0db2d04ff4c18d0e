"""The public messages of a dealt game: its table and its result."""

import render
from bot.game_messages import buttons
from bot.game_messages.screens.choices import say
from bot.game_messages.screens.extras import Extras
from bot.game_messages.screens.lobby import lobby_screen, more
from bot.game_messages.screens.names import side_name
from bot.game_messages.screens.narrate import SKUNKS, Narrator
from bot.game_messages.screens.news import how_it_ended, wordings
from bot.game_messages.screens.notices import claim_win
from bot.game_messages.screens.room import SCREEN, Room
from bot.games.table import Status, TableView
from bot.messaging.screen import Button, Drawing, Picture, Rows, Screen, Style, drawing, rows
from bot.messaging.text import lines
from engine.nova.levels import searchable

_SEAL_DIGITS = 20  # as many of its 64 as fit on one line of a phone


def table_screen(table: TableView, extras: Extras) -> Screen:
    if table.view is None:
        return lobby_screen(table, extras)
    told = Narrator(table, extras)
    picture = Picture("table.png", told.alt, table_drawing(told), short_seal(table), can_wait=True)
    controls = [Button("My hand", buttons.HAND.id(table.id), Style.PRIMARY)]
    if table.is_open and table.venue.is_public:
        controls.append(Button("Bring to bottom", buttons.BRING_DOWN.id(table.id)))
    elif table.status is Status.CLOSED:
        controls.append(_check_deal(table))
    # A public game's result has a message of its own.
    over = table.status is Status.OVER and table.venue.is_public
    status = "The game is over." if over else told.status()
    offered = rows([*controls, claim_win(table), more(table)])
    room = Room(SCREEN, offered, extra=-1, tall=True)
    end = room.take(lines(status, told.changes()))
    text = lines(room.first_of(wordings(told.names, told.latest)), end)
    spoken = told.story(told.latest, told.position(), status, f"-# {picture.footer}")
    return Screen(text, offered, picture, spoken=spoken)


def resting_screen(table: TableView) -> Screen:
    """A table that can no longer be kept up to date. It stays true however the game goes on."""
    sides = " v ".join(f"**{side_name(table, side)}**" for side in range(table.rules.sides))
    hand = Button("My hand", buttons.HAND.id(table.id), Style.PRIMARY)
    text = f"🃏 {sides}\n-# Game {table.id}. Tap **My hand** to see where it stands."
    return Screen(text, rows([hand, more(table)]))


def table_drawing(told: Narrator) -> Drawing:
    return drawing(render.table_picture, told.view, told.drawn_names, told.caption)


def short_seal(table: TableView) -> str:
    assert table.commitment is not None
    return f"Game {table.id} · seal {table.commitment[:_SEAL_DIGITS]}"


def result_screen(table: TableView, extras: Extras) -> Screen:
    """The message that announces the end of a dealt game, with a result or without."""
    told = Narrator(table, extras)
    if table.status is Status.CLOSED:
        return Screen(told.status())
    ending = how_it_ended(told.names, told.view)
    text = lines(told.status(), ending, extras.result_line)
    spoken = told.story(told.latest, extras.result_line, opening=lines(told.status(), ending))
    return Screen(text, after_game(table, extras), result_picture(told), spoken=spoken)


def ending_of(table: TableView, extras: Extras) -> str:
    """How a game ended, for the first notice of the game that continues from it."""
    told = Narrator(table, extras)
    parts = told.status(), how_it_ended(told.names, told.view), extras.result_line
    return " ".join(filter(None, parts)) if extras.continues else ""


def result_picture(told: Narrator) -> Picture:
    outcome = told.view.outcome
    assert outcome is not None
    winners = " and ".join(told.labels[seat] for seat in told.view.rules.seats_of(outcome.winner))
    skunk = f", with {SKUNKS[outcome.skunk]}" if outcome.skunk else ""
    parts = f"The game goes to {winners}{skunk}.", how_it_ended(told.labels, told.view), told.alt
    alt = " ".join(filter(None, parts))
    drawn = drawing(render.result_picture, told.view, told.drawn_names, told.caption)
    return Picture("result.png", alt, drawn)


def after_game(table: TableView, extras: Extras) -> Rows:
    first = extras.result_buttons
    if not first and table.origin.rematch:
        first = (Button("Rematch", buttons.REMATCH.id(table.id), Style.GO),)
    review = Button("Review", buttons.REVIEW.id(table.id)) if searchable(table.rules) else None
    replay = Button("Replay", buttons.REPLAY.id(table.id))
    return rows(
        [*first, review, replay], [_check_deal(table), say(table), extras.tally.button, more(table)]
    )


def _check_deal(table: TableView) -> Button:
    return Button("Check the deal", buttons.CHECK_DEAL.id(table.id))
