"""A hint, which must fit in two lines above a player's hand."""

from typing import assert_never

from bot.game_messages import buttons
from bot.games.table import TableView
from bot.messaging.actions import CANCEL_BUTTON
from bot.messaging.screen import Button, Screen, Style, rows
from engine.cards import spell
from engine.nova.advice import cards_of
from engine.nova.advice.reasons import Factor, Lesson, Reason
from engine.nova.advice.wording import percent, to_do


def confirm_hint(table: TableView) -> Screen:
    yes = Button("Show the hint", buttons.HINT.id(table.id, True), Style.PRIMARY)
    return Screen(
        "After a hint, a win stays off the leaderboards, and a loss still counts. Take one?",
        rows([yes, CANCEL_BUTTON]),
    )


def hint_notice(lesson: Lesson) -> str:
    if lesson.other is None:
        why = "There is no real choice."
    elif not lesson.reasons:
        why = f"{spell(cards_of(lesson.other))} is as good."
    else:
        why = _in_few_words(lesson.reasons[0], spell(cards_of(lesson.other)))
    return f"💡 **Hint: {to_do(lesson.better)}.** {why}"


def _in_few_words(reason: Reason, other: str) -> str:
    often, otherwise, edge = percent(reason.better), percent(reason.other), f"{reason.edge:.1f}"
    match reason.factor:
        case Factor.HAND:
            return f"Your hand averages {edge} more than after {other}."
        case Factor.OWN_CRIB:
            return f"Your crib averages {edge} more than with {other}."
        case Factor.THEIR_CRIB:
            return f"Their crib averages {edge} less than with {other}."
        case Factor.ENOUGH | Factor.BIG_HAND:
            return f"You count {reason.points} or more on {often} of cuts."
        case Factor.WINS_NOW:
            return f"It pegs {reason.better:.0f} and wins the game."
        case Factor.SCORES:
            return f"It pegs {reason.better:.0f} now, and {other} only {reason.other:.0f}."
        case Factor.REPLY:
            return f"They can score off it {often}, off {other} {otherwise}."
        case Factor.TRAP:
            return f"It sets a trap for {reason.answer} to peg {reason.points}."
        case Factor.GO:
            return f"They must say go {often} of the time."
        case Factor.YOU_PEG:
            return f"You peg {edge} more than after {other}."
        case Factor.THEY_PEG:
            return f"They peg {edge} less than after {other}."
        case Factor.NET_PEGGING:
            return f"Pegging goes {edge} better than after {other}."
        case Factor.YOU_PEG_OUT:
            return f"You peg out {often} of the time, not {otherwise}."
        case Factor.THEY_PEG_OUT:
            return f"They peg out {often} of the time, not {otherwise}."
        case Factor.YOU_COUNT_OUT | Factor.YOU_GO_OUT:
            return f"You go out first {often} of the time, not {otherwise}."
        case Factor.THEY_COUNT_OUT | Factor.THEY_GO_OUT:
            return f"They go out first {often} of the time, not {otherwise}."
        case Factor.ALL_POINTS:
            return f"All told, it beats {other} by {edge} points."
        case Factor.WINS:
            return f"It wins {reason.better:.1%}, and {other} {reason.other:.1%}."
    assert_never(reason.factor)
