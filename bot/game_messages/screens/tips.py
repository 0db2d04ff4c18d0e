"""A sentence or two on each thing that a beginner meets, given before they need it."""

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
    VALUES = auto()  # unused, but kept so that the stored flags keep their values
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
    THEIR_CRIB = auto()
    PONE = auto()
    EXPLAIN = auto()


NO_TIPS = Tip(0)
_BULB = "-# 💡 "
# Each fits two lines of a phone.
_WORDS = {
    Tip.GOAL: "First to {target} wins. Keep what scores.",
    Tip.OWN_CRIB: "The crib is yours, so fives are safe.",
    Tip.THEIR_CRIB: "The crib is theirs, so give it no fives.",
    Tip.CRIB: "Thrown cards make the **crib**, which scores for the dealer.",
    Tip.PONE: "{pone}",
    Tip.STARTER: "The **starter** is turned up after the throws: a fifth card for every hand.",
    Tip.PEGGING: "**Pegging:** take turns adding a card to the count, up to 31.",
    Tip.GO: "If no card fits, it is a **go**, and the count restarts.",
    Tip.SHOW: "After the last card comes the **show**: {counts} hand with the starter.",
    Tip.EXPLAIN: "**Explain** shows what made each point.",
    Tip.HEELS: "A jack as the starter gives the dealer 2, for **his heels**.",
    Tip.FIFTEEN: "Cards that add up to **fifteen** score 2, in pegging and in your hand.",
    Tip.THIRTY_ONE: "Making the count exactly **thirty-one** scores 2. It then starts from 0.",
    Tip.PAIR: "A **pair** scores 2. Three of a kind, a **pair royal**, score 6, and four 12.",
    Tip.RUN: "A **run** is three or more ranks in a row, in any order: 1 point a card.",
    Tip.FLUSH: "A **flush**, four of one suit in a hand, scores 4, or 5 with the starter.",
    Tip.NOBS: "The jack of the starter's suit scores 1 in the show, for **his nobs**.",
    Tip.SKUNK: "Lose before passing the **skunk** line on the board, and you are skunked.",
    Tip.CLAIM: "To count, add up fifteens and pairs (2 each), runs, flush and nobs.",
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


# These share a screen with the tip before them. Any other waits for the next screen.
_FOLLOWERS = Tip.OWN_CRIB | Tip.THEIR_CRIB | Tip.PONE | Tip.GO | Tip.FLUSH | Tip.NOBS
_NEW_WORDS = Tip.FLUSH | Tip.NOBS
# What `render.hand_picture` draws for a beginner, in words.
_PRIMERS = {
    Phase.THROW: "An ace is 1, and a jack, queen or king is 10. Cards that add to 15 score 2, a "
    "pair 2, a run of three or more 1 a card, and four of a suit 4. The crib is the dealer's "
    "extra hand.",
    Phase.PEG: "Score 2 for making the count 15 or 31, 2 for pairing the last card, 1 a card for "
    "a run of three or more, and 1 for playing last.",
}


def _words(tip: Tip, view: SeatView) -> str:
    rules = view.public.rules
    return _WORDS[tip].format(
        target=rules.target,
        pone=_who_leads(view),
        counts="I score each" if rules.counting is Counting.AUTO else "you count your",
    )


def _who_leads(view: SeatView) -> str:
    if view.public.rules.seats > 2:
        return "The player after them **leads** (plays first)."
    if view.own_crib:
        return "The other player is **pone**, and **leads** (plays first)."
    return "You are **pone**, and **lead** (play first)."


def tip_line(tips: Sequence[Tip], view: SeatView) -> str:
    return _BULB + " ".join(_words(tip, view) for tip in tips) if tips else ""


def primer(view: SeatView) -> str | None:
    """What scores, if the seat is choosing its throw or its first card."""
    if len(view.hand) < 4 or view.public.shows:
        return None
    return _PRIMERS.get(view.public.phase)


def tips_in(text: str, view: SeatView) -> Tip:
    """The tips that a screen's text gives."""
    line = text.partition(_BULB)[2]
    return Tip(sum(tip for tip in _WORDS if _words(tip, view) in line)) if line else NO_TIPS


def tips_due(view: SeatView, unread: Tip, at_show: bool = False) -> tuple[Tip, ...]:
    """The unread tips for this screen: the most pressing, and the next if it goes with that."""
    if not (unread and view.to_move):
        return ()
    met = _at_show(view) if at_show else _met(view)
    due = tuple(dict.fromkeys(tip for tip in met if tip in unread))
    return due[:2] if due[1:] and due[1] in _FOLLOWERS else due[:1]


def _at_show(view: SeatView) -> Iterator[Tip]:
    yield from (Tip.SHOW, Tip.EXPLAIN)
    # The first hand's picture gave fifteens, pairs and runs, so the new words go ahead of them.
    yield from sorted(_happened(view.public.last_deal), key=lambda tip: tip not in _NEW_WORDS)


def _met(view: SeatView) -> Iterator[Tip]:
    """The tips that bear on the seat's decision, in the order in which they are needed."""
    public, rules = view.public, view.public.rules
    if public.phase is Phase.THROW:
        yield from (Tip.GOAL, Tip.OWN_CRIB if view.own_crib else Tip.THEIR_CRIB)
        yield from (Tip.CRIB, Tip.PONE, Tip.STARTER)
        if public.shows:
            yield from _at_show(view)
        if rules.skunk_lines and max(public.scores) > rules.skunk_lines[-1]:
            yield Tip.SKUNK
        return
    if public.phase is Phase.CUT:
        yield Tip.STARTER
    elif public.phase is Phase.PEG:
        yield from (Tip.PEGGING, Tip.GO, Tip.STARTER, Tip.SHOW)
    elif public.phase is Phase.CLAIM:
        yield Tip.CLAIM
    if rules.counting is Counting.MUGGINS and public.phase is not Phase.CUT:
        yield Tip.MUGGINS
    if rules.counting is not Counting.AUTO and public.phase is Phase.PEG and len(view.hand) == 2:
        yield Tip.CLAIM  # the keypad comes next, and may leave no room
    yield Tip.STARTER
    yield from _happened(public.events)


def _happened(events: Sequence[ev.Event]) -> Iterator[Tip]:
    """The tips that explain these events, the newest event's first."""
    for event in reversed(events):
        match event:
            case ev.Turned(points=points) if points:
                yield Tip.HEELS
            case ev.Played(combinations=found):
                yield from (_SCORES[one.kind] for one in found)
            case ev.Shown(show=show):
                yield from (_SCORES[one.kind] for one in show.combinations)
