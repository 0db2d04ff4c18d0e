"""Smart against random play in every game, and the coach's accuracy figure for each level."""

import argparse
from functools import partial
from math import sqrt
from random import Random
from statistics import fmean, stdev

from engine import Counting, Move, Phase, Rules, SeatView
from engine.nova import Level, choose
from engine.nova.arena import play_game
from engine.nova.coach import review

_GAMES = {
    "To 121": Rules(),
    "To 61": Rules(target=61),
    "Three players": Rules(seats=3),
    "Partners": Rules(seats=4),
    "Counting by hand": Rules(counting=Counting.HAND),
    "Muggins": Rules(counting=Counting.MUGGINS),
}


def _at_random(view: SeatView, rng: Random) -> Move:
    """Throws and plays any legal card, but counts truly."""
    if view.public.phase in (Phase.CLAIM, Phase.CALL):
        return choose(Level.CASUAL, view, rng)
    return rng.choice(view.legal)


def _smart_wins(name: str, number: int) -> bool:
    rules, smart = _GAMES[name], partial(choose, Level.SMART)
    side = number % rules.sides
    players = [smart if rules.side(seat) == side else _at_random for seat in range(rules.seats)]
    outcome = play_game(players, f"{name}:{number}", rules).state.outcome
    return outcome is not None and outcome.winner == side


def _accuracies(level: Level, games: int) -> list[float]:
    players = [partial(choose, level)] * 2
    reviews = [review(play_game(players, f"accuracy:{n}", Rules())) for n in range(games)]
    return [seat.accuracy for found in reviews for seat in found.seats if seat.accuracy is not None]


def _with_interval(values: list[float]) -> str:
    return f"{fmean(values):.1f} ± {1.96 * stdev(values) / sqrt(len(values)):.1f}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=300, help="of each kind against random play")
    parser.add_argument("--reviews", type=int, default=15, help="of each level against itself")
    args = parser.parse_args()
    for name in _GAMES:
        wins = [100.0 * _smart_wins(name, number) for number in range(args.games)]
        print(f"{name}: Smart wins {_with_interval(wins)}%", flush=True)
    for level in Level:
        found = _accuracies(level, args.reviews)
        spread = f"{min(found):.1f} to {max(found):.1f}"
        print(f"{level.label}: accuracy {_with_interval(found)} ({spread})", flush=True)


if __name__ == "__main__":
    main()
