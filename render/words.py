"""The short phrases that pictures use."""

from collections.abc import Sequence

from engine.calls import in_words, name_of
from engine.events import Claimed, Ending, Muggins, Played, SaidGo, Shown, TookGo, Turned
from engine.rules import Phase
from engine.scoring import Combination, Kind, Show, count_of, total
from engine.views import PublicView, SeatView
from render.names import Names
from render.text import NAME, clipped

_TASKS = {
    Phase.THROW: "to throw",
    Phase.CUT: "to cut",
    Phase.PEG: "to play",
    Phase.CLAIM: "to count",
    Phase.CALL: "to call or pass",
}
_NAME_ROOM = 210


def short(name: str) -> str:
    """A name inside a sentence, which must not crowd out the rest of it."""
    return clipped(name, NAME, _NAME_ROOM)


def table_prompt(view: PublicView, names: Names) -> str:
    if view.outcome:
        return how_it_ended(view, names)
    if len(view.waiting) > 1:
        return f"Throwing to {short(names[view.dealer])}’s crib"
    return f"{short(names[view.waiting[0]])} {_TASKS[view.phase]}" if view.waiting else ""


def hand_prompt(view: SeatView, names: Names) -> str:
    public = view.public
    if public.outcome:
        return how_it_ended(public, names)
    if not view.to_move:
        if len(public.waiting) == 1:
            return f"Waiting for {short(names[public.waiting[0]])}"
        return "Waiting for the others" if public.waiting else ""
    if public.phase is Phase.THROW:
        owner = "your" if view.own_crib else f"{short(names[public.dealer])}’s"
        return f"Throw {in_words(public.rules.thrown)} to {owner} crib"
    return f"Your turn {_TASKS[public.phase]}"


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
