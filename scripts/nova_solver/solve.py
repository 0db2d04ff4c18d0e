"""Makes the solved play that Grandmaster mixes into her model of the opponent."""

import argparse
import sys
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from engine.nova.search import equilibrium
from engine.nova.search.belief import WHIM
from engine.nova.search.equilibrium import CHOOSING, PARTS
from engine.nova.search.ranks import BEFORE, RANKS, SETS
from engine.nova.search.tables import DEALER, PONE, load_tables
from scripts.nova_solver.spots import Spots, Table
from scripts.nova_solver.walker import Kind, Strategy, Walker

_SELF_PLAY_ROUNDS = 20
_ANSWERING_ROUNDS = 6
# Cards played at random while learning, so that spots which good play avoids are learned too.
_SLIPS = 0.005
# Added to a hand's weights, this decides between its cards only if nothing else does.
_TRACE = 1e-25


def self_play(spots: Spots, walker: Walker) -> Table:
    """Counterfactual regret minimisation (CFR+), in which later rounds count for more."""
    table, regrets, mean = spots.at_random, spots.blank(), spots.blank()
    for number in range(1, _SELF_PLAY_ROUNDS + 1):
        print(f"Self-play, round {number} of {_SELF_PLAY_ROUNDS}", file=sys.stderr)
        for role in PONE, DEALER:
            visits = spots.blank()
            learner = _learner(spots, table, regrets, visits)
            walker.lead(role, learner, Strategy(Kind.BY_TABLE, learner.plays))
            mean += number**3 * visits * table
            table = spots.shares(regrets.clip(0, out=regrets) + _TRACE * spots.at_random)
        regrets *= number / (number + 1)
    return spots.shares(mean + _TRACE * spots.at_random)


def answer_her(spots: Spots, walker: Walker, table: Table) -> Table:
    """Lean towards the cards that beat her search, when it expects this very table.

    The table forgets earlier cards, and her search does not. Left alone she would play on that
    blindness, and so lay herself open to anyone who remembers.
    """
    share = spots.tables.solved_share
    by_style = spots.tabulate(spots.tables.assuming(0).picks)
    for number in range(1, _ANSWERING_ROUNDS + 1):
        print(f"Answering her, round {number} of {_ANSWERING_ROUNDS}", file=sys.stderr)
        model = (1 - share) * by_style + share * table
        her = Strategy(Kind.BY_SEARCH, model, (1 - WHIM) * model + WHIM * spots.at_random)
        regrets = spots.blank()
        walker.gain(_learner(spots, table, regrets, spots.blank()), her)
        better = spots.shares(regrets.clip(0) + _TRACE * table)
        table = table + (better - table) / (number + _ANSWERING_ROUNDS)
    return table


def _learner(spots: Spots, table: Table, regrets: Table, visits: Table) -> Strategy:
    plays = (1 - _SLIPS) * table + _SLIPS * spots.at_random
    return Strategy(Kind.BY_TABLE, plays, regrets=regrets, visits=visits)


def in_parts(picks: Table, held: int) -> NDArray[np.uint8]:
    """Whole parts. Rounding each hand's running total keeps its sum exact."""
    parts = np.zeros(picks.shape, dtype=np.uint8)
    total = np.zeros((len(picks), len(SETS[held])))
    for rank in range(RANKS):
        hands = BEFORE[held][rank]
        before = total[:, hands].round()
        total[:, hands] += PARTS * picks[:, rank]
        parts[:, rank] = total[:, hands].round() - before
    return parts


def save(spots: Spots, table: Table, path: Path) -> None:
    arrays: dict[str, Any] = {}
    for held in CHOOSING:
        rows = np.zeros(spots.starts[held].shape, dtype=np.int16)
        rows[spots.where[held]] = 1 + np.arange(len(spots.where[held][0]))
        arrays[f"rows{held}"] = rows
        parts = in_parts(spots.part(table, held), held)
        arrays[f"parts{held}"] = np.insert(parts, 0, 0, axis=0)
    with path.open("wb") as file:
        np.savez_compressed(file, **arrays)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    shipped = Path(equilibrium.__file__).with_name(equilibrium.FILE)
    parser.add_argument("--out", type=Path, default=shipped)
    out = parser.parse_args().out
    spots = Spots(load_tables())
    walker = Walker(spots)
    save(spots, answer_her(spots, walker, self_play(spots, walker)), out)
    print(f"Wrote {out} ({out.stat().st_size // 1024} KB)", file=sys.stderr)


if __name__ == "__main__":
    main()
