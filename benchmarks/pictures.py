"""The size, speed and colour loss of each kind of picture: `python -m benchmarks.pictures`.

Positions come from seeded games that the sprite caches have not met, each with new names. Times
are CPU time. "Ratio" is drawing and encoding over merely saving the same pixels as a default RGB
PNG. Exits 1 if a picture reaches 60 KB, or any kind has a mean ratio above a third.

`python -m benchmarks.pictures crowd` instead measures a real drawing worker that serves 500 games
in random order, as it would on a busy evening. Its memory is read as Linux reports it.
"""

import asyncio
import os
import sys
from collections.abc import Callable, Iterator
from contextlib import closing
from dataclasses import dataclass
from io import BytesIO
from pathlib import Path
from random import Random
from statistics import fmean, quantiles
from time import process_time
from typing import Any

import render
from bot.runtime.workers import Worker
from engine import Game, Rules
from render.canvas.raster import SIZE_LIMIT
from render.canvas.scene import Scene
from render.coaching.review import review_scene, throws_scene
from render.game.result import result_scene
from render.game.table import hand_scene, table_scene
from render.lessons.count import count_scene
from render.stats.leaderboard import leaderboard_scene
from tests.render import samples

TARGET_RATIO = 1 / 3
# Drawing in true colour repaints every sprite, so it is compared on one picture in so many.
LOSS_EVERY = 15
# How many counts, leaderboards, reviews and analyses are drawn beside each game.
EACH = 6
GAMES, SETTLING_TAPS, MEASURED_TAPS = 500, 1000, 1500
KINDS: dict[str, tuple[Callable[..., bytes], Callable[..., Scene]]] = {
    "table": (render.table_picture, table_scene),
    "hand": (render.hand_picture, hand_scene),
    "result": (render.result_picture, result_scene),
    "count": (render.count_picture, count_scene),
    "leaderboard": (render.leaderboard_picture, leaderboard_scene),
    "review": (render.review_picture, review_scene),
    "throws": (render.throws_picture, throws_scene),
}


@dataclass
class Measure:
    size: int
    drawn: float
    saved: float
    loss: tuple[float, float] | None


def requests(first_seed: int) -> Iterator[tuple[str, tuple[Any, ...]]]:
    for seed, rules in enumerate(samples.VARIANTS, first_seed):
        rng, games = Random(seed), samples.played(rules, seed)
        names = tuple(f"{name}{rng.randrange(1000)}" for name in samples.NAMES)
        for game in games:
            yield "table", (game.public_view(), names, "Master")
            yield "hand", (game.seat_view(rng.randrange(rules.seats)), names, "Master")
        yield "result", (games[-1].public_view(), names)
        shows = [shown.show for game in games for shown in game.public_view().shows]
        shows = sorted(set(shows), key=lambda show: (-show.points, show.cards))
        for number, show in enumerate(shows[:EACH], seed * EACH):
            yield "count", (show,)
            yield "leaderboard", (samples.leaderboard(number),)
            # A chart has two points a deal, and a game to 121 has about ten deals.
            yield "review", (samples.review(number, points=21), names)
            yield "throws", (samples.throws(number, number % 2 == 0), number % 2 == 0)


def measure(kind: str, args: tuple[Any, ...], with_loss: bool) -> Measure:
    draw, scene = KINDS[kind]
    start = process_time()
    picture = draw(*args)
    drawn = process_time() - start
    pixels = samples.opened(picture)
    start = process_time()
    pixels.save(BytesIO(), "PNG")
    saved = process_time() - start
    loss = samples.loss(picture, scene(*args)) if with_loss else None
    return Measure(len(picture), drawn, saved, loss)


def report(kind: str, measures: list[Measure]) -> bool:
    """Print a kind's line, and say whether it met its targets."""
    sizes = [one.size for one in measures]
    drawn, saved = fmean(one.drawn for one in measures), fmean(one.saved for one in measures)
    slow = quantiles((one.drawn / one.saved for one in measures), n=20, method="inclusive")[-1]
    losses = [one.loss for one in measures if one.loss]
    print(
        f"{kind:12}{len(measures):6}{fmean(sizes) / 1000:9.1f}{max(sizes) / 1000:8.1f}"
        f"{drawn * 1000:9.1f}{saved * 1000:8.1f}{drawn / saved:7.2f}{slow:6.2f}"
        f"{min(psnr for psnr, _ in losses):10.1f}{max(share for _, share in losses):9.2%}"
    )
    return drawn / saved <= TARGET_RATIO and max(sizes) < SIZE_LIMIT


class Table:
    """One of the crowd's games, part played. Every other one is against Nova."""

    def __init__(self, number: int) -> None:
        self._rng = rng = Random(number)
        self._people = (0, 1) if number % 2 else (0,)
        names = [f"{rng.choice(samples.NAMES)}{rng.randrange(10_000)}" for _ in self._people]
        self._names = (*names, "Nova")[:2]
        self._deal()
        for _ in range(rng.randrange(100)):
            self._move()

    def tap(self) -> Iterator[tuple[Any, ...]]:
        """A person moves and Nova replies, and then each hand and the table are drawn."""
        while self._move() not in self._people or self._is_novas_turn():
            pass
        for seat in self._people:
            yield render.hand_picture, self._game.seat_view(seat), self._names
        yield render.table_picture, self._game.public_view(), self._names

    def _is_novas_turn(self) -> bool:
        return any(seat not in self._people for seat in self._game.public_view().waiting)

    def _deal(self) -> None:
        self._game = Game.new(Rules(), self._rng.randbytes(32).hex())

    def _move(self) -> int:
        if self._game.public_view().outcome:
            self._deal()
        seat = self._game.public_view().waiting[-1]
        self._game = self._game.apply(self._rng.choice(self._game.seat_view(seat).legal))
        return seat


async def crowd(worker: Worker) -> None:
    rng, tables = Random(0), [Table(number) for number in range(GAMES)]
    status = Path(f"/proc/{await worker.run(os.getpid)}/status")
    await worker.run(render.warm_up)
    began = await worker.run(process_time)
    print(f"starting and warming up: {began:.2f} s")
    for title, taps in ("at first", SETTLING_TAPS), ("then", MEASURED_TAPS):
        jobs = (job for _ in range(taps) for job in rng.choice(tables).tap())
        sizes = [len(await worker.run(*job)) for job in jobs]
        ended = await worker.run(process_time)
        peak = int(status.read_text().split("VmHWM:")[1].split()[0]) / 1024
        print(
            f"{title}, {len(sizes)} pictures: {(ended - began) / len(sizes) * 1000:.2f} ms and "
            f"{fmean(sizes) / 1000:.2f} KB each, at most {max(sizes) / 1000:.1f} KB; {peak:.0f} MB"
        )
        began = ended


def each_kind() -> int:
    start = process_time()
    render.warm_up()
    print(f"warm_up: {process_time() - start:.2f} s")
    first = []
    for kind, args in requests(0):
        start = process_time()
        KINDS[kind][0](*args)
        first.append(process_time() - start)
    print(f"the first 50 pictures after it: {fmean(first[:50]) * 1000:.1f} ms each\n")
    results: dict[str, list[Measure]] = {kind: [] for kind in KINDS}
    for kind, args in requests(100):
        results[kind].append(measure(kind, args, len(results[kind]) % LOSS_EVERY == 0))
    print("picture      drawn  mean KB  max KB  draw ms  RGB ms  ratio   p95  least dB  off >32")
    met = [report(kind, measures) for kind, measures in results.items()]
    return 0 if all(met) else 1


if __name__ == "__main__":
    if sys.argv[1:] == ["crowd"]:
        with closing(Worker()) as drawing:
            asyncio.run(crowd(drawing))
    else:
        sys.exit(__doc__ if sys.argv[1:] else each_kind())
