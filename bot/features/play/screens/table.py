"""The public messages of a dealt game: its table and its result."""

import render
from bot.features.play import buttons
from bot.features.play.screens import narrate
from bot.features.play.screens.extras import Extras
from bot.features.play.screens.lobby import lobby_screen
from bot.features.play.screens.names import picture_names
from bot.features.play.screens.narrate import Narrator
from bot.features.play.screens.notices import claim_win
from bot.games.table import Status, TableView
from bot.messaging.screen import Button, Picture, Rows, Screen, Style, drawing, rows
from bot.messaging.text import lines
from engine.nova.levels import searchable


def table_screen(table: TableView, extras: Extras) -> Screen:
    if table.view is None:
        return lobby_screen(table, extras)
    told = Narrator(table, extras)
    picture = Picture(
        "table.png",
        told.alt(),
        drawing(render.table_picture, table.view, picture_names(table), told.caption),
        footer=f"Game {table.id} · seal {table.commitment}",
        can_wait=True,
    )
    controls = [Button("My hand", buttons.HAND.id(table.id), Style.PRIMARY)]
    if table.is_open and table.venue.is_public:
        controls.append(Button("Bring to bottom", buttons.BRING_DOWN.id(table.id)))
    elif table.status is Status.CLOSED:
        controls.append(_check_deal(table))
    text = told.story(told.position(), told.status())
    return Screen(text, rows([*controls, claim_win(table)]), picture)


def result_screen(table: TableView, extras: Extras) -> Screen:
    """For a dealt game that has ended, with a result or without."""
    told = Narrator(table, extras)
    if table.status is Status.CLOSED:
        return Screen(told.status())
    secret = f"-# The deal's secret: `{table.secret}`"
    text = lines(told.status(), told.scores(), extras.result_line, secret)
    return Screen(text, after_game(table, extras), result_picture(told))


def result_picture(told: Narrator) -> Picture:
    table, outcome = told.table, told.view.outcome
    assert outcome is not None
    winners = " and ".join(told.labels[seat] for seat in told.view.rules.seats_of(outcome.winner))
    skunk = f", with {narrate.SKUNKS[outcome.skunk]}" if outcome.skunk else ""
    alt = f"The game goes to {winners}{skunk}. {told.alt()}"
    drawn = drawing(render.result_picture, told.view, picture_names(table), told.caption)
    return Picture("result.png", alt, drawn)


def after_game(table: TableView, extras: Extras) -> Rows:
    first = extras.result_buttons
    if not first and table.origin.rematch:
        first = (Button("Rematch", buttons.REMATCH.id(table.id), Style.GO),)
    review = Button("Review", buttons.REVIEW.id(table.id)) if searchable(table.rules) else None
    return rows([*first, review, _check_deal(table)])


def _check_deal(table: TableView) -> Button:
    return Button("Check the deal", buttons.RECORD.id(table.id))
