"""Grandmaster's wins and net pegging points a deal, over the arena's pairs of whole games.

Ctrl-C reports the pairs finished so far.
"""

import argparse
import json
import shlex
import subprocess
from contextlib import ExitStack, suppress
from functools import partial
from math import sqrt
from random import Random
from statistics import fmean, stdev

from tqdm import trange

from engine import Game, Move, Phase, SeatView
from engine.nova import Level, choose
from engine.nova.arena import ArenaResult, Strategy, numbered_game, pegged_in, result_for, summarize
from engine.position import read_move, write_position


def _opponent(name: str, stack: ExitStack) -> Strategy:
    if name in list(Level):
        return partial(choose, Level(name))
    pipe, command = subprocess.PIPE, shlex.split(name.removeprefix("cmd:"))
    program = stack.enter_context(subprocess.Popen(command, stdin=pipe, stdout=pipe, text=True))

    def ask(view: SeatView, rng: Random) -> Move:
        assert program.stdin and program.stdout
        if len(view.legal) == 1:
            return view.legal[0]
        print(json.dumps(write_position(view, True)), file=program.stdin, flush=True)
        return read_move(program.stdout.readline(), view.seat)

    return ask


def _leads(game: Game, seat: int) -> list[int]:
    """The seat's pegging less the other's, in each deal but the one that ended the game."""
    ends = [moment.after for moment in game.moments() if moment.after.phase is Phase.DEAL]
    return [points[seat] - points[1 - seat] for points in (pegged_in(end.events) for end in ends)]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("opponent", help="a level, or cmd: and a program as in the arena")
    parser.add_argument("--games", type=int, default=2000)
    parser.add_argument("--seed", type=int, default=0)
    args = parser.parse_args()
    results: list[ArenaResult] = []
    points, deals = [], []
    with ExitStack() as stack, suppress(KeyboardInterrupt):
        players = partial(choose, Level.GRANDMASTER), _opponent(args.opponent, stack)
        for first in trange(0, args.games, 2, unit="pair", mininterval=10):
            games = [numbered_game(*players, args.seed, first + seat) for seat in (0, 1)]
            # Only the deals that were played from both seats, so that the cards cancel.
            both = list(zip(*map(_leads, games, (0, 1)), strict=False))
            results += map(result_for, games, (0, 1))
            points.append(sum(map(sum, both)))
            deals.append(2 * len(both))
    summary, mean = summarize(results), sum(points) / sum(deals)
    # Deals of one game are not independent, so the interval is from whole pairs of games.
    spread = stdev(won - mean * count for won, count in zip(points, deals, strict=True))
    error = 1.96 * spread / sqrt(len(deals)) / fmean(deals)
    low, high = summary.ci95
    print(f"She won {summary.win_rate:.1%} of {summary.games:,} games ({low:.1%} to {high:.1%}).")
    print(f"Mean margin: {summary.mean_margin:+.1f} points")
    print(f"Net pegging: {mean:+.3f} ± {error:.3f} points a deal, over {sum(deals):,} deals")


if __name__ == "__main__":
    main()
