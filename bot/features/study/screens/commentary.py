"""A frame of a replay in words."""

from collections.abc import Callable, Iterator

from bot.games.table import TableView
from bot.messaging.text import plural
from engine.calls import call_play, call_show
from engine.cards import spell
from engine.events import (
    Claimed,
    Event,
    Left,
    Muggins,
    Played,
    SaidGo,
    Shown,
    Threw,
    TookGo,
    Turned,
)
from engine.frames import Frame

# Gives a seat's name, with or without markup.
Naming = Callable[[TableView, int], str]


def commentary(table: TableView, frame: Frame, name: Naming) -> str:
    """What has just happened, with every point and who scored it."""
    view = frame.view
    told = [_tell(event, frame, lambda seat: name(table, seat)) for event in frame.news]
    if outcome := view.outcome:
        told.append(f"The game goes to {_side(table, outcome.winner, name)}.")
    return " ".join(told) or f"{name(table, view.dealer)} deals."


def whole_table(table: TableView, frame: Frame, name: Naming) -> Iterator[str]:
    """Everything else that the picture shows, a line at a time."""
    view = frame.view
    scores = (f"{_side(table, side, name)} {score}" for side, score in enumerate(view.scores))
    yield f"Score: {', '.join(scores)}."
    crib = f": {spell(frame.crib)}" if frame.crib else ""
    starter = f" Starter: {view.starter}." if view.starter else ""
    yield f"{name(table, view.dealer)}'s crib{crib}.{starter}"
    if view.pile:
        yield f"Count {view.count}: {spell(view.pile)}."
    for seat, (hand, thrown) in enumerate(zip(frame.hands, frame.thrown, strict=True)):
        played = [play.card for play in view.plays if play.seat == seat]
        held = [card for card in hand if card not in played]
        parts = {"holds": held, "has played": played, "threw": thrown}
        said = [f"{what} {spell(cards)}" for what, cards in parts.items() if cards]
        yield f"{name(table, seat)} {', '.join(said) or 'has shown no card'}."


def _side(table: TableView, side: int, name: Naming) -> str:
    return " and ".join(name(table, seat) for seat in table.rules.seats_of(side))


def _tell(event: Event, frame: Frame, name: Callable[[int], str]) -> str:
    who = name(event.seat)
    match event:
        case Threw(seat):
            return f"{who} throws {spell(frame.thrown[seat]) or 'to the crib'}."
        case Turned(card=card):
            heels = f": his heels, for 2 to {who}" if event.points else ""
            return f"The starter is {card}{heels}."
        case Played(card=card, count=count):
            did = f"leads {card}" if event.leads else f"plays {card}, making {count}"
            return f"{who} {did}{': ' if event.points else ''}{call_play(event.combinations)}."
        case SaidGo():
            return f"{who} says go."
        case TookGo(last_card=last):
            return f"{who} pegs 1 for {'last card' if last else 'the go'}."
        case Claimed(claim=claim, crib=crib):
            pegs = "" if claim == event.points else f", and pegs {event.points}"
            return f"{who} claims {claim} for the {'crib' if crib else 'hand'}{pegs}."
        case Shown(show=show, claim=None):
            return f"{who}'s {'crib' if show.crib else 'hand'}: {call_show(show)}."
        case Shown(show=show):
            return f"It holds {call_show(show)}."
        case Muggins():
            return f"{who} takes {plural(event.points, 'point')} by muggins."
    assert isinstance(event, Left)
    return f"{who} {'runs out of time' if event.timeout else 'resigns'}."
