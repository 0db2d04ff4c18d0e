"""The screens of "What would you throw?": the public question, and each person's own answer."""

from collections.abc import Sequence
from functools import partial

from bot.features.coach.api import Question, Turn, answer_screen, question_screen, shares, verdict
from bot.game_messages.buttons import CARDS
from bot.messaging.actions import NUMBER, SMALL_NUMBER, action
from bot.messaging.screen import Button, Screen
from engine.cards import Cards, spell
from engine.moves import Move
from engine.nova.advice import Assessment, cards_of

ASK = action("ask").taking(NUMBER).taking(SMALL_NUMBER).taking(SMALL_NUMBER).taking(SMALL_NUMBER)
# Each of these takes a poll, and the cards picked so far.
PICK = action("poll").taking(NUMBER).taking(CARDS)
CHOOSE = action("poll-throw").taking(NUMBER).taking(CARDS)


def ask_button(turn: Turn) -> Button:
    return Button(f"What would you {'play' if turn.step else 'throw'}?", ASK.id(*turn))


def poll_screen(poll_id: int, question: Question, by: int) -> Screen:
    """A tap on one of its cards opens a private copy, so nobody sees another's choice."""
    heading = f"<@{by}> asks: **{_asking(question)}** Only you will see your answer."
    return question_screen(question, heading, (), partial(PICK.id, poll_id))


def choosing_screen(poll_id: int, question: Question, picked: Cards) -> Screen:
    pick, throw = partial(PICK.id, poll_id), partial(CHOOSE.id, poll_id)
    heading = f"**{_asking(question)}** You have one try."
    return question_screen(question, heading, picked, pick, confirm=throw)


def result_screen(
    question: Question, found: Assessment, made: Move, tally: Sequence[tuple[Cards, int]]
) -> Screen:
    player = f"-# In the game, the choice was {spell(cards_of(made))}."
    return answer_screen(question, found, verdict(found), (), shares(tally), player)


def _asking(question: Question) -> str:
    return f"What would you {'throw' if question.view.public.starter is None else 'play'}?"
