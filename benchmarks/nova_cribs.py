"""Grandmaster's mean crib for each throw, beside a published table.

The table is JSON: {"own_crib": {"AA": 5.38, "A2": 4.23, ...}, "opponent_crib": {...}}.
"""

import argparse
import json
from collections import defaultdict
from pathlib import Path
from random import Random
from statistics import correlation, fmean

from engine.cards import DECK, RANKS
from engine.nova.coach import analyze

_HANDS = 2_000


def _mean_cribs(own_crib: bool) -> dict[str, float]:
    """Averaged over the suits and the other four cards of random hands."""
    rng, cribs = Random(0), defaultdict(list)
    for _ in range(_HANDS):
        for value in analyze(tuple(rng.sample(DECK, 6)), own_crib):
            cribs["".join(RANKS[card.rank - 1] for card in value.throw)].append(abs(value.crib))
    return {ranks: fmean(values) for ranks, values in cribs.items()}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("table", type=Path)
    tables = json.loads(parser.parse_args().table.read_text(encoding="utf-8"))
    for name, own_crib in (("own_crib", True), ("opponent_crib", False)):
        theirs, ours = tables[name], _mean_cribs(own_crib)
        gaps = {ranks: ours[ranks] - value for ranks, value in theirs.items()}
        widest = sorted(gaps, key=lambda ranks: -abs(gaps[ranks]))[:3]
        print(
            f"{name}: correlation {correlation([*theirs.values()], [ours[r] for r in theirs]):.3f},"
            f" mean difference {fmean(gaps.values()):+.2f},"
            f" mean absolute {fmean(map(abs, gaps.values())):.2f},"
            f" widest {', '.join(f'{ranks} {gaps[ranks]:+.2f}' for ranks in widest)}"
        )


if __name__ == "__main__":
    main()
