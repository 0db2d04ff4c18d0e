"""A hint, which must fit in two lines above a player's hand."""

from collections.abc import Iterator

from bot.game_messages import buttons
from bot.games.table import TableView
from bot.messaging.actions import CANCEL_BUTTON
from bot.messaging.screen import Button, Screen, Style, rows
from engine.cards import spell
from engine.moves import Move, Throw
from engine.nova.advice import cards_of, phrases
from engine.nova.advice.reasons import Factor, Lesson, Reason
from engine.nova.advice.wording import percent, to_do
from engine.scoring import count_of
from engine.views import SeatView

# The characters that are left for the reason.
ROOM = 48


def confirm_hint(table: TableView) -> Screen:
    yes = Button("Show the hint", buttons.HINT.id(table.id, True), Style.PRIMARY)
    return Screen(
        "After a hint, a win stays off the leaderboards, and a loss still counts. Take one?",
        rows([yes, CANCEL_BUTTON]),
    )


def hint_notice(lesson: Lesson, view: SeatView) -> str:
    return f"💡 **Hint: {to_do(lesson.better)}.** {_why(lesson, view)}"


def _why(lesson: Lesson, view: SeatView) -> str:
    if lesson.other is None:
        return "There is no real choice."
    if not lesson.reasons:
        return f"{spell(cards_of(lesson.other))} is as good."
    return next(way for way in _ways_to_say(lesson, lesson.other, view) if len(way) <= ROOM)


def _ways_to_say(lesson: Lesson, other_move: Move, view: SeatView) -> Iterator[str]:
    """What the cards do, from the fullest wording down to one that always fits."""
    cards, other_cards, pile = cards_of(lesson.better), cards_of(other_move), view.public.pile
    other, kept = spell(other_cards), tuple(card for card in view.hand if card not in cards)
    match lesson.cause:
        case Reason(Factor.HAND) as reason:
            if holds := phrases.holds(kept):
                yield f"It keeps {holds}."
            yield f"Your hand averages {reason.edge:.1f} more than after {other}."
        case Reason(Factor.OWN_CRIB) as reason:
            if gives := phrases.gives(cards):
                yield f"It puts {gives} in your crib."
            yield f"Your crib averages {reason.edge:.1f} more than with {other}."
        case Reason(Factor.THEIR_CRIB) as reason:
            if gives := phrases.gives(other_cards):
                yield f"{other} would give them {gives}."
            yield f"Their crib averages {reason.edge:.1f} less than with {other}."
        case Reason(Factor.ENOUGH | Factor.BIG_HAND, share, points=points):
            yield f"You count {points} or more on {percent(share)} of cuts."
        case Reason(Factor.WINS_NOW | Factor.SCORES as factor, points):
            wins = ", and wins" if factor is Factor.WINS_NOW else ""
            yield f"It makes {phrases.pegs((*pile, *cards))}{wins}."
            yield f"It pegs {points:.0f}{wins}."
        case Reason(Factor.REPLY, points=points, ranks=ranks):
            replies, made, avoidable = phrases.replies(
                (*pile, *other_cards), (*pile, *cards), ranks
            )[0]
            if not avoidable:
                score = f"peg {points} or more" if points > 1 else "score"
                yield f"{other} is likelier to let {phrases.any_of(ranks)} {score}."
                yield f"They are likelier to {score} off {other}."
            yield f"{other} lets {replies} make {made}."
            yield f"{other} sets up {made}."
            yield f"{other} lets {replies} score."
        case Reason(Factor.TRAP, points=points, ranks=ranks, answer=answer):
            yield f"If they play {phrases.any_of(ranks)}, {answer} pegs {points}."
            yield f"It sets a trap for {answer} to peg {points}."
        case Reason(Factor.YOU_GET, ranks=ranks, prize=prize):
            yield f"Against {phrases.hand_of(ranks)}, you get {prize}."
        case Reason(Factor.THEY_GET, ranks=ranks, prize=prize):
            yield f"Against {phrases.hand_of(ranks)}, {other} gives up {prize}."
            yield f"{other} could give up {prize}."
        case Reason(Factor.GO, share):
            yield f"At {count_of((*pile, *cards))}, they must say go {percent(share)} of the time."
    if isinstance(lesson.better, Throw):
        yield f"It keeps {spell(kept)}{' to peg with' if lesson.cause else ''}."
    else:
        yield f"It makes the count {count_of((*pile, *cards))}, and keeps {spell(kept)}."
