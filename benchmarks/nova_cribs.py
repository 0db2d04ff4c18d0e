"""Grandmaster's mean crib for each throw, beside a published table.

The table is JSON: {"own_crib": {"AA": 5.38, "A2": 4.23, ...}, "opponent_crib": {...}}.
"""

import argparse
import json
from collections import defaultdict
from itertools import chain
from pathlib import Path
from random import Random
from statistics import correlation, fmean

from engine.cards import DECK, RANKS
from engine.nova.coach import analyze

_HANDS = 2_000


def _sample(own_crib: bool) -> list[list[tuple[str, float]]]:
    """For random hands, the ranks and mean crib of each throw, best first."""
    rng = Random(0)
    return [
        [
            ("".join(RANKS[card.rank - 1] for card in value.throw), abs(value.crib))
            for value in analyze(tuple(rng.sample(DECK, 6)), own_crib)
        ]
        for _ in range(_HANDS)
    ]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("table", type=Path)
    tables = json.loads(parser.parse_args().table.read_text(encoding="utf-8"))
    for name, own_crib in (("own_crib", True), ("opponent_crib", False)):
        theirs, hands, cribs = tables[name], _sample(own_crib), defaultdict(list)
        for ranks, crib in chain.from_iterable(hands):
            cribs[ranks].append(crib)
        ours = {ranks: fmean(values) for ranks, values in cribs.items()}
        when_best = fmean(crib - theirs[ranks] for (ranks, crib), *_ in hands)
        gaps = {ranks: ours[ranks] - value for ranks, value in theirs.items()}
        widest = sorted(gaps, key=lambda ranks: -abs(gaps[ranks]))[:3]
        print(
            f"{name}: correlation {correlation([*theirs.values()], [ours[r] for r in theirs]):.3f},"
            f" mean difference {fmean(gaps.values()):+.2f},"
            f" for the best throw of a hand {when_best:+.2f},"
            f" mean absolute {fmean(map(abs, gaps.values())):.2f},"
            f" widest {', '.join(f'{ranks} {gaps[ranks]:+.2f}' for ranks in widest)}"
        )


if __name__ == "__main__":
    main()
