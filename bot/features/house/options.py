"""The options that `/cribbage` takes and that a server can set defaults for."""

from typing import TypeVar

from discord import app_commands

from bot.games.table import NO_CLOCK
from bot.messaging.options import choices
from bot.messaging.text import duration
from bot.runtime.clock import DAY, HOUR, MINUTE
from engine.rules import Counting

_F = TypeVar("_F")
CLOCKS = (3 * MINUTE, 5 * MINUTE, 15 * MINUTE, HOUR, 8 * HOUR, DAY, 3 * DAY)
COUNTING_NAMES = {
    Counting.AUTO: "Automatic",
    Counting.LEARN: "Learn to count",
    Counting.HAND: "By hand",
    Counting.MUGGINS: "Muggins",
}


def house_options(command: _F) -> _F:
    offered = app_commands.choices(
        to=choices({121: "121", 61: "61"}),
        counting=choices({kind.value: name for kind, name in COUNTING_NAMES.items()}),
        clock=choices({seconds: duration(seconds) for seconds in CLOCKS} | {NO_CLOCK: "None"}),
        games=choices({1: "One game", 3: "Best of 3", 5: "Best of 5", 7: "Best of 7"}),
    )
    described = app_commands.describe(
        to="The winning score",
        counting="Who counts the hands",
        clock="How long each person has for a move. With None, the game moves no board",
        games="One game, or a match",
        skunks="In a match, a skunk is worth two games and a double skunk three",
    )
    return offered(described(command))
