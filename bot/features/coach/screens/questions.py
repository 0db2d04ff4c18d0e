"""A position posed with card buttons, and the coach's answer. Reviews and puzzles share these."""

from collections.abc import Callable
from dataclasses import dataclass

from bot.game_messages.screens.icons import card_button
from bot.messaging.actions import Argument, UnknownButton
from bot.messaging.screen import Control, Picture, Rows, Screen, Style, drawing, rows
from bot.messaging.text import lines
from engine.cards import Card, Cards, codes, parse_cards, spell
from engine.moves import Move, Play, Throw
from engine.nova.advice import Assessment, cards_of
from engine.nova.advice.wording import THEY, YOU, Person, explain, situation, to_do
from engine.rules import Phase
from engine.scoring import playable
from engine.views import SeatView
from render.coaching.position import answer_picture, position_picture

CARDS: Argument[Cards] = Argument(parse_cards, lambda cards: "".join(codes(cards)))
_ACROSS = 3
# The characters that fit above the tallest picture on a phone.
_ROOM_FOR_REASONS = 215
_THEIR_OPPONENT = Person("the opponent", "the opponent's", "s")


@dataclass(frozen=True, slots=True)
class Question:
    """A position to be posed, with what its players are called."""

    view: SeatView
    names: tuple[str, ...]  # for the picture, by seat
    caption: str
    mover: Person = YOU
    opponent: Person = THEY

    def move(self, picked: Cards) -> Move | None:
        """The move that these cards make, or None while there is still one to pick."""
        view = self.view
        throwing = view.public.phase is Phase.THROW
        if not set(picked) <= set(view.hand):
            raise UnknownButton
        if len(picked) < (view.public.rules.thrown if throwing else 1):
            return None
        move = Throw(view.seat, picked) if throwing else Play(view.seat, picked[0])
        if move not in view.legal:
            raise UnknownButton
        return move


def question_screen(
    question: Question,
    heading: str,
    picked: Cards,
    pick: Callable[[Cards], str],
    *others: Control | None,
) -> Screen:
    """Pose a position. `pick` makes a card button's id from the cards that it leaves picked."""
    view = question.view
    allowed = playable(view.hand, view.public.pile)

    def button(card: Card) -> Control:
        if card in picked:
            return card_button(card, pick(()), Style.PRIMARY)
        return card_button(card, pick((*picked, card)), disabled=card not in allowed)

    cards = [button(card) for card in view.hand]
    if view.public.phase is Phase.THROW:
        ask = "Tap the second card." if picked else "Tap the two cards to throw."
        controls = rows(cards[:_ACROSS], cards[_ACROSS:], others)
    else:
        ask, controls = "Tap the card to play.", rows(cards, others)
    picture = drawing(position_picture, view, question.names, question.caption)
    return Screen(lines(heading, ask), controls, Picture("position.png", _alt(question), picture))


def answer_screen(
    question: Question, found: Assessment, heading: str, controls: Rows, *after: str | None
) -> Screen:
    people = question.mover, question.opponent
    why = explain(found.lesson, found.view, *people)
    if len(why) > _ROOM_FOR_REASONS:
        why = explain(found.lesson.in_brief(), found.view, *people)
    moves = filter(None, (found.best.move, found.lesson.other))
    chances = (f"{spell(cards_of(move))} wins {found.option(move).chance:.1%}." for move in moves)
    picture = drawing(answer_picture, found, question.names, question.caption)
    alt = " ".join([_alt(question), *chances])
    return Screen(lines(heading, why, *after), controls, Picture("answer.png", alt, picture))


def verdict(found: Assessment) -> str:
    """The line that tells someone whether their answer was right."""
    if found.tried == found.best.move:
        return f"✅ **Right: {to_do(found.best.move)}.**"
    if found.mistaken:
        return f"❌ **The best is to {to_do(found.best.move)}.**"
    return f"✅ **That will do.** Nova would {to_do(found.best.move)}."


def _alt(question: Question) -> str:
    # Alt text shows no markup, so it leaves names out.
    own = question.mover is YOU
    return situation(question.view) if own else situation(question.view, THEY, _THEIR_OPPONENT)
