"""What Grandmaster knows before the cards are dealt. `scripts/nova_tables` makes the file."""

from collections.abc import Iterator
from dataclasses import dataclass, fields
from functools import cache, cached_property
from importlib.resources import files

import numpy as np
from numpy.typing import NDArray

from engine.cards import Cards
from engine.nova._ranks import RANKS, VALUES, Floats, Ints, rank_of
from engine.scoring import MAX_COUNT

Points = NDArray[np.int16]  # short, as there are many piles

FILE = "tables.npz"
PONE, DEALER = 0, 1
PASS = RANKS  # a fourteenth "rank" that leaves a pile as it is
MOST_PEGGED = 15  # tables of a deal's pegging count anything more as this


@dataclass(frozen=True)
class Tables:
    """A role is `PONE` or `DEALER`. Keeps and throws are numbered as in `_ranks`.

    A pile stands for all the counts in progress that can score alike from here on. Pile 0 is
    the empty one, and a card that makes 31 leads back to it.
    """

    count: Ints  # [pile]
    after: Ints  # [pile, rank or PASS]: the next pile
    points: Points  # [pile, rank or PASS]
    show: Ints  # [keep, starter's rank]: fifteens, pairs and runs
    # The chance that a good player who is dealt the cards keeps them, or throws them.
    kept: Floats  # [role, whether a flush, keep]
    thrown: Floats  # [role, throw]
    # How a good player picks a card: see `appeal`.
    taste: Floats  # weights on `traits`
    habit: Floats  # [count, rank]
    pegged: Floats  # [holder's role, keep, pegger's role, points]: chances
    leads: Floats  # [keep, rank]: the pone's mean points less the dealer's, after that lead
    first_out: Floats  # [pone needs, dealer needs]: the pone's chance if both would peg out
    pone_wins: Floats  # [pone needs, dealer needs], before the deal

    def pile_of(self, cards: Cards) -> int:
        pile = 0
        for card in cards:
            pile = int(self.after[pile, rank_of(card)])
        return pile

    @cached_property
    def fits(self) -> NDArray[np.bool_]:
        """[pile, rank]: whether the rank can be played."""
        return self.count[:, None] <= MAX_COUNT - VALUES

    @cached_property
    def no_room(self) -> Points:
        """[pile, rank or PASS]: 1 if a count has begun that this cannot add to."""
        return np.column_stack([~self.fits, self.count > 0]).astype(np.int16)

    @cached_property
    def last_card(self) -> Points:
        """[pile, rank or PASS]: what the deal's last card pegs, in this count or a new one."""
        points: Points = self.points + (self.after > 0) + self.no_room
        points[:, PASS] = 0
        return points

    def traits(self) -> Iterator[Floats]:
        """[pile, rank]: what a card scores, and the mean and best that a reply to it scores."""
        points, after = self.points[:, :RANKS], self.after[:, :RANKS]
        yield points.astype(float)
        yield points.mean(1)[after]
        yield points.max(1).astype(float)[after]

    @cached_property
    def appeal(self) -> Floats:
        """[pile, rank]: the opponent is taken to play each card held in proportion to this."""
        liking = self.habit[self.count]
        for weight, trait in zip(self.taste, self.traits(), strict=True):
            trait *= weight
            liking += trait
        np.exp(liking, out=liking)
        liking *= self.fits
        return liking


@cache
def load() -> Tables:
    with files(__package__).joinpath(FILE).open("rb") as file, np.load(file) as stored:
        arrays = {field.name: stored[field.name] for field in fields(Tables)}
    for name, array in arrays.items():
        whole = np.int16 if name == "points" else np.intp
        arrays[name] = array.astype(float if array.dtype.kind == "f" else whole)
    # The file's short floats leave each spread of chances a little off 1.
    arrays["pegged"] /= arrays["pegged"].sum(-1, keepdims=True)
    return Tables(**arrays)
