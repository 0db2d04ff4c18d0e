"""`cribbage arena`: two levels or programs play each other, on every core."""

import argparse
import asyncio
import json
import math
import os
import queue
import shlex
import shutil
import signal
import subprocess
import sys
import tempfile
import threading
import time
from collections.abc import Callable, Generator
from contextlib import ExitStack, closing, suppress
from dataclasses import asdict, dataclass
from functools import partial
from random import Random

from tqdm import tqdm

from bot.cli._records import printable
from bot.errors import UserError
from bot.runtime.workers import Worker, WorkerLost
from engine.errors import Malformed
from engine.moves import Move
from engine.nova import Level, choose
from engine.nova.arena import ArenaResult, Strategy, play_numbered, summarize
from engine.position import MAX_LINE, read_move, write_move, write_position
from engine.views import SeatView

_PROGRAM = "cmd:"
_MOST_GAMES = 10_000_000
_MOST_SECONDS = 86_400
_BATCHES = 64
_LEAST_BATCH = 20
_REPORT_EVERY = 0.25
_LOG_EVERY = 10
_KILLED = "A worker was killed, perhaps for memory. Try fewer --jobs."

# In a worker: the rest of its batch, which keeps its programs running between jobs.
_batch: Generator[ArenaResult, None, None] | None = None


@dataclass(frozen=True, slots=True)
class _Contest:
    """Who plays, and the command's options."""

    players: tuple[str, str]
    seed: int
    timeout: float
    earlier: bool


def add_arguments(parser: argparse.ArgumentParser) -> None:
    who = f"{', '.join(Level)}, or {_PROGRAM}COMMAND for a program that speaks as `nova` does"
    parser.add_argument("a", metavar="A", help=who)
    parser.add_argument("b", metavar="B", help="the other player")
    option = partial(parser.add_argument, type=int, metavar="N")
    option("--games", required=True, help="how many games; each deal is played from both seats")
    option("--seed", default=0, help="which deals to play (default: 0)")
    option("--jobs", help="how many cores to use (default: all)")
    option("--timeout", type=float, default=30, help="seconds a program has to move (default: 30)")
    parser.add_argument(
        "--earlier", action="store_true", help="also send programs the pegging of earlier deals"
    )
    parser.add_argument("--json", action="store_true", help="print the result as JSON")


def run(args: argparse.Namespace) -> int:
    if not 1 <= args.games <= _MOST_GAMES:
        raise UserError(f"--games must be from 1 to {_MOST_GAMES:,}, not {args.games}.")
    if args.jobs is not None and args.jobs < 1:
        raise UserError(f"--jobs must be at least 1, not {args.jobs}.")
    if not 0 < args.timeout <= _MOST_SECONDS:
        raise UserError(f"--timeout must be over 0 and at most {_MOST_SECONDS:,} seconds.")
    players = _check_player(args.a), _check_player(args.b)
    contest = _Contest(players, args.seed, args.timeout, args.earlier)
    games = args.games + args.games % 2
    if games != args.games:
        print(f"Playing {games} games, so that each is played from both seats.", file=sys.stderr)
    summary = summarize(_play_contest(contest, games, args.jobs or _cores()))
    a, b = contest.players
    if args.json:
        print(json.dumps({"a": a, "b": b, "seed": contest.seed, **asdict(summary)}))
        return 0
    low, high = summary.ci95
    print(printable(f"{a} won {summary.wins:,} of {games:,} games against {b}."))
    print(f"Win rate: {summary.win_rate:.1%} (95% interval {low:.1%} to {high:.1%})")
    print(f"Mean margin: {summary.mean_margin:+.1f} points")
    print(f"The first dealer won {summary.first_dealer_win_rate:.1%}.")
    return 0


def _check_player(name: str) -> str:
    if name.lower() in list(Level):
        return name.lower()
    if not name.startswith(_PROGRAM):
        raise UserError(
            f"“{printable(name)}” is not a player. Use {', '.join(Level)} or {_PROGRAM}COMMAND."
        )
    program = _words(name)[0]
    if shutil.which(program) is None:
        raise UserError(printable(f"Cannot start {name}: there is no program “{program}” to run."))
    return name


def _words(name: str) -> list[str]:
    command = name.removeprefix(_PROGRAM)
    try:
        # Windows paths are full of backslashes, which must not act as escapes.
        words = shlex.split(command.replace("\\", "\\\\") if os.name == "nt" else command)
    except ValueError as error:
        raise UserError(printable(f"Cannot read the command in {name}: {error}.")) from None
    if not words:
        raise UserError(f'{_PROGRAM} needs a command, like "{_PROGRAM}cribbage nova smart".')
    return words


def _cores() -> int:
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


def _play_contest(contest: _Contest, games: int, jobs: int) -> list[ArenaResult]:
    # Programs restart for each batch, and batches do not depend on the cores. So a program with
    # a seed of its own also plays the same on any machine.
    size = max(games // _BATCHES, _LEAST_BATCH)
    batches = [range(start, min(start + size, games)) for start in range(0, games, size)]
    jobs = min(jobs, len(batches))
    with tqdm(
        total=games,
        bar_format="{n:,} of {total:,} games |{bar}| {remaining} left",
        mininterval=_REPORT_EVERY if sys.stderr.isatty() else _LOG_EVERY,
    ) as progress:
        return asyncio.run(_play_in_workers(contest, batches, jobs, progress.update))


async def _play_in_workers(
    contest: _Contest, batches: list[range], jobs: int, count: Callable[[int], object]
) -> list[ArenaResult]:
    results: dict[range, list[ArenaResult]] = {batch: [] for batch in batches}
    waiting = iter(batches)

    async def keep_busy(worker: Worker) -> None:
        try:
            for batch in waiting:
                await worker.run(_begin_batch, contest, batch)
                while played := await worker.run(_play_on):
                    results[batch] += played
                    count(len(played))
        finally:
            # After a fault or Ctrl-C too, so that no program is left running.
            with closing(worker):
                await worker.run(_end_batch)

    try:
        async with asyncio.TaskGroup() as group:
            for _ in range(jobs):
                group.create_task(keep_busy(Worker(patience=math.inf)))
    except ExceptionGroup as errors:
        first = errors.exceptions[0]
        raise (UserError(_KILLED) if isinstance(first, WorkerLost) else first) from None
    return [result for batch in batches for result in results[batch]]


def _begin_batch(contest: _Contest, batch: range) -> None:
    global _batch
    _batch = _play(contest, batch)


def _play_on() -> list[ArenaResult]:
    """Play the batch's next games for a quarter of a second. Gives none once it is over."""
    if _batch is None:
        # This worker replaces one that died. Fresh programs might not play as the old ones would.
        raise UserError(_KILLED)
    results, until = [], time.monotonic() + _REPORT_EVERY
    for result in _batch:
        results.append(result)
        if time.monotonic() > until:
            break
    return results


def _end_batch() -> None:
    if _batch:
        _batch.close()


def _play(contest: _Contest, batch: range) -> Generator[ArenaResult, None, None]:
    with ExitStack() as stack:

        def seat(name: str) -> Strategy:
            if name.startswith(_PROGRAM):
                return _Program(name, contest, stack)
            return partial(choose, Level(name))

        a, b = map(seat, contest.players)
        for number in batch:
            yield play_numbered(a, b, contest.seed, number)


class _Program:
    """A player in another process, which reads a position a line and writes a move a line."""

    def __init__(self, name: str, contest: _Contest, stack: ExitStack) -> None:
        self._name, self._timeout, self._earlier = name, contest.timeout, contest.earlier
        self._log = stack.enter_context(tempfile.TemporaryFile())  # noqa: SIM115
        pipe = subprocess.PIPE
        try:
            self._process = subprocess.Popen(
                _words(name), 0, stdin=pipe, stdout=pipe, stderr=self._log, start_new_session=True
            )
        except OSError as error:
            raise UserError(printable(f"Cannot start {name}: {error.strerror}.")) from None
        stack.callback(self._close)
        self._lines: queue.SimpleQueue[bytes] = queue.SimpleQueue()

    def __call__(self, view: SeatView, rng: Random) -> Move:
        position = json.dumps(write_position(view, self._earlier))
        # A thread is the one way to wait on a pipe with a time limit on every system.
        threading.Thread(target=self._ask, args=(position,), daemon=True).start()
        try:
            line = self._lines.get(timeout=self._timeout).decode(errors="replace")
        except queue.Empty:
            late = f"gave no move in {self._timeout:g} seconds. Does it flush each line?"
            raise self._fault(late, position) from None
        if not line:
            raise self._fault(f"stopped without a move. {self._last_words()}", position)
        try:
            move = read_move(line, view.seat)
        except Malformed as error:
            nonsense = f"answered “{line.strip()[:80]}”, which is not a move. {error}"
            raise self._fault(nonsense, position) from None
        if move not in view.legal:
            raise self._fault(f"made an illegal move: {json.dumps(write_move(move))}.", position)
        return move

    def _ask(self, position: str) -> None:
        assert self._process.stdin and self._process.stdout
        line = b""
        with suppress(OSError, ValueError):
            self._process.stdin.write(f"{position}\n".encode())
        with suppress(OSError, ValueError):
            line = self._process.stdout.readline(MAX_LINE + 1)
        self._lines.put(line)

    def _fault(self, what: str, position: str) -> UserError:
        return UserError(f"{printable(f'{self._name} {what}'.strip())}\nThe position: {position}")

    def _last_words(self) -> str:
        words = ""
        with suppress(subprocess.TimeoutExpired):
            words = f"Its exit status was {self._process.wait(1)}."
        self._log.seek(max(self._log.seek(0, os.SEEK_END) - 300, 0))
        lines = self._log.read().decode(errors="replace").strip().splitlines()
        return f"{words} It last said: {lines[-1]}" if lines else words

    def _close(self) -> None:
        process = self._process
        assert process.stdin and process.stdout
        process.stdin.close()
        with suppress(subprocess.TimeoutExpired):
            process.wait(min(self._timeout, 1))
        if sys.platform != "win32":
            # The whole group, since the command may be a script that started the real program.
            with suppress(OSError):
                os.killpg(process.pid, signal.SIGKILL)
        process.kill()
        process.wait()
        process.stdout.close()
