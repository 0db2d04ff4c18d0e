"""What must be a type error. mypy reads this file, and fails on an ignore that is unused."""

import render
from bot.game_messages import buttons
from bot.game_messages.screens.extras import Extras
from bot.game_messages.screens.table import table_screen
from bot.games.table import Table
from bot.messaging.request import Request
from bot.messaging.router import route
from bot.messaging.screen import drawing
from engine import Card, SeatView


async def play(request: Request, game: int, decision: str, card: Card) -> None: ...


def a_hand_cannot_reach_a_public_picture(view: SeatView, table: Table) -> None:
    drawing(render.table_picture, view.public, ("A", "B"))
    drawing(render.table_picture, view, ("A", "B"))  # type: ignore[arg-type]
    table_screen(table.public(), Extras())
    table_screen(table, Extras())  # type: ignore[arg-type]


def a_button_cannot_have_the_wrong_arguments(card: Card) -> None:
    route(buttons.PLAY, play)
    route(buttons.HAND, play)  # type: ignore[arg-type]
    route(buttons.THROW, play)  # type: ignore[arg-type]
    buttons.PLAY.id(1, "1peg0", card)
    buttons.PLAY.id(1, "1peg0", "5H")  # type: ignore[arg-type]
    buttons.CLAIM.menu("More", [("15", 15)], 1, "1claim8")
    buttons.CLAIM.menu("More", [("15", "15")], 1, "1claim8")  # type: ignore[list-item]
