"""What the coach has to say. Chances are from 0 to 1."""

from dataclasses import dataclass

from engine.cards import Cards
from engine.moves import Move

# Only missed counts make a game longer than this. All but its last deal is judged quickly.
LONG_GAME = 16


@dataclass(frozen=True, slots=True)
class ThrowValue:
    """One way to throw, in mean points. `crib` is negative when it is the opponent's."""

    throw: Cards
    keep: Cards
    hand: float
    crib: float

    @property
    def total(self) -> float:
        return self.hand + self.crib


@dataclass(frozen=True, slots=True)
class Hint:
    move: Move
    chance: float  # of winning, after that move
    reason: str


@dataclass(frozen=True, slots=True)
class Mistake:
    deal: int
    hand: Cards  # held at the time
    pile: Cards  # the count that it was played to
    move: Move
    better: Move
    cost: float  # the chance of winning given up
    reason: str


@dataclass(frozen=True, slots=True)
class SeatReview:
    decisions: int  # those with a real choice
    accuracy: float | None  # 0 to 100; None with no decisions
    lost: float  # the chance of winning given up over all of them
    mistakes: tuple[Mistake, ...]  # costliest first


@dataclass(frozen=True, slots=True)
class Review:
    """For seat 0, `chances[0] + cards + play == chances[-1]`."""

    chances: tuple[float, ...]  # seat 0's chance of winning, from before the first deal to the end
    deals: tuple[int, ...]  # the deal that each of those belongs to
    seats: tuple[SeatReview, ...]
    cards: float
    play: float
