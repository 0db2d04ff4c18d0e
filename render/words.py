"""The short phrases that pictures use."""

from engine.calls import call_play, in_words, name_of
from engine.events import Claimed, Ending, Muggins, Played, SaidGo, Shown, TookGo, Turned
from engine.rules import Phase
from engine.scoring import Kind, Show, total
from engine.views import PublicView, SeatView

_TASKS = {
    Phase.THROW: "to throw",
    Phase.CUT: "to cut",
    Phase.PEG: "to play",
    Phase.CLAIM: "to count",
    Phase.CALL: "to call or pass",
}
_LONGEST_NAME = 16


def short(name: str) -> str:
    """A name inside a sentence, which must not crowd out the rest of it."""
    return name if len(name) <= _LONGEST_NAME else name[: _LONGEST_NAME - 3].rstrip() + "…"


def table_prompt(view: PublicView, names: tuple[str, ...]) -> str:
    if view.outcome:
        return "Game over"
    if len(view.waiting) > 1:
        return f"Throwing to {short(names[view.dealer])}’s crib"
    return f"{short(names[view.waiting[0]])} {_TASKS[view.phase]}" if view.waiting else ""


def hand_prompt(view: SeatView, names: tuple[str, ...]) -> str:
    public = view.public
    if not view.to_move:
        if len(public.waiting) == 1:
            return f"Waiting for {short(names[public.waiting[0]])}"
        return "Waiting for the others" if public.waiting else ""
    if public.phase is Phase.THROW:
        owner = "your" if view.own_crib else f"{short(names[public.dealer])}’s"
        return f"Throw {in_words(public.rules.thrown)} to {owner} crib"
    return f"Your turn {_TASKS[public.phase]}"


def latest_call(view: PublicView) -> tuple[int, str] | None:
    """The seat and words of the last thing said in the pegging, while it is still fresh."""
    plays = 0
    for event in reversed(view.events):
        if isinstance(event, Played):
            plays += 1
        if plays > view.rules.seats or (plays and isinstance(event, SaidGo)):
            continue
        match event:
            case Played(seat, points) if points:
                return seat, call_play(event.combinations).capitalize()
            case TookGo(seat, _, last_card) if plays < view.rules.seats:
                return seat, "Last card for 1" if last_card else "Go for 1"
            case SaidGo(seat):
                return seat, "Go"
            case Turned(seat, points) if points and plays < view.rules.seats:
                return seat, "His heels for 2"
    return None


def items(show: Show) -> list[tuple[str, int]]:
    """A show's points by kind, such as `("3 fifteens", 6)`."""
    found = []
    for kind in Kind:
        if same := [one for one in show.combinations if one.kind is kind]:
            number = total(same) // 2 if kind is Kind.PAIR else len(same)
            word = kind.value if number == 1 else f"{kind.value}s"
            found.append((word.capitalize(), total(same)))
    return found


def how_it_ended(view: PublicView, names: tuple[str, ...]) -> str:
    if view.outcome and view.outcome.ending is not Ending.PEGGED_OUT:
        verb = "ran out of time" if view.outcome.ending is Ending.TIMEOUT else "resigned"
        return f"{short(names[view.left[-1].seat])} {verb}" if view.left else verb.capitalize()
    match next((event for event in reversed(view.events) if event.points), None):
        case Turned():
            return "Out on his heels"
        case Played(combinations=(only,)):
            return f"Pegged out: {name_of(only)} for {only.points}"
        case Played(points=points):
            return f"Pegged out with {points}"
        case TookGo(last_card=last_card):
            return "Pegged out on the last card" if last_card else "Pegged out on a go"
        case Shown(points=points, show=Show(crib=crib)) | Claimed(points=points, crib=crib):
            return f"Out with a {'crib' if crib else 'hand'} of {points}"
        case Muggins(points=points):
            return f"Out on muggins for {points}"
    return "Pegged out"
