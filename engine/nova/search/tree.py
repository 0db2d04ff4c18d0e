"""The rest of a deal's pegging, searched to the end against every hand the opponent may hold.

The tree holds what both players can see, so the mover picks one card for each visible history.
Each node has a belief: for every set of ranks the opponent may still hold, the chance of holding
it and of having played this way. Beliefs are never rescaled, so a choice's worth is the plain sum
over what can follow it. The tree grows a whole level at a time, as arrays.

For example, playing for points: the pile is K Q, the mover holds 5 and 9, and the opponent's one
card is a 6 (0.4) or a jack (0.6). Each line is a node, with the part of the belief that reaches it.

    mover plays 5, for 25                   6: 0.4  J: 0.6    _play
        they play 6, for 31 and 2           6: 0.4            _reply
            9 is the last card, for 1       0.4 × -1 = -0.4   _end
        they say go, and the mover takes 1          J: 0.6    _go
            they lead J                             J: 0.6    _choose (a pass), _reply
                9 is the last card, for 1   0.6 × +2 = +1.2   _end
    mover plays 9, for 29                   6: 0.4  J: 0.6
        they say go, and the mover takes 1  6: 0.4  J: 0.6
            they lead 6                     6: 0.4
                5 is the last card, for 1   0.4 × +2 = +0.8
            they lead J                             J: 0.6
                5 makes 15 and is last      0.6 × +4 = +2.4

`_back_up` adds up the ends under each choice, so `values` is 0.8 for the 5 and 3.2 for the 9. With
more cards, the mover's later turns each pass up their best sum, and `NovaTables.picks` splits each
of the opponent's hands between the cards it could play. In a game, `Stakes` puts a chance of
winning in place of each end's lead in points.
"""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from engine.nova.search.ranks import BEFORE, RANKS, SETS, VALUES, WITH, Floats, Ints
from engine.nova.search.tables import PASS, NovaTables, Points
from engine.nova.search.winning import POINT
from engine.rules import KEPT
from engine.scoring import MAX_COUNT

# Nobody can peg this many in a deal. Both players' points are held as `mine * SPAN + theirs`.
SPAN = 32
LEAD: Floats = np.arange(SPAN, dtype=float)[:, None] - np.arange(SPAN)

# The mover's hand is a bit for each card still held, and one more for "the other player leads".
_THEY_LEAD = 1 << KEPT
_PASSED = KEPT  # as the place in the hand of the card just played
_HANDS = np.arange(2 * _THEY_LEAD)
_HOLDS = (_HANDS[:, None] >> np.arange(KEPT) & 1).astype(bool) & (_HANDS < _THEY_LEAD)[:, None]
_SEVERAL = _HOLDS.sum(1) > 1
_CARDS = (_HANDS[:, None] >> np.arange(KEPT) & 1).sum(1)
_STAYS = np.array([~(1 << place) for place in range(KEPT + 1)])
# By the place of the card just played: a go is the mover's, unless that was a pass.
_GO_WORTH: Points = np.array([*[SPAN] * KEPT, 1], dtype=np.int16)
_BATCH = 4096  # nodes whose last cards are worked out together, which bounds the memory
_LOWEST = {held: VALUES[SETS[held][:, 0]] for held in range(1, KEPT + 1)}


class Stakes(NamedTuple):
    """What each end to the pegging is worth to the mover."""

    worth: Floats  # [kind of hand, mover's points, opponent's points]
    kinds: Ints  # [set of ranks that the opponent holds now]
    needs: tuple[int, int]  # the mover's holes to go, and the opponent's

    @classmethod
    def racing(cls, chances: Floats, kinds: Ints, needs: tuple[int, int]) -> "Stakes":
        """From the chances of winning that each end leaves if nobody has pegged out."""
        worth = np.array(chances, order="C")
        worth[:, :, needs[1] :] = 0
        worth[:, needs[0] :] = 1
        return cls(worth + POINT * LEAD, kinds, needs)


class _Nodes(NamedTuple):
    pile: Ints
    hand: Ints
    pegged: Ints
    shown: Ints  # the set of ranks that the opponent has played since the root
    source: Ints  # the number of the mover's latest choice

    def take(self, rows: Ints) -> "_Nodes":
        return _Nodes(*(column.take(rows) for column in self))


class _Turns(NamedTuple):
    """A batch of the mover's turns, and the choices that they offer."""

    source: Ints
    turn: Ints  # of each choice, ascending
    numbers: slice


class _Layout(NamedTuple):
    """The mover's cards. A situation is the cards still held and the count."""

    ranks: Ints  # [place]
    stuck: NDArray[np.bool_]  # [situation]
    options: NDArray[np.bool_]  # [situation, place]
    lowest: Ints  # [cards still held]


@lru_cache(maxsize=8)
def _lay_out(hand: tuple[int, ...]) -> _Layout:
    ranks = np.array([*hand, *[0] * (KEPT - len(hand))])
    # Of two cards of a rank, only the first is worth trying.
    twin = np.tril(ranks[:, None] == ranks, -1)
    distinct = _HOLDS & ~(_HOLDS[:, None, :] & twin).any(2)
    fits = np.arange(MAX_COUNT + 1)[:, None] + VALUES[ranks] <= MAX_COUNT
    playable = (distinct[:, None, :] & fits).reshape(-1, KEPT)
    stuck, lowest = ~playable.any(1), np.where(_HOLDS, ranks, PASS).min(1)
    return _Layout(np.append(ranks, PASS), stuck, np.column_stack([playable, stuck]), lowest)


class Search:
    """`values[n]` is the mean worth of playing `tried[n]`, and the best cards after it."""

    def __init__(
        self,
        tables: NovaTables,
        pile: int,
        hand: Sequence[int],
        tried: Sequence[int],
        held: int,
        belief: Floats,
        stakes: Stakes,
    ) -> None:
        self._tables, self._stakes = tables, stakes
        self._ranks, self._stuck, self._options, self._lowest = _lay_out(tuple(hand))
        live = np.zeros((SPAN, SPAN), dtype=np.intp)
        live[: stakes.needs[0], : stakes.needs[1]] = 1
        self._live = live if min(stakes.needs) < SPAN else None
        self._turns: list[_Turns] = []
        self._ends: list[tuple[Ints, Points, Floats]] = []
        self._roots = self._choices = len(tried)
        self._sums: list[tuple[Ints, Floats]] = []

        zeros = np.zeros(len(tried), dtype=np.intp)
        nodes = _Nodes(zeros + pile, zeros + (1 << len(hand)) - 1, zeros, zeros, zeros)
        places = np.array([hand.index(rank) for rank in tried])
        nodes = self._play(nodes, places)._replace(source=np.arange(len(tried)))
        beliefs = np.tile(belief, (len(tried), 1))
        if held:
            self._grow(nodes, places, beliefs, held)
        else:
            self._end(nodes, beliefs[:, 0], go_worth=SPAN)
        self._worth = self._back_up()
        self.values: Floats = self._worth[: len(tried)]

    def outcomes(self) -> Floats:
        """[card tried, mover's points, opponent's points]: the chance of each end."""
        root = np.full(self._choices, -1)
        root[: self._roots] = np.arange(self._roots)
        for source, turn, numbers in self._turns:
            best = np.lexsort((-self._worth[numbers], turn))[_starts(turn)]
            root[numbers.start + best] = root[source]
        size = SPAN * SPAN
        found = np.zeros((self._roots + 1) * size)
        for source, pegged, chance in self._ends:
            cells = ((root[source] + 1) * size)[:, None] + pegged
            found += np.bincount(cells.ravel(), chance.ravel(), len(found))
        return found[size:].reshape(-1, SPAN, SPAN)

    def _situation(self, pile: Ints, hand: Ints) -> Ints:
        return hand * (MAX_COUNT + 1) + self._tables.count.take(pile)

    def _peg(self, pegged: Ints, gain: Ints | Points) -> Ints:
        """Nothing scores once someone is out."""
        return pegged + (gain if self._live is None else gain * self._live.take(pegged))

    def _step(self, pile: Ints, rank: Ints) -> tuple[Ints, Points]:
        cell = pile * (RANKS + 1) + rank
        return self._tables.after.take(cell), self._tables.points.take(cell)

    def _play(self, nodes: _Nodes, places: Ints) -> _Nodes:
        pile, points = self._step(nodes.pile, self._ranks.take(places))
        pegged = self._peg(nodes.pegged, points * SPAN)
        return _Nodes(pile, nodes.hand & _STAYS.take(places), pegged, nodes.shown, nodes.source)

    def _grow(self, nodes: _Nodes, places: Ints, beliefs: Floats, most: int) -> None:
        """Go down the tree by the opponent's cards, gathering every way to reach each next one."""
        for held in range(most, 0, -1):
            replies: list[tuple[_Nodes, Floats]] = []
            if held == 1:
                out, rest = np.flatnonzero(nodes.hand == 0), np.flatnonzero(nodes.hand)
                for rows in np.array_split(out, len(out) // _BATCH + 1):
                    ending = nodes.take(rows), places.take(rows), beliefs.take(rows, 0)
                    self._last_card(*ending, most - 1)
                nodes, places, beliefs = nodes.take(rest), places.take(rest), beliefs.take(rest, 0)
            while True:
                played, left, stuck = self._reply(nodes, places, beliefs, held, most - held)
                if held == 1:
                    self._end(played, left[:, 0], go_worth=1)
                else:
                    replies.append((played, left))
                rows = np.flatnonzero(np.einsum("nh->n", stuck))
                if not len(rows):
                    break
                gone = self._go(nodes.take(rows), places.take(rows))
                nodes, places, beliefs = self._choose(gone, stuck.take(rows, 0))
            if held > 1:
                batches, lefts = zip(*replies, strict=True)
                played = _Nodes(*map(np.concatenate, zip(*batches, strict=True)))
                nodes, places, beliefs = self._choose(played, np.concatenate(lefts))

    def _choose(self, nodes: _Nodes, beliefs: Floats) -> tuple[_Nodes, Ints, Floats]:
        """The mover plays each card that fits, or passes."""
        turn, places = _cells(self._options.take(self._situation(nodes.pile, nodes.hand), 0))
        numbers = slice(self._choices, self._choices + len(turn))
        self._choices = numbers.stop
        self._turns.append(_Turns(nodes.source, turn, numbers))
        pile, hand, pegged, shown = (column.take(turn) for column in nodes[:4])
        chosen = _Nodes(pile, hand, pegged, shown, np.arange(numbers.start, numbers.stop))
        return self._play(chosen, places), places, beliefs.take(turn, 0)

    def _reply(
        self, nodes: _Nodes, places: Ints, beliefs: Floats, held: int, shown: int
    ) -> tuple[_Nodes, Floats, Floats]:
        """The nodes and beliefs after each reply, and the part of each belief that says go."""
        if held == 1:
            able = beliefs * self._tables.fits.take(nodes.pile, 0)
            rows, ranks = _cells(able > 0)
            left = able.take(rows * RANKS + ranks)[:, None]
            stuck = beliefs - able
        else:
            count = self._tables.count.take(nodes.pile)
            stuck = beliefs * (count[:, None] > MAX_COUNT - _LOWEST[held])
            said_go = (places == _PASSED) & (count > 0)
            split = self._tables.picks(nodes.pile, held, _CARDS.take(nodes.hand) * ~said_go)
            split *= beliefs.take(BEFORE[held], 1)
            rows, ranks = _cells(np.einsum("nrh->nr", split) > 0)
            left = split.reshape(-1, split.shape[2]).take(rows * RANKS + ranks, 0)
        nodes = nodes.take(rows)
        pile, points = self._step(nodes.pile, ranks)
        seen = WITH[shown].take(nodes.shown * RANKS + ranks)
        played = _Nodes(pile, nodes.hand, self._peg(nodes.pegged, points), seen, nodes.source)
        return played, left, stuck

    def _go(self, nodes: _Nodes, places: Ints) -> _Nodes:
        """The opponent cannot play. Unless the mover can, the last card takes 1."""
        ended = self._stuck.take(self._situation(nodes.pile, nodes.hand))
        mine = ended & (places != _PASSED)
        pegged = self._peg(nodes.pegged, np.where(mine, SPAN, ended))
        hand = nodes.hand | mine * _THEY_LEAD
        return _Nodes(nodes.pile * ~ended, hand, pegged, nodes.shown, nodes.source)

    def _end(self, nodes: _Nodes, chance: Floats, go_worth: int) -> None:
        """The opponent has no cards. `go_worth` pegs 1 for whoever played the last one."""
        go, points = self._alone(nodes.pile, nodes.hand)
        pegged = self._peg(self._peg(nodes.pegged, go * go_worth), points * SPAN)
        self._add_ends(nodes.source, nodes.shown[:, None], pegged[:, None], chance[:, None])

    def _last_card(self, nodes: _Nodes, places: Ints, beliefs: Floats, shown: int) -> None:
        """The mover has no cards and the opponent one. Most ends are these, so no node is made."""
        tables = self._tables
        no_room, points, with_last = (
            table.take(nodes.pile, 0)[:, :RANKS]
            for table in (tables.no_room, tables.points, tables.last_card)
        )
        go = no_room * _GO_WORTH.take(places)[:, None]
        pegged = self._peg(self._peg(nodes.pegged[:, None], go + points), with_last - points)
        self._add_ends(nodes.source, WITH[shown].take(nodes.shown, 0), pegged, beliefs)

    def _add_ends(self, source: Ints, held: Ints, pegged: Ints, chance: Floats) -> None:
        """A row of them for each source. `held` is what the opponent turns out to have held."""
        start = (self._stakes.kinds * (SPAN * SPAN)).take(held)
        self._ends.append((source, pegged.astype(np.int16), chance))
        worth = self._stakes.worth.take(start + pegged)
        self._sums.append((source, np.einsum("nr,nr->n", chance, worth)))

    def _alone(self, pile: Ints, hand: Ints) -> tuple[Points, Points]:
        """1 if the count ends here in a go, and the most that the mover can then peg alone."""
        cell = pile * (RANKS + 1) + self._lowest.take(hand)
        go, best = self._tables.no_room.take(cell), self._tables.last_card.take(cell)
        rows = np.flatnonzero(_SEVERAL.take(hand))
        if len(rows):
            pile, hand = pile.take(rows) * (1 - go.take(rows)), hand.take(rows)
            turn, places = _cells(self._options.take(self._situation(pile, hand), 0))
            after, points = self._step(pile.take(turn), self._ranks.take(places))
            points += sum(self._alone(after, hand.take(turn) & _STAYS.take(places)))
            best[rows] = np.maximum.reduceat(points, _starts(turn))
        return go, best

    def _back_up(self) -> Floats:
        worth = np.zeros(self._choices)
        for source, amounts in self._sums:
            worth += np.bincount(source, amounts, self._choices)
        for source, turn, numbers in reversed(self._turns):
            best = np.full(len(source), -np.inf)
            np.maximum.at(best, turn, worth[numbers])
            worth[: numbers.start] += np.bincount(source, best, numbers.start)
        return worth


def _cells(mask: NDArray[np.bool_]) -> tuple[Ints, Ints]:
    """As `np.nonzero`, which is several times slower in two dimensions."""
    cells = np.flatnonzero(mask)
    rows = cells // mask.shape[1]
    return rows, cells - rows * mask.shape[1]


def _starts(turn: Ints) -> Ints:
    """Where each turn's choices begin."""
    counts = np.bincount(turn)
    starts: Ints = counts.cumsum() - counts
    return starts
