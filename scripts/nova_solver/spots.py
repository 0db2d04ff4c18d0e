"""Every spot at which a player can have a card to pick, and tables with a row for each."""

from collections.abc import Callable
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from engine.nova.search.ranks import BEFORE, RANKS, SETS, VALUES, Floats, Ints
from engine.nova.search.tables import NovaTables, in_proportion
from engine.rules import KEPT
from engine.scoring import MAX_COUNT

Table = NDArray[np.float32]


class Spots:
    """A spot is the cards held, the cards that could reply, and the pile.

    A table is one flat array. For each number of cards held it has [spot, rank, set left].
    """

    def __init__(self, tables: NovaTables) -> None:
        self.tables = tables
        reached = _reachable(tables)
        self.starts = np.zeros(reached.shape, dtype=np.int32)
        self.where: dict[int, tuple[Ints, ...]] = {}  # by cards held: the replies and the piles
        self._parts: dict[int, slice] = {}
        self._size = 0
        for held in range(1, KEPT + 1):
            self.where[held] = np.nonzero(reached[held])
            spots, cells = len(self.where[held][0]), RANKS * len(SETS[held - 1])
            self.starts[held][self.where[held]] = self._size + cells * np.arange(spots)
            self._parts[held] = slice(self._size, self._size + cells * spots)
            self._size += cells * spots

    def blank(self) -> Table:
        return np.zeros(self._size, dtype=np.float32)

    def part(self, table: Table, held: int) -> Table:
        """[spot, rank, set left], sharing the table's memory."""
        return table[self._parts[held]].reshape(-1, RANKS, len(SETS[held - 1]))

    def tabulate(self, picks: Callable[[Ints, int, Ints], Floats]) -> Table:
        """From a function of the piles, the cards held and the replies."""
        table = self.blank()
        for held, (replies, piles) in self.where.items():
            self.part(table, held)[:] = picks(piles, held, replies)
        return table

    @cached_property
    def at_random(self) -> Table:
        """Any card that fits."""
        fits = self.tables.fits.astype(float)
        return self.tabulate(lambda piles, held, _: in_proportion(fits[piles], held))

    def shares(self, weights: Table) -> Table:
        """The weights scaled so that each hand's cards sum to 1, or to 0 if all are 0."""
        table = np.empty_like(weights)
        for held in self.where:
            whole, part = BEFORE[held], self.part(weights, held)
            in_set = np.eye(len(SETS[held]), dtype=np.float32)[whole.ravel()]
            totals = part.reshape(len(part), -1) @ in_set
            np.divide(part, totals.clip(1e-37).take(whole, 1), out=self.part(table, held))
        return table


def _reachable(tables: NovaTables) -> NDArray[np.bool_]:
    """[cards held, cards that could reply, pile]. After a go, none could."""

    def played_on(piles: NDArray[np.bool_]) -> Ints:
        return tables.after[piles, :RANKS][tables.fits[piles]]

    # Both are [mover's cards, other's cards, pile]. In `alone` the other has said go or is out.
    turns, alone = np.zeros((2, KEPT + 1, KEPT + 1, len(tables.count)), dtype=bool)
    turns[KEPT, KEPT, 0] = True
    may_stick = tables.count + VALUES.max() > MAX_COUNT
    for cards in range(2 * KEPT, 0, -1):
        splits = [(held, cards - held) for held in range(KEPT + 1) if 0 <= cards - held <= KEPT]
        for held, other in splits:
            alone[other, held] |= turns[held, other] & (may_stick | (held == 0))
        for held, other in splits:
            if alone[held, other].any():
                turns[held, other, 0] = turns[other, held, 0] = True  # a new count
        for held, other in splits:
            if held:
                turns[other, held - 1, played_on(turns[held, other])] = True
                alone[held - 1, other, played_on(alone[held, other])] = True
    turns[:, 0] |= alone.any(1)
    turns[1:, :, 0] = True
    return turns
