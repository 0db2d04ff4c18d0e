"""What must be a type error. mypy reads this file, and fails on an ignore that is unused."""

from collections.abc import Callable

import render
from bot.game_messages import buttons
from bot.game_messages.screens.extras import Extras
from bot.game_messages.screens.hand import HandContext, hand_screen
from bot.game_messages.screens.table import table_screen
from bot.games.table import Table
from bot.messaging.messenger import Messenger
from bot.messaging.reply import Reply
from bot.messaging.request import Request
from bot.messaging.router import route
from bot.messaging.screen import PrivateScreen, drawing
from bot.messaging.slot import MessageSlot, PrivateSlot
from engine import Card, SeatView


async def play(request: Request, game: int, decision: str, card: Card) -> None: ...


def a_hand_cannot_reach_a_public_picture(view: SeatView, table: Table) -> None:
    drawing(render.table_picture, view.public, ("A", "B"))
    drawing(render.table_picture, view, ("A", "B"))  # type: ignore[arg-type]
    table_screen(table.public(), Extras())
    table_screen(table, Extras())  # type: ignore[arg-type]


async def a_hand_cannot_reach_a_shared_message(
    table: Table, view: SeatView, request: Request, slot: MessageSlot, messenger: Messenger
) -> None:
    hand, reply = hand_screen(table.public(), Extras(), view, HandContext()), request.reply
    await reply.private(hand)
    await request.in_place(hand)
    await reply.public(hand)  # type: ignore[arg-type]
    await reply.update(hand)  # type: ignore[arg-type]
    await request.publish(hand)  # type: ignore[arg-type]
    await request.update(hand)  # type: ignore[arg-type]
    await slot.post_as_reply(reply, hand)  # type: ignore[arg-type]
    await slot.edit(lambda: hand)  # type: ignore[arg-type, return-value]
    await messenger.send(reply.channel_id, lambda: hand, "")  # type: ignore[arg-type, return-value]


async def only_a_private_place_takes_a_hand(
    latest: Callable[[], PrivateScreen], reply: Reply, slot: PrivateSlot
) -> None:
    assert reply.tapped and reply.tapped_private and reply.own_dm
    await reply.update_private(reply.tapped_private, latest())
    await reply.update_private(reply.tapped, latest())  # type: ignore[arg-type]
    await slot.post_in_dm(reply.own_dm, latest)
    await slot.post_in_dm(reply.channel_id, latest)  # type: ignore[arg-type]
    await slot.post(reply.channel_id, latest)  # type: ignore[arg-type]


def a_button_cannot_have_the_wrong_arguments(card: Card) -> None:
    route(buttons.PLAY, play)
    route(buttons.HAND, play)  # type: ignore[arg-type]
    route(buttons.THROW, play)  # type: ignore[arg-type]
    buttons.PLAY.id(1, "1peg0", card)
    buttons.PLAY.id(1, "1peg0", "5H")  # type: ignore[arg-type]
    buttons.CLAIM.menu("More", [("15", 15)], 1, "1claim8")
    buttons.CLAIM.menu("More", [("15", "15")], 1, "1claim8")  # type: ignore[list-item]
