"""Grandmaster against herself: the first dealer's edge, and the points in a deal.

The arena would play each of these games twice, since she always makes the same move.
"""

import argparse
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from math import sqrt
from statistics import fmean

from engine import Phase, Rules
from engine.nova import Level, choose
from engine.nova.arena import play_game


def _play(number: int) -> tuple[bool, list[tuple[int, int]]]:
    """Whether the first dealer won, and the dealer's and pone's points in each whole deal."""
    game = play_game([partial(choose, Level.GRANDMASTER)] * 2, f"self-play:{number}", Rules())
    deals = []
    for _, _, state, _ in game.moments():
        # Later deals are left out, because only the low-scoring ones run to their end.
        if state.phase is Phase.DEAL and state.deal <= 6:
            dealer = sum(event.points for event in state.events if event.seat == state.dealer)
            deals.append((dealer, sum(event.points for event in state.events) - dealer))
    return game.state.scores[0] > game.state.scores[1], deals


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=1500)
    games = parser.parse_args().games
    with ProcessPoolExecutor() as pool:
        results = list(pool.map(_play, range(games), chunksize=10))
    rate = fmean(won for won, _ in results)
    dealer, pone = map(fmean, zip(*(deal for _, deals in results for deal in deals), strict=True))
    print(f"The first dealer won {rate:.1%} ± {1.96 * sqrt(rate * (1 - rate) / games):.1%}.")
    print(f"Points a deal: dealer {dealer:.2f}, pone {pone:.2f}.")


if __name__ == "__main__":
    main()
