"""What just happened, in a line or two beside a picture that shows the rest."""

from bot.game_messages.screens.narrate import Narrator
from engine import events as ev
from engine.calls import call_play, call_show, name_of
from engine.rules import Counting
from engine.scoring import Kind, Show

_MOST_DEEDS = 2


def news(told: Narrator, seat: int | None = None) -> list[str]:
    """Wordings of what just happened, longest first. With no `seat` they are for onlookers."""
    view = told.view
    fresh = view.recent[told.table.told :]
    if view.shows:
        fresh = tuple(event for event in fresh if isinstance(event, ev.Muggins | ev.Left))
    # A card that scored nothing is news only until the next is played.
    stale = [play for play in view.plays[:-1] if not play.points]
    deeds = [deed for e in fresh if e not in stale and (deed := _deed(told, e, seat))]
    deeds = deeds[-_MOST_DEEDS:]
    if deeds:
        return [" ".join(deeds[start:]) for start in range(len(deeds))]
    own = [shown for shown in view.shows if shown.seat == seat]
    if not own or view.rules.counting is not Counting.AUTO:
        return [f"You counted **{own[-1].claim}**. ✅"] if own and _is_exact(own[-1]) else []
    hand = own[0].show
    if not hand.points:
        return ["Your last hand scored nothing."]
    return [f"Your last hand: {call_show(hand)}.", f"Your last hand scored **{hand.points}**."]


def own_slip(told: Narrator, seat: int) -> str | None:
    """How the seat's latest count went wrong, while that hand is on the table."""
    own = [shown for shown in told.view.shows if shown.seat == seat]
    if not own or own[-1].claim is None or _is_exact(own[-1]):
        return None
    show, claim = own[-1].show, own[-1].claim
    said = f"You counted {claim}, and it was **{show.points}**."
    missed = likely_missed(show, claim)
    return f"{said} Did you miss {missed}?" if missed else f"{said} Explain shows why."


def likely_missed(show: Show, claim: int) -> str | None:
    """The one kind of score that is worth just what the claim left out, if there is only one."""
    worth_it = {one.kind: one for one in show.combinations if one.points == show.points - claim}
    if len(worth_it) != 1:
        return None
    (found,) = worth_it.values()
    return name_of(found) if found.kind is Kind.NOBS else f"a {name_of(found)}"


def _is_exact(shown: ev.Shown) -> bool:
    return shown.claim == shown.show.points


def _deed(told: Narrator, event: ev.Event, seat: int | None) -> str | None:
    who = "You" if event.seat == seat else told.names[event.seat]
    match event:
        case ev.Turned(points=points) if points:
            return f"{who} pegged **two for his heels**."
        case ev.Played(combinations=found) if found and event.seat == seat:
            return f"You made **{call_play(found)}**."
        case ev.Played(card=card, combinations=found) if found:
            return f"{who} played {card}: **{call_play(found)}**."
        case ev.Played(card=card) if event.seat != seat:
            return f"{who} played {card}."
        case ev.SaidGo():
            return f"{who} said go."
        case ev.TookGo(last_card=last):
            return f"{who} pegged **one for {'last card' if last else 'the go'}**."
        case ev.Muggins(points=points):
            return f"**Muggins!** {who} pegged **{points}**."
        case ev.Left(timeout=timeout):
            return f"{who} {'ran out of time' if timeout else 'resigned'}."
    return None
