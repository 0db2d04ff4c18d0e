"""What has happened since a player last looked, in a few lines that name every point.

A number in bold is always points that were pegged.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from engine import events as ev
from engine.calls import call_play, call_show, listed, name_of
from engine.rules import Phase
from engine.scoring import Kind, Show
from engine.views import PublicView, SeatView

Events = Sequence[ev.Event]


class Bookmark(NamedTuple):
    """How far into a game a player has read: a deal, and the number of its events."""

    deal: int = 0
    events: int = 0

    @classmethod
    def at(cls, view: PublicView) -> "Bookmark":
        return cls(view.deal, len(view.events))


START = Bookmark()


def unread(view: SeatView, mark: Bookmark) -> tuple[ev.Event, ...]:
    """The events after the bookmark, going back no further than the deal of the last throw."""
    public = view.public
    if mark.deal == public.deal:
        return public.events[mark.events :]
    if view.thrown:
        return public.events
    return public.last_deal[mark.events if mark.deal == public.deal - 1 else 0 :] + public.events


def show_is_unread(view: SeatView, mark: Bookmark) -> bool:
    """Whether the seat has new cards, and has not yet gone on from the last deal's show."""
    public = view.public
    return public.phase is Phase.THROW and view.to_move and 1 < public.deal > mark.deal


def wordings(names: Sequence[str], events: Events, seat: int | None = None) -> list[str]:
    """Ways to tell the events to a seat or to onlookers, longest first. Each names every point.

    Where nothing scored, the last way is to say nothing.
    """
    teller = _NewsWriter(names, events, seat)
    last_card = [event for event in events if isinstance(event, ev.Played)][-1:]
    shown = any(isinstance(event, ev.Shown | ev.Claimed) for event in events)
    vital = [event for event in events if teller.is_vital(event)]
    # Also told: the latest card even if it scored nothing, and any go, until the show.
    minor = [] if shown else [e for e in events if e in last_card or isinstance(e, ev.SaidGo)]
    fresh = [event for event in events if event in vital or event in minor]
    tally = teller.tally(vital)
    return [teller.sentences(fresh), teller.sentences(vital), tally, tally and f"-# {tally}"]


def own_call(events: Events, seat: int) -> list[str]:
    """Ways to say what a miscount probably missed, or else to call the seat's hand."""
    own = [event for event in events if isinstance(event, ev.Shown) and event.seat == seat]
    for shown in reversed(own):
        if shown.claim not in (None, shown.show.points):
            missed = likely_missed(shown.show, shown.claim or 0)
            return [f"Did you miss {missed}?" if missed else "Explain shows why."]
    if own and own[0].claim is None and own[0].show.points:
        return [f"Yours: *{call_show(own[0].show, brief)}.*" for brief in (False, True)]
    return []


def likely_missed(show: Show, claim: int) -> str | None:
    """The one kind of score that is worth just what the claim left out, if there is only one."""
    worth_it = {one.kind: one for one in show.combinations if one.points == show.points - claim}
    if len(worth_it) != 1:
        return None
    (found,) = worth_it.values()
    return name_of(found) if found.kind is Kind.NOBS else f"a {name_of(found)}"


def how_it_ended(names: Sequence[str], view: PublicView) -> str:
    """The play or count that took the winner out. It is empty for a game that was given up."""
    if view.outcome is None or view.outcome.ending is not ev.Ending.PEGGED_OUT:
        return ""
    last = next(event for event in reversed(view.events) if event.points)
    match last:
        case ev.Played(card=card, combinations=found):
            how = f"{card}: {call_play(found)}"
        case ev.Shown(show=Show(crib=crib)) | ev.Claimed(crib=crib):
            how = f"a {'crib' if crib else 'hand'} of {last.points}"
        case _:
            how = call_of(last)
    return f"{names[last.seat]} went out with {how}."


class _NewsWriter:
    """Words some events for one reader."""

    def __init__(self, names: Sequence[str], events: Events, seat: int | None) -> None:
        self._names, self._seat = names, seat
        # The true counts of the reader's own claims, by whether each was of the crib.
        self._true = {
            event.show.crib: event.show.points
            for event in events
            if isinstance(event, ev.Shown) and event.seat == seat
        }

    def is_vital(self, event: ev.Event) -> bool:
        """Whether an event must be told: points, someone leaving, or a count, even of nothing."""
        counted = isinstance(event, ev.Shown) and event.claim is None
        return bool(event.points) or counted or isinstance(event, ev.Claimed | ev.Left)

    def sentences(self, events: Events) -> str:
        """The events as sentences, with the counts of a show on a line of their own."""
        counts = "".join(self._count(e) for e in events if isinstance(e, ev.Shown))
        said: list[str] = []
        worded = (event for event in events if self._call(event) or self._sentence(event))
        for seat, run in groupby(worded, lambda event: event.seat if self._call(event) else None):
            if seat is None:
                said += filter(None, map(self._sentence, run))
            else:
                calls = [f"**{self._call(event)}**" for event in run]
                said.append(f"{self._who(seat)} pegged {listed(calls)}.")
        return "\n".join(filter(None, [" ".join(said), counts.removeprefix(" · ")]))

    def tally(self, events: Events) -> str:
        """The points by player: `You: fifteen **2**, hand **8**. Nova: run **3**.`"""
        told = []
        for seat in dict.fromkeys(event.seat for event in events):
            own = [event for event in events if event.seat == seat]
            points: Counter[str] = Counter()
            for event in own:
                for name, worth in _scores(event):
                    points[f"{name} **{{}}**{self._verdict(event)}"] += worth
            parts = [score.format(worth) for score, worth in points.items()]
            parts += ["left" for event in own if isinstance(event, ev.Left)]
            told.append(f"{self._who(seat)}: {', '.join(parts)}.")
        return " ".join(told)

    def _who(self, seat: int) -> str:
        return "You" if seat == self._seat else self._names[seat]

    def _count(self, shown: ev.Shown) -> str:
        whose = "Your" if shown.seat == self._seat else f"{self._names[shown.seat]}'s"
        # The crib is counted straight after its owner's hand.
        what = ", crib" if shown.show.crib else f" · {whose} hand"
        return f"{what} **{shown.points}**"

    def _call(self, event: ev.Event) -> str | None:
        """The call for a score that is told without its card, so it can join others in a
        sentence."""
        match event:
            case ev.Turned() | ev.TookGo() | ev.Muggins():
                return call_of(event)
            case ev.Played(combinations=found) if found and event.seat == self._seat:
                return call_play(found)
        return None

    def _sentence(self, event: ev.Event) -> str | None:
        who, own = self._who(event.seat), event.seat == self._seat
        match event:
            case ev.Played(card=card, combinations=found) if found:
                return f"{who} played {card}: **{call_play(found)}**."
            case ev.Played(card=card) if not own:
                return f"{who} played {card}."
            case ev.SaidGo():
                return "You could not play." if own else f"{who} said go."
            case ev.Claimed():
                return self._claim(event)
            case ev.Left(timeout=timeout):
                return f"{who} {'ran out of time' if timeout else 'resigned'}."
        return None

    def _claim(self, event: ev.Claimed) -> str:
        what, pegged = "crib" if event.crib else "hand", f"**{event.points}**"
        if event.seat != self._seat:
            return f"{self._names[event.seat]} pegged {pegged} for the {what}."
        true = self._true.get(event.crib)
        if true is None or true == event.claim:
            return f"You counted {pegged} for your {what}.{self._verdict(event)}"
        if true == event.points:
            return f"You counted {event.claim}, and it was {pegged}."
        return f"You counted {pegged}, and it was {true}."

    def _verdict(self, event: ev.Event) -> str:
        """A few words on whether the reader's own claim was right, once that is known."""
        if not isinstance(event, ev.Claimed) or event.seat != self._seat:
            return ""
        if (true := self._true.get(event.crib)) is None:
            return ""
        if event.claim == true:
            return " ✅"
        return f" (not {event.claim})" if event.points == true else f" (of {true})"


def call_of(event: ev.Event) -> str:
    """The call for a go, the last card, muggins or his heels."""
    if isinstance(event, ev.Muggins):
        return f"muggins for {event.points}"
    if isinstance(event, ev.TookGo):
        return f"one for {'last card' if event.last_card else 'the go'}"
    return "two for his heels"


def _scores(event: ev.Event) -> Iterator[tuple[str, int]]:
    """A word for each way in which the event scored, with its points."""
    match event:
        case ev.Played(combinations=found):
            yield from ((one.kind.value, one.points) for one in found)
        case ev.Shown(show=Show(crib=crib)) | ev.Claimed(crib=crib):
            yield "crib" if crib else "hand", event.points
        case ev.TookGo(last_card=last):
            yield "last card" if last else "go", event.points
        case ev.Turned():
            yield "his heels", event.points
        case ev.Muggins():
            yield "muggins", event.points
