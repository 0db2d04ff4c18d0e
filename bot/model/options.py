"""What kind of game a table plays, from what was asked for and the server's defaults."""

from dataclasses import dataclass

from bot.errors import UserError
from engine.rules import Counting, Rules

MINUTE, HOUR, DAY = 60, 3600, 86400
CLOCKS = {
    3 * MINUTE: "3 minutes",
    5 * MINUTE: "5 minutes",
    15 * MINUTE: "15 minutes",
    HOUR: "1 hour",
    8 * HOUR: "8 hours",
    DAY: "1 day",
    3 * DAY: "3 days",
}


@dataclass(frozen=True, slots=True)
class Options:
    rules: Rules = Rules()  # noqa: RUF009
    clock: int = DAY  # seconds a move
    games: int = 1  # best of
    skunks: bool = False  # whether a skunk is worth extra games in a match


@dataclass(frozen=True, slots=True)
class Wishes:
    """Options as someone gave them. None leaves the choice to the next default."""

    target: int | None = None
    counting: Counting | None = None
    clock: int | None = None
    games: int | None = None
    skunks: bool | None = None


def settle(seats: int, asked: Wishes, defaults: Wishes) -> Options:
    """A default that does not fit this game gives way; a choice that does not is refused."""
    two_sides = Rules(seats=seats).sides == 2
    counting = defaults.counting or Counting.AUTO
    if counting is Counting.MUGGINS and not two_sides:
        counting = Counting.HAND
    rules = Rules(asked.target or defaults.target or 121, seats, asked.counting or counting)
    games = asked.games or (defaults.games if two_sides else None) or 1
    if games > 1 and not two_sides:
        raise UserError("A match needs two sides, and three players make three. Play one game.")
    if asked.skunks and games == 1:
        raise UserError("`skunks` makes a skunk worth extra games in a match, so set `games` too.")
    skunks = bool(defaults.skunks) if asked.skunks is None else asked.skunks
    return Options(rules, asked.clock or defaults.clock or DAY, games, skunks and games > 1)
