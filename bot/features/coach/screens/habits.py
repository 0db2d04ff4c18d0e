"""A player's costliest habits, and the examples of each from their own games."""

from collections.abc import Sequence
from typing import NamedTuple

from bot.features.coach.screens.questions import Question, answer_screen, instead
from bot.features.coach.screens.review import replay_button
from bot.features.coach.store import HabitCost
from bot.features.coach.turns import Turn
from bot.messaging.actions import NUMBER, SMALL_NUMBER, Argument, action
from bot.messaging.screen import Button, Screen, Style, rows
from bot.messaging.text import lines, plural
from engine.nova.advice import Assessment
from engine.nova.advice.reasons import Habit
from engine.nova.advice.wording import HABITS

_HABIT: Argument[Habit] = Argument(
    lambda text: Habit(text.replace("-", " ")), lambda habit: habit.replace(" ", "-")
)
# A person, a habit, and one of its examples, numbered from 1 with the costliest first.
EXAMPLE = action("habit").taking(NUMBER).taking(_HABIT).taking(SMALL_NUMBER)


class Example(NamedTuple):
    """One of the mistakes that make up a person's habit."""

    user_id: int
    habit: Habit
    number: int
    out_of: int
    turn: Turn


def habits_screen(user_id: int, costs: Sequence[HabitCost]) -> Screen:
    if not costs:
        return Screen("The latest two-player games show no mistakes, so there is no habit to name.")
    ranked = [
        f"{place}. **{HABITS[one.habit]}**: {plural(one.mistakes, 'mistake')}, "
        f"costing {one.cost / one.games:.1%} a game"
        for place, one in enumerate(costs, 1)
    ]
    over = plural(costs[0].games, "two-player game")
    note = f"-# In chance of winning, over {over}. Tap one for examples."
    buttons = ([Button(HABITS[one.habit], EXAMPLE.id(user_id, one.habit, 1))] for one in costs)
    return Screen(lines(f"**Costliest habits** of <@{user_id}>", note, *ranked), rows(*buttons))


def example_screen(example: Example, question: Question, found: Assessment) -> Screen:
    user_id, habit, number, out_of, turn = example
    back, on = (EXAMPLE.id(user_id, habit, number + step) for step in (-1, 1))
    paging = [
        Button("Previous", back, disabled=number == 1),
        Button("Next", on, Style.PRIMARY, disabled=number == out_of),
    ]
    heading = f"**Example {number} of {out_of}: {instead(found)}.**"
    return answer_screen(question, found, heading, rows([*paging, replay_button(turn)]))
