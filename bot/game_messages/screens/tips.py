"""One line for each thing that a beginner meets, when they first meet it."""

from collections.abc import Iterator, Sequence
from enum import IntFlag, auto

from engine import events as ev
from engine.rules import Counting, Phase
from engine.scoring import Kind
from engine.views import SeatView


class Tip(IntFlag):
    """A set of tips. Its bits are stored in the database, so add new ones at the end."""

    GOAL = auto()
    CRIB = auto()
    PEGGING = auto()
    STARTER = auto()
    VALUES = auto()
    HEELS = auto()
    FIFTEEN = auto()
    THIRTY_ONE = auto()
    PAIR = auto()
    RUN = auto()
    GO = auto()
    SHOW = auto()
    FLUSH = auto()
    NOBS = auto()
    OWN_CRIB = auto()
    SKUNK = auto()
    CLAIM = auto()
    MUGGINS = auto()


# Each fits two lines of a phone.
_WORDS = {
    Tip.GOAL: "First to {target} wins. Keep **15s, pairs and runs**, and tap {thrown} to throw.",
    Tip.CRIB: "Thrown cards make the **crib**, an extra hand for whoever is dealing.",
    Tip.PEGGING: "**Pegging:** take turns adding a card to the count, up to 31. Aim for 15 or 31.",
    Tip.STARTER: "The **starter** is a fifth card, shared by every hand when they are scored.",
    Tip.VALUES: "An ace counts 1, and a jack, queen or king counts 10.",
    Tip.HEELS: "A jack as the starter gives the dealer 2, for **his heels**.",
    Tip.FIFTEEN: "Cards that add up to **fifteen** score 2, in pegging and in your hand.",
    Tip.THIRTY_ONE: "Making the count exactly **31** scores 2. It then starts again from 0.",
    Tip.PAIR: "A **pair** scores 2. Three of a kind score 6, and four score 12.",
    Tip.RUN: "A **run** is three or more ranks in a row, in any order: 1 point a card.",
    Tip.GO: "If you cannot stay within 31, it is a **go**. The last to play scores 1.",
    Tip.SHOW: "In the **show**, each hand and the crib score with the starter. Tap Explain.",
    Tip.FLUSH: "A **flush**, four of one suit in a hand, scores 4, or 5 with the starter.",
    Tip.NOBS: "The jack of the starter's suit scores 1 in the show, for **his nobs**.",
    Tip.OWN_CRIB: "The crib is yours this time, so fives and pairs are good to throw.",
    Tip.SKUNK: "Lose before passing the **skunk** line on the board, and you are skunked.",
    Tip.CLAIM: "Add up all five cards' fifteens and pairs (2 each), runs, flush and nobs.",
    Tip.MUGGINS: "**Muggins:** if they counted too few, call the missing points to take them.",
}
_SCORES = {
    Kind.FIFTEEN: Tip.FIFTEEN,
    Kind.THIRTY_ONE: Tip.THIRTY_ONE,
    Kind.PAIR: Tip.PAIR,
    Kind.RUN: Tip.RUN,
    Kind.FLUSH: Tip.FLUSH,
    Kind.NOBS: Tip.NOBS,
}


def tip_line(tip: Tip, view: SeatView) -> str:
    rules = view.public.rules
    thrown = "two cards" if rules.thrown == 2 else "one card"
    return "-# 💡 " + _WORDS[tip].format(target=rules.target, thrown=thrown)


def tips_due(view: SeatView, seen: Tip) -> tuple[Tip, ...]:
    """The unread tips that bear on the seat's decision, most pressing first."""
    if not view.to_move:
        return ()
    return tuple(dict.fromkeys(tip for tip in _met(view) if tip not in seen))


def next_tips(due: tuple[Tip, ...]) -> tuple[Tip, ...]:
    """The tips to show now: the first, and with it the crib's or the starter's if that is next."""
    return due[:2] if due[1:2] in ((Tip.CRIB,), (Tip.STARTER,)) else due[:1]


def _met(view: SeatView) -> Iterator[Tip]:
    public, rules = view.public, view.public.rules
    if public.phase is Phase.THROW:
        yield from (Tip.GOAL, Tip.CRIB)
        if public.shows:
            yield Tip.SHOW
        yield from _happened(public.last_deal)
        if view.own_crib:
            yield Tip.OWN_CRIB
        if rules.skunk_lines and max(public.scores) > rules.skunk_lines[-1]:
            yield Tip.SKUNK
    elif public.phase is Phase.CUT:
        yield Tip.STARTER
    elif public.phase is Phase.PEG:
        yield from (Tip.PEGGING, Tip.STARTER)
        yield from _happened(public.events)
        yield Tip.VALUES
    elif public.phase is Phase.CLAIM:
        yield Tip.CLAIM
    elif rules.counting is Counting.MUGGINS:
        yield Tip.MUGGINS


def _happened(events: Sequence[ev.Event]) -> Iterator[Tip]:
    """The tips that explain these events, the newest event's first."""
    for event in reversed(events):
        match event:
            case ev.Turned(points=points) if points:
                yield Tip.HEELS
            case ev.Played(combinations=found):
                yield from (_SCORES[one.kind] for one in found)
            case ev.SaidGo() | ev.TookGo():
                yield Tip.GO
            case ev.Shown(show=show):
                yield from (_SCORES[one.kind] for one in show.combinations)
