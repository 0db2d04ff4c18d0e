"""Scoring speed beside the `cribbage-scorer` package, in CPU time, and the full enumeration.

python benchmarks/scoring.py [--quick]
"""

import argparse
import sys
from collections import Counter
from collections.abc import Callable
from itertools import combinations
from pathlib import Path
from random import Random
from time import process_time

from cribbage_scorer.cribbage_scorer import show_calc_score  # type: ignore[import-untyped]

from engine import DECK, score_hand
from engine.nova.player.simple import show_totals

_THEIRS = {card: (card.rank, card.code[1]) for card in DECK}
_ROUNDS = 3


def _compare(
    name: str, count: int, ours: Callable[[], object], theirs: Callable[[], object], target: int
) -> bool:
    """Alternates the two, and takes each one's best round. Ours fills its table in the first."""
    times: tuple[list[float], list[float]] = ([], [])
    for _ in range(_ROUNDS):
        answers = []
        for work, taken in zip((ours, theirs), times, strict=True):
            start = process_time()
            answers.append(work())
            taken.append((process_time() - start) / count * 1e6)
        if answers[0] != answers[1]:
            sys.exit(f"{name}: the two scorers disagree.")
    best, rival = min(times[0]), min(times[1])
    print(
        f"{name}: {best:,.2f} µs ({times[0][0]:,.2f} in the first round), "
        f"cribbage-scorer {rival:,.1f} µs: {rival / best:.0f}× as fast, target {target}×"
    )
    return rival / best >= target


def _hands(rng: Random) -> bool:
    deals = [rng.sample(DECK, 5) for _ in range(50_000)]
    ours = [(cards[:4], cards[4]) for cards in deals]
    theirs = [([_THEIRS[card] for card in hand], _THEIRS[starter]) for hand, starter in ours]
    return _compare(
        "A hand scored",
        len(deals),
        lambda: [score_hand(hand, starter) for hand, starter in ours],
        lambda: [show_calc_score(starter, hand)[0] for hand, starter in theirs],
        target=20,
    )


def _throws(rng: Random) -> bool:
    deals = [tuple(sorted(rng.sample(DECK, 6))) for _ in range(30)]

    def their_totals(dealt: list[tuple[int, str]]) -> list[int]:
        starters = [card for card in _THEIRS.values() if card not in dealt]
        keeps = map(list, combinations(dealt, 4))
        return [sum(show_calc_score(starter, keep)[0] for starter in starters) for keep in keeps]

    return _compare(
        "Six cards analysed (15 throws × 46 starters)",
        len(deals),
        lambda: [list(show_totals(dealt).values()) for dealt in deals],
        lambda: [their_totals([_THEIRS[card] for card in dealt]) for dealt in deals],
        target=10,
    )


def _everything() -> bool:
    sys.path.insert(0, str(Path(__file__).parents[1]))
    from tests.engine.test_scoring import CRIBS, HANDS

    agreed = True
    for name, crib, known in (("hands", False, HANDS), ("cribs", True, CRIBS)):
        start = process_time()
        found = Counter(
            score_hand(hand, starter, crib)
            for hand in combinations(DECK, 4)
            for starter in DECK
            if starter not in hand
        )
        same = [found[points] for points in range(30)] == known
        verdict = "equal" if same else "DIFFER FROM"
        seconds = process_time() - start
        print(f"All {found.total():,} {name}, in {seconds:.1f} s, {verdict} the known distribution")
        agreed &= same
    return agreed


def main() -> int:
    parser = argparse.ArgumentParser(description="Scoring speed beside cribbage-scorer.")
    parser.add_argument("--quick", action="store_true", help="skip the full enumeration")
    quick, rng = parser.parse_args().quick, Random(1)
    return 0 if all([_hands(rng), _throws(rng), quick or _everything()]) else 1


if __name__ == "__main__":
    sys.exit(main())
