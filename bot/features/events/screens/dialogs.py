"""Private answers and questions, for a player or an organiser."""

from bot.features.events import buttons
from bot.features.events.model.entries import is_playing
from bot.features.events.model.event import ClubEvent, Presence, Stage
from bot.features.events.model.rulings import replayable
from bot.features.events.screens.board import join_button, my_game_button, standings_button
from bot.features.events.screens.words import Names, some, title
from bot.features.events.store import Listing
from bot.messaging.actions import CANCEL
from bot.messaging.screen import Button, Screen, Style, rows
from bot.messaging.text import lines

_STAGES = {
    Stage.SIGNUP: "not started",
    Stage.PLAYING: "in play",
    Stage.FINISHED: "finished",
    Stage.CANCELLED: "cancelled",
}
_KEEP = Button("Keep it going", CANCEL.id())


def joined(event: ClubEvent, pings: bool) -> Screen:
    from_when = " from the next round" if event.stage is Stage.PLAYING else ""
    told = "I will ping you when your game is ready."
    if not pings:
        told = "⚠️ Your pings are off, so watch this channel, or turn them on in `/crib settings`."
    return Screen(f"You are in{from_when}. {told}")


def confirm_forfeit(event: ClubEvent) -> Screen:
    forfeit = Button("Forfeit", buttons.FORFEIT.id(event.id), Style.DANGER)
    text = "Leaving forfeits your tie, and you cannot come back to this cup."
    return Screen(text, rows([forfeit, Button("Stay", CANCEL.id())]))


def left(event: ClubEvent, player: int) -> Screen:
    if event.is_cup and event.fixtures:
        return Screen("You have left the cup.")
    if event.live_fixture(player):
        text = "You will be dealt no more games. Please finish this one, or resign it."
        return Screen(text, rows([my_game_button(event.id)]))
    return Screen("You have left. Tap Join to come back.")


def no_game(event: ClubEvent, player: int) -> Screen:
    """Why "My game" has no hand to open, and what comes next."""
    standings = rows([standings_button(event.id, event.is_cup)])
    entrant = event.entrant(player)
    if not event.is_open:
        return Screen(f"{title(event)} is over.", standings)
    if event.live_fixture(player):
        return Screen("Your game is being dealt.", rows([my_game_button(event.id)]))
    if is_playing(event, player):
        names = Names(event.entrants)
        others = some([names.versus(fixture.players) for fixture in event.live], 3)
        waiting = f"Still playing: {others}." if others else None
        return Screen(lines("I will tell you when your next game is ready.", waiting), standings)
    if event.is_cup or (entrant and entrant.presence is Presence.WITHDRAWN):
        return Screen(f"You are {'out of' if entrant else 'not in'} this event.", standings)
    text = "You are sitting out." if entrant else "You have not joined this night."
    return Screen(text, rows([join_button(event.id)]))


def withdrawn(event: ClubEvent, player: int) -> Screen:
    """What the organiser is told, given the event as it was before the withdrawal."""
    who = Names(event.entrants).text([player])
    loses = ", and loses the game in play" if event.live_fixture(player) else ""
    undo = "-# Replaying one of their games brings them back." if event.fixtures else None
    return Screen(lines(f"{who} is out of {title(event)}{loses}.", undo))


def confirm_finish(event: ClubEvent) -> Screen:
    now = Button("Finish now", buttons.FINISH.id(event.id, True), Style.DANGER)
    if event.is_cup:
        return Screen(f"Finish {title(event)} now? It will have no champion.", rows([now, _KEEP]))
    after = Button("After this round", buttons.FINISH.id(event.id, False), Style.PRIMARY)
    text = f"Finish {title(event)} early? If you finish now, games in play count for nobody."
    return Screen(text, rows([after, now, _KEEP]))


def confirm_cancel(event: ClubEvent) -> Screen:
    def cancel(label: str, every_week: bool) -> Button:
        return Button(label, buttons.CALL_OFF.id(event.id, every_week), Style.DANGER)

    choices = [cancel("Call it off", True)]
    if event.weekly:
        choices = [cancel("This week", False), cancel("Every week", True)]
    text = f"Call off {title(event)}? It will have no winner and earn no season points."
    return Screen(text, rows([*choices, _KEEP]))


def event_offer(event: Listing) -> tuple[str, str]:
    return f"{event.name} #{event.id}, {_STAGES[event.stage]}", str(event.id)


def game_offers(event: ClubEvent) -> list[tuple[str, str]]:
    names = Names(event.entrants)
    return [
        (
            f"Game {fixture.game_id}: {' v '.join(names.bare[p] for p in fixture.players)},"
            f" round {fixture.round} of {event.name}",
            str(fixture.game_id),
        )
        for fixture in replayable(event)
    ]
