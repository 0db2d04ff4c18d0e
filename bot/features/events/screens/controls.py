"""The buttons that several of an event's screens share."""

from bot.features.events import buttons
from bot.messaging.screen import Button, Style


def join_button(event_id: int) -> Button:
    return Button("Join", buttons.JOIN.id(event_id), Style.GO)


def leave_button(event_id: int) -> Button:
    return Button("Leave", buttons.LEAVE.id(event_id))


def start_button(event_id: int) -> Button:
    return Button("Start", buttons.START.id(event_id))


def ready_button(event_id: int, label: str = "Ready") -> Button:
    return Button(label, buttons.READY.id(event_id), Style.GO)


def my_game_button(event_id: int, several: bool = False) -> Button:
    return Button("My games" if several else "My game", buttons.MY_GAME.id(event_id), Style.PRIMARY)


def scorecard_button(event_id: int) -> Button:
    return Button("Scorecard", buttons.SCORECARD.id(event_id))


def standings_button(event_id: int, is_cup: bool) -> Button:
    return Button("Bracket" if is_cup else "Standings", buttons.STANDINGS.id(event_id))
