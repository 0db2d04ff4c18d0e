"""The figures that the coach quotes, beside what happens when the moves are played out."""

import argparse
from random import Random

from tests.nova.playout import compare, errors, lessons


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--deals", type=int, default=400, help="half are near the finish")
    rng, found = Random("reasons"), []
    for deal in range(parser.parse_args().deals):
        holes = range(104, 120) if deal % 2 else range(40, 60)
        taught = lessons(f"reasons:{deal}", tuple(rng.choices(holes, k=2)))
        found.append([one for game, cut, seen in taught for one in compare(game, cut, seen.lesson)])
    print(f"{'Figure':16}{'Times':>6}{'Quoted':>8}{'Real':>8}  95% interval")
    for factor, (times, quoted, real, error) in sorted(errors(found).items()):
        print(f"{factor:16}{times:6}{quoted:8.2f}{real:8.2f}  ±{1.96 * error:.2f}")


if __name__ == "__main__":
    main()
