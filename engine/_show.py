"""The show: hands from the dealer's left, then the crib, counted automatically or by claim."""

from dataclasses import replace

from engine.events import Claimed, Muggins, Shown, Slip
from engine.rules import Counting, Phase
from engine.scoring import Show, count_hand
from engine.state import State, Step
from engine.views import FaceUp


def advance(step: Step) -> None:
    """Count on until a player must claim, the game ends or the deal does."""
    while not step.over:
        state = step.state
        hand = _next_hand(state)
        if hand is None:
            step.set(face_up=None)
            step.ask(Phase.DEAL)
            return
        if state.rules.counting is not Counting.AUTO:
            step.set(face_up=hand)
            step.ask(Phase.CLAIM, hand.seat)
            return
        show = _count(state, hand)
        step.announce(Shown(hand.seat, show.points, show, None))


def claim(step: Step, points: int) -> None:
    state = step.state
    assert state.face_up is not None
    hand, show = state.face_up, _count(state, state.face_up)
    opponent = state.rules.left_of(hand.seat)
    muggins = state.rules.counting is Counting.MUGGINS
    pegged = show.points if state.rules.counting is Counting.LEARN else min(points, show.points)
    step.announce(Claimed(hand.seat, pegged, points, hand.crib))
    if muggins and points <= show.points and not step.over:
        step.set(face_up=replace(hand, claim=points))
        step.ask(Phase.CALL, opponent)
        return
    step.announce(Shown(hand.seat, 0, show, points))
    if muggins and points > show.points:
        step.announce(Muggins(opponent, points - show.points, Slip.OVERCLAIMED, hand.seat))
    advance(step)


def call(step: Step, caller: int, points: int) -> None:
    hand = step.state.face_up
    assert hand is not None and hand.claim is not None
    show = _count(step.state, hand)
    missed = show.points - hand.claim
    step.announce(Shown(hand.seat, 0, show, hand.claim))
    if points and missed:
        step.announce(Muggins(caller, min(points, missed), Slip.MISSED, hand.seat))
    elif points:
        step.announce(Muggins(hand.seat, points, Slip.FALSE_CALL, caller))
    advance(step)


def _next_hand(state: State) -> FaceUp | None:
    counted = sum(isinstance(event, Shown) for event in state.events)
    if counted < state.rules.seats:
        seat = state.rules.after(state.dealer)[counted]
        kept = tuple(card for card in state.dealt[seat] if card not in state.thrown[seat])
        return FaceUp(seat, kept, crib=False)
    if counted == state.rules.seats:
        return FaceUp(state.dealer, tuple(sorted(state.crib)), crib=True)
    return None


def _count(state: State, hand: FaceUp) -> Show:
    assert state.starter is not None
    return count_hand(hand.cards, state.starter, hand.crib)
