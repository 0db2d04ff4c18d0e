"""The short phrases that pictures use."""

from collections.abc import Sequence

from engine.calls import name_of
from engine.events import Claimed, Ending, Muggins, Played, SaidGo, Shown, TookGo, Turned
from engine.scoring import Combination, Kind, Show, count_of, total
from engine.views import PublicView, SeatView
from render.canvas.text import NAME, clipped
from render.names import Names

_NAME_ROOM = 210
_PLAYER_ROOM = 190


def short(name: str) -> str:
    """A name inside a sentence, which must not crowd out the rest of it."""
    return clipped(name, NAME, _NAME_ROOM)


def table_heading(view: PublicView, names: Names) -> str:
    return how_it_ended(view, names) if view.outcome else f"{short(names[view.dealer])}’s crib"


def hand_heading(view: SeatView, names: Names) -> str:
    public = view.public
    if public.outcome:
        return how_it_ended(public, names)
    if public.face_up:
        return "The show"
    return "Your new cards" if public.shows and not view.thrown else "Your cards"


def latest_news(view: PublicView, names: Names) -> list[tuple[int, str, bool]]:
    """The last card played and the last call, in order: each a seat, words and whether a call."""
    news = []
    if view.plays:
        last = view.plays[-1]
        who = clipped(names[last.seat], NAME, _PLAYER_ROOM)
        news.append((last.seat, f"{who} played {last.card.rank_name}", False))
    if call := latest_call(view):
        after_card = isinstance(view.events[-1], Played) and not view.events[-1].points
        news.insert(0 if after_card else 1, (*call, True))
    return news


def latest_call(view: PublicView) -> tuple[int, str] | None:
    """The seat and words of the last call in the pegging, until play has gone once round."""
    cards_since = 0
    for event in reversed(view.events):
        if cards_since == view.rules.seats:
            break
        match event:
            case Played(seat, points) if points:
                return seat, _scored(event.combinations).capitalize()
            case Played():
                cards_since += 1
            case TookGo(seat, _, last_card):
                return seat, "Last card for 1" if last_card else "Go for 1"
            case SaidGo(seat) if not cards_since:
                return seat, "Go"
            case Turned(seat, points) if points:
                return seat, "His heels for 2"
    return None


def _scored(found: Sequence[Combination]) -> str:
    """`run of three for 3`, or more tersely for a card that scores twice: `15 and a run for 5`."""
    if len(found) == 1:
        return f"{name_of(found[0])} for {total(found)}"
    count, other = found
    made = "pairs" if other.kind is Kind.PAIR and other.points > 2 else f"a {other.kind}"
    return f"{count_of(count.cards)} and {made} for {total(found)}"


def items(show: Show) -> list[tuple[str, int]]:
    """A show's points by kind, such as `("Fifteens", 6)`."""
    found = []
    for kind in Kind:
        if same := [one for one in show.combinations if one.kind is kind]:
            number = total(same) // 2 if kind is Kind.PAIR else len(same)
            word = kind.value if number == 1 else f"{kind.value}s"
            found.append((word.capitalize(), total(same)))
    return found


def slip(shown: Shown) -> str:
    """How a claim differed from the true count, if it did."""
    if shown.claim is None or shown.claim == shown.show.points:
        return ""
    missed = shown.show.points - shown.claim
    return f"missed {missed}" if missed > 0 else f"claimed {shown.claim}"


def how_it_ended(view: PublicView, names: Names) -> str:
    if view.outcome and view.outcome.ending is not Ending.PEGGED_OUT:
        verb = "ran out of time" if view.outcome.ending is Ending.TIMEOUT else "resigned"
        return f"{short(names[view.left[-1].seat])} {verb}" if view.left else verb.capitalize()
    match next((event for event in reversed(view.events) if event.points), None):
        case Turned():
            return "Out on his heels"
        case Played(combinations=found):
            return f"Pegged out: {_scored(found)}"
        case TookGo(last_card=last_card):
            return "Pegged out on the last card" if last_card else "Pegged out on a go"
        case Shown(points=points, show=Show(crib=crib)) | Claimed(points=points, crib=crib):
            return f"Out with a {'crib' if crib else 'hand'} of {points}"
        case Muggins(points=points):
            return f"Out on muggins for {points}"
    return "Pegged out"
