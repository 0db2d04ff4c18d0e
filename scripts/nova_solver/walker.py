"""Compiles `walk.c` and calls it."""

import ctypes
import os
import subprocess
from ctypes import POINTER, c_bool, c_double, c_float, c_int64, c_void_p
from enum import IntEnum
from functools import cache, cached_property
from math import factorial
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from engine.nova.search.ranks import COPIES, RANKS, SETS, VALUES, WITH, Floats, number, ways
from engine.nova.search.tables import DEALER, PONE, NovaTables
from engine.rules import KEPT
from scripts.nova_solver.spots import Spots, Table

COMPILER = os.environ.get("CC", "cc")
# Spelt out, because -ffast-math would also change how NumPy rounds once the library is loaded.
_FLAGS = (
    "-O3 -march=native -shared -fPIC -fno-semantic-interposition -fno-math-errno "
    "-fassociative-math -fno-signed-zeros -fno-trapping-math -ffinite-math-only"
)
_LANES = 16
_GO = RANKS
# The real player may pick a card that the stand-in never would. The reply must still read it.
_SURPRISE = 1e-3


class Kind(IntEnum):
    """How a player picks a card."""

    BY_TABLE = 0
    BY_SEARCH = 1
    BEST_REPLY = 2


class Strategy(NamedTuple):
    """`walk.c` describes each table."""

    kind: Kind
    plays: Table | None = None
    reads: Table | None = None
    regrets: Table | None = None
    visits: Table | None = None


class _Rules(ctypes.Structure):
    """`Rules` in `walk.c`."""

    _fields_ = (("piles", c_int64), ("arrays", c_void_p * (5 + 2 * (KEPT + 1) + 2)))


class _Player(ctypes.Structure):
    """`Strategy` in `walk.c`."""

    _fields_ = (("kind", c_int64), ("tables", c_void_p * 4))


class _Deal(ctypes.Structure):
    """`Deal` in `walk.c`."""

    _fields_ = (("rules", POINTER(_Rules)), ("players", _Player * 2))


@cache
def library() -> ctypes.CDLL:
    with TemporaryDirectory() as folder:
        built, source = Path(folder, "walk.so"), Path(__file__).with_name("walk.c")
        subprocess.run([COMPILER, *_FLAGS.split(), "-o", built, source, "-lm"], check=True)
        loaded = ctypes.CDLL(str(built))
    loaded.mean_lead.restype = c_double
    loaded.comes_next.restype = c_bool
    loaded.pick.restype = POINTER(c_float)
    return loaded


class Node:
    """One history of cards and gos. It remembers its answers, since the first are slow."""

    def __init__(self, deal: _Deal) -> None:
        self._deal = ctypes.pointer(deal)
        self.memory = ctypes.create_string_buffer(c_int64.in_dll(library(), "NODE_BYTES").value)
        self._children: dict[int, Node] = {}

    def after(self, role: int, rank: int) -> "Node":
        return self._ready(role, rank)._child(rank)

    def chance(self, role: int, rank: int, hand: list[int]) -> float:
        """How often the player goes on to play this rank from this hand."""
        left = list(hand)
        left.remove(rank)
        return float(self._ready(role, rank)._picks[rank, number(left)])

    def _ready(self, role: int, rank: int) -> "Node":
        """Past any gos that must be said before this card."""
        if library().comes_next(self._deal, self.memory, role, rank):
            return self
        return self._child(_GO)._ready(role, rank)

    @cached_property
    def _picks(self) -> Table:
        shape = RANKS, len(SETS[library().cards_held(self.memory) - 1])
        scratch = np.zeros(shape, dtype=np.float32)
        found = library().pick(self._deal, self.memory, scratch.ctypes)
        return np.ctypeslib.as_array(found, shape).copy()

    def _child(self, rank: int) -> "Node":
        if rank not in self._children:
            child = self._children[rank] = Node(self._deal.contents)
            picks = None if rank == _GO else (self._picks + _SURPRISE).ctypes
            library().follow(self._deal, self.memory, rank, picks, child.memory)
        return self._children[rank]


class Walker:
    """Exact means over every pair of keeps, each as often as good players keep it."""

    def __init__(self, spots: Spots) -> None:
        tables = spots.tables
        whole = [np.zeros(0), *(sets.T for sets in WITH)]
        lowest = [np.zeros(0), *(VALUES[sets[:, 0]] for sets in SETS[1:])]
        by_pile = tables.count, tables.after, tables.points, spots.starts
        # Held here for as long as C points into them.
        self._arrays: list[NDArray[Any]] = [
            *(np.ascontiguousarray(array, np.int32) for array in by_pile),
            _endings(tables),
            *(np.ascontiguousarray(array, np.int32) for array in (*whole, *lowest)),
            *_dealt(tables).astype(np.float32),
        ]
        self._rules = _Rules(len(tables.count), tuple(array.ctypes.data for array in self._arrays))

    def root(self, pone: Strategy, dealer: Strategy) -> Node:
        """Before the first card. The walker and the players must outlive it."""
        deal = self._deal(pone, dealer)
        node = Node(deal)
        library().start(ctypes.byref(deal), node.memory)
        return node

    def lead(self, role: int, player: Strategy, opponent: Strategy) -> float:
        """The player's mean points less the opponent's, in this role."""
        deal = self._deal(player, opponent) if role == PONE else self._deal(opponent, player)
        return float(library().mean_lead(ctypes.byref(deal), role))

    def gain(self, player: Strategy, opponent: Strategy) -> float:
        """Net points a deal, over both roles."""
        return (self.lead(PONE, player, opponent) + self.lead(DEALER, player, opponent)) / 2

    def _deal(self, pone: Strategy, dealer: Strategy) -> _Deal:
        players = tuple(
            _Player(kind, tuple(None if table is None else table.ctypes.data for table in tables))
            for kind, *tables in (pone, dealer)
        )
        return _Deal(ctypes.pointer(self._rules), players)


def _dealt(tables: NovaTables) -> Floats:
    """[role, keep]. Times the ways to draw two keeps' cards in order, it is their joint chance."""
    copies = COPIES[KEPT]
    flushes = (copies.max(1) == 1) * 4 / 4**KEPT
    kept = tables.kept[:, 0] * (1 - flushes) + tables.kept[:, 1] * flushes
    pones = kept[PONE] * ways(np.full(RANKS, 4), KEPT)
    total = pones @ [kept[DEALER] @ ways(4 - taken, KEPT) for taken in copies]
    orders = np.array([factorial(n) for n in range(KEPT + 1)])[copies].prod(1)
    found: Floats = kept / orders / np.sqrt(total)
    return found


def _endings(tables: NovaTables) -> NDArray[np.int8]:
    """`Rules.endings`: my points less theirs, when each of us has one card left."""
    after, fits = tables.after[:, :RANKS], tables.fits
    answer = (tables.no_room - tables.last_card)[:, :RANKS].astype(np.int8)
    # [pile, first player's rank, second's]: the first player's gain, if that rank fits.
    played = tables.points[:, :RANKS, None].astype(np.int8) + answer[after]
    passed = np.where(fits[:, None, :], -played.transpose(0, 2, 1), played[0] - 1)
    first = np.where(fits[:, :, None], played, passed)
    endings = np.zeros((len(after), 2, RANKS, _LANES), dtype=np.int8)
    endings[:, 0, :, :RANKS], endings[:, 1, :, :RANKS] = first.transpose(0, 2, 1), -first
    return endings
