"""What **More** opens."""

from bot.game_messages import buttons
from bot.games.table import Facts, Status
from bot.messaging.screen import Button, Control, Link, Screen, Style, rows
from bot.messaging.text import lines


def more_screen(table: Facts | None, user_id: int, install_link: str | None) -> Screen:
    """The buttons that stand in for commands. Without `install_link`, the app is not offered."""
    in_game: list[Control] = []
    if table and table.status is Status.LIVE and table.seat_of(user_id) in table.people:
        in_game = [
            Button("My hand", buttons.ANOTHER_HAND.id(table.id), Style.PRIMARY),
            Button("Send to DM", buttons.SEND_TO_DM.id(table.id)),
            Button("Resign", buttons.ASK_TO_RESIGN.id(table.id)),
        ]
    playing = [
        Button("How to play", buttons.HELP.id(table.id if table and in_game else None)),
        Button("My games", buttons.GAMES.id(0)),
        Button("My stats", buttons.MY_STATS.id()),
    ]
    account = [
        Button("Settings", buttons.SETTINGS.id()),
        Button("Holiday", buttons.HOLIDAY.id()),
        Button("My data", buttons.PRIVACY.id()),
        Link("Add the app", install_link) if install_link else None,
    ]
    text = lines(
        "**Cribbage.** Only you can see this, and your hand.",
        install_link and "-# You need add nothing to play. With the app you can start games too.",
    )
    return Screen(text, rows(in_game, playing, account))
