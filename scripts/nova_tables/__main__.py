"""Throwing, pegging and the model of the opponent each improve in turn on the others."""

import argparse
import sys
from collections.abc import Callable, Iterable
from concurrent.futures import ProcessPoolExecutor
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any, TypeVar

import numpy as np

from engine.nova import search
from engine.nova.search.ranks import RANKS, SETS
from engine.nova.search.tables import (
    DEALER,
    FILE,
    MOST_PEGGED,
    PONE,
    STORED,
    NovaTables,
    load_tables,
)
from engine.scoring import MAX_COUNT
from scripts.nova_tables import pegging, scoring, styles, throwing, winning

_T = TypeVar("_T")

_THROWN_DEALS = 400_000
_PEGGED_DEALS = 8_000
_ROUNDS = 2
_HALF_FLOATS = ("kept", "styles", "pegged", "leads")


def make(seed: int) -> NovaTables:
    rng = np.random.default_rng(seed)
    keeps = len(SETS[4])
    count, after, points = scoring.pile_tables()
    # The first opponent likes points, dislikes giving them, and has no habits.
    tables = NovaTables(
        count=count,
        after=after,
        points=points,
        show=scoring.show_table(),
        kept=np.zeros(0),
        thrown=np.zeros(0),
        styles=np.array([[1.5, -1.5, 0, 0, 0]]),
        habit=np.zeros((MAX_COUNT, RANKS)),
        pegged=np.zeros((2, keeps, 2, MOST_PEGGED + 1)),
        leads=np.zeros(0),
        first_out=np.zeros(0),
        pone_wins=np.zeros(0),
        solved_share=0,
    )
    habits = _throw(tables, rng)
    for number in range(1, _ROUNDS + 1):
        print(f"Round {number} of {_ROUNDS}: searching every keep", file=sys.stderr)
        tables = study_keeps(replace(tables, kept=habits.kept))
        print(f"Round {number} of {_ROUNDS}: self-play", file=sys.stderr)
        habits = _throw(tables, rng)
        tables = replace(tables, kept=habits.kept, thrown=habits.thrown)
        sample = habits.cards[:, :_PEGGED_DEALS].transpose(1, 0, 2)
        deals = _on_every_core(pegging.self_play, tables, sample)
        tables = styles.refit(tables, [one for deal in deals for one in deal.choices], rng)
    totals, first_out = winning.pegging_odds(deals)
    wins = winning.pone_wins(totals, first_out, habits.shows)
    return replace(tables, first_out=first_out, pone_wins=wins)


def study_keeps(tables: NovaTables) -> NovaTables:
    """New `pegged` and `leads`, against the opponent that these tables expect."""
    studied = _on_every_core(pegging.study_keep, tables, range(len(SETS[4])))
    pegged, leads = zip(*studied, strict=True)
    return replace(tables, pegged=np.stack(pegged, axis=1), leads=np.stack(leads))


def save(tables: NovaTables, path: Path) -> None:
    arrays = {}
    for name in STORED:
        array = getattr(tables, name)
        if array.dtype.kind == "i":
            arrays[name] = array.astype(np.min_scalar_type(array.max()))
        else:
            arrays[name] = array.astype("f2" if name in _HALF_FLOATS else "f4")
    with path.open("wb") as file:
        np.savez_compressed(file, **arrays)


def _throw(tables: NovaTables, rng: np.random.Generator) -> throwing.Habits:
    means = (tables.pegged * np.arange(MOST_PEGGED + 1)).sum(-1)
    pone_lead = means[..., PONE] - means[..., DEALER]
    return throwing.habits(tables.show, pone_lead * [[1], [-1]], _THROWN_DEALS, rng)


def _on_every_core(
    work: Callable[[NovaTables, Any], _T], tables: NovaTables, items: Iterable[Any]
) -> list[_T]:
    with ProcessPoolExecutor() as pool:
        return list(pool.map(partial(work, tables), items, chunksize=130))


def main() -> None:
    parser = argparse.ArgumentParser(description="Make Grandmaster's tables.")
    parser.add_argument("--seed", type=int, default=121)
    parser.add_argument("--out", type=Path, default=Path(search.__file__).with_name(FILE))
    parser.add_argument(
        "--keeps", action="store_true", help="only search each keep again, with the solved play"
    )
    args = parser.parse_args()
    save(study_keeps(load_tables()) if args.keeps else make(args.seed), args.out)
    print(f"Wrote {args.out} ({args.out.stat().st_size // 1024} KB)", file=sys.stderr)


if __name__ == "__main__":
    main()
