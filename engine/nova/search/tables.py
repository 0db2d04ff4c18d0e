"""What Grandmaster knows before the cards are dealt. `scripts/nova_tables` makes the file."""

from copy import copy
from dataclasses import dataclass, fields
from functools import cache, cached_property
from importlib.resources import files

import numpy as np
from numpy.typing import NDArray

from engine.cards import Cards
from engine.nova.search import equilibrium
from engine.nova.search.ranks import ALIKE, BEFORE, RANKS, SETS, VALUES, Floats, Ints, rank_of
from engine.scoring import MAX_COUNT

Points = NDArray[np.int16]  # short, as there are many piles

FILE = "tables.npz"
PONE, DEALER = 0, 1
PASS = RANKS  # a fourteenth "rank" that leaves a pile as it is
MOST_PEGGED = 15  # tables of a deal's pegging count anything more as this
_STRONGEST = 200  # keeps a ratio of two likings within a float
# An opponent plays the solved card for one of these shares of their turns, and by style otherwise.
SOLVED_SHARES: Floats = np.linspace(0, 1, 5)  # all equally likely in a stranger


@dataclass(frozen=True, eq=False)
class NovaTables:
    """A role is `PONE` or `DEALER`. Keeps and throws are numbered as in `ranks`.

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
    # How players pick a card. A style is a weight for each of `traits`.
    styles: Floats  # [style, trait], all equally likely in a stranger
    habit: Floats  # [count, rank]: what the search itself favours, beyond the other traits
    pegged: Floats  # [holder's role, keep, pegger's role, points]: chances
    leads: Floats  # [keep, rank]: the pone's mean points less the dealer's, after that lead
    first_out: Floats  # [pone needs, dealer needs]: the pone's chance if both would peg out
    pone_wins: Floats  # [pone needs, dealer needs], before the deal
    solved_share: float  # of this opponent's turns; the one field that is not in the file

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

    @cached_property
    def _kinds(self) -> tuple[NDArray[np.int16], Floats]:
        """Plays with the same traits are of one kind: each [pile, rank]'s, and [kind, trait]."""
        points, after = self.points[:, :RANKS], self.after[:, :RANKS]
        replies, best = points.sum(1, np.int16), points.max(1)
        key = (self.count[:, None] * RANKS + np.arange(RANKS)).astype(np.int32)
        for part in (points, replies[after], best[after]):
            key *= int(part.max()) + 1
            key += part
        key += 1
        key *= self.fits
        # With `return_inverse`, this one call would need 20 MB.
        keys, first = np.unique(key, return_index=True)
        kinds = np.searchsorted(keys, key)
        pile, rank = np.divmod(first, RANKS)
        then, habit = after[pile, rank], self.habit[self.count[pile], rank]
        traits = points[pile, rank], replies[then] / RANKS, best[then], rank / 4, habit
        return kinds.astype(np.int16), np.column_stack(traits)

    def traits(self, piles: Ints, ranks: Ints) -> Floats:
        """[..., trait]: what a card scores, the mean and the best that a reply to it scores, how
        high it is, and the habit."""
        kinds, traits = self._kinds
        return traits[kinds[piles, ranks]]

    @cached_property
    def _liking(self) -> Floats:
        return self._liking_in(self.styles.mean(0))

    def _liking_in(self, style: Floats) -> Floats:
        liking: Floats = np.exp((self._kinds[1] @ style).clip(-_STRONGEST, _STRONGEST))
        liking[0] = 0  # the kind that does not fit
        return liking

    def appeal(self, piles: Ints | int) -> Floats:
        """[..., rank]: by style, the opponent plays each card held in proportion to this."""
        return self._liking.take(self._kinds[0].take(piles, 0))

    def picks(self, piles: Ints | int, held: int, replies: Ints | int) -> Floats:
        """[..., rank, set left]: the chance that the opponent plays the rank from that hand.

        `replies` is how many cards could answer it: the other player's, or none after their go.
        """
        share = self.solved_share if held > 1 else 0
        picks = in_proportion(self.appeal(piles), held, 1 - share)
        if share:
            picks += equilibrium.parts(piles, held, replies) * (share / equilibrium.PARTS)
        return picks

    def against(self, style: Floats, solved_share: float) -> "NovaTables":
        """The same tables, for this opponent in place of a stranger."""
        return self._with(_liking=self._liking_in(style), solved_share=solved_share)

    def assuming(self, solved_share: float) -> "NovaTables":
        """The same tables, for an opponent from 0 (all style) to 1 (all solved play)."""
        return self._with(_liking=self._liking, solved_share=solved_share)

    def _with(self, **changes: Floats | float) -> "NovaTables":
        # Worked out before the copy, so that every copy shares it.
        _ = self.last_card
        tables = copy(self)
        vars(tables).update(changes)
        return tables


STORED = tuple(field.name for field in fields(NovaTables) if field.name != "solved_share")


def in_proportion(weights: Floats, held: int, whole: float = 1) -> Floats:
    """[..., rank, set left]: `whole`, split between a hand's cards by their [..., rank] weights."""
    total = weights.take(SETS[held][:, 0], -1)
    for place in range(1, held):
        total += weights.take(SETS[held][:, place], -1)
    picks: Floats = (whole / (total + (total == 0))).take(BEFORE[held], -1)
    picks *= ALIKE[held]
    picks *= weights[..., None]
    return picks


@cache
def load_tables() -> NovaTables:
    with files(__package__).joinpath(FILE).open("rb") as file, np.load(file) as stored:
        arrays = {name: stored[name] for name in STORED}
    for name, array in arrays.items():
        whole = {"points": np.int16, "after": np.int32}.get(name, np.intp)
        arrays[name] = array.astype(float if array.dtype.kind == "f" else whole)
    # The file's short floats leave each spread of chances a little off 1.
    arrays["pegged"] /= arrays["pegged"].sum(-1, keepdims=True)
    return NovaTables(**arrays, solved_share=float(SOLVED_SHARES.mean()))
