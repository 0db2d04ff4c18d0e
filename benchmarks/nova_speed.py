"""CPU time and memory for Grandmaster's decisions and the coach's reviews."""

import argparse
import resource
import sys
from collections import defaultdict
from functools import partial
from random import Random
from statistics import median, quantiles
from time import process_time

from engine import Move, Phase, Rules, SeatView
from engine.nova import Level, choose
from engine.nova.arena import Strategy, play_game


def _peak_megabytes() -> float:
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    return peak / (2**20 if sys.platform == "darwin" else 2**10)


def _report(name: str, seconds: list[float]) -> None:
    p99 = quantiles(seconds, n=100, method="inclusive")[-1]
    figures = (f"{1000 * figure:8.1f}" for figure in (median(seconds), p99, max(seconds)))
    print(f"{name:12}{len(seconds):7}", *figures)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=100)
    games = parser.parse_args().games
    times: dict[str, list[float]] = defaultdict(list)

    def timed(view: SeatView, rng: Random) -> Move:
        start = process_time()
        move = choose(Level.GRANDMASTER, view, rng)
        if len(view.legal) > 1:
            throwing = view.public.phase is Phase.THROW
            kind = "throw" if throwing else "later card" if view.public.plays else "lead"
            times[kind].append(process_time() - start)
        return move

    before = _peak_megabytes()
    players: list[Strategy] = [timed, partial(choose, Level.MASTER)]
    played = [play_game(players[:: (-1) ** n], f"speed:{n}", Rules()) for n in range(games)]
    print(f"First decision, with loading: {1000 * times['throw'].pop(0):.0f} ms")
    print(f"{'CPU ms':12}{'n':>7} {'median':>8} {'99%':>8} {'most':>8}")
    for kind, seconds in times.items():
        _report(kind, seconds)
    _report("any choice", [one for seconds in times.values() for one in seconds])
    print(f"Peak memory added by playing: {_peak_megabytes() - before:.0f} MB")

    # Imported late, so that NumPy counts towards the memory and the first decision.
    from engine.nova.coach import review

    reviews = []
    for game in played[:30]:
        start = process_time()
        review(game)
        reviews.append(process_time() - start)
    _report("review", reviews)
    print(f"Peak memory added, with reviews: {_peak_megabytes() - before:.0f} MB")


if __name__ == "__main__":
    main()
