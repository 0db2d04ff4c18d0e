"""`cribbage nova`: Nova as a program that others can play against."""

import argparse
import json
import sys
from random import Random

from bot.cli._records import naming
from bot.errors import UserError
from engine.nova import Level, choose
from engine.position import MAX_LINE, read_position, write_move


def add_arguments(parser: argparse.ArgumentParser) -> None:
    levels = [level.value for level in Level]
    parser.add_argument(
        "level", type=str.lower, choices=levels, metavar="LEVEL", help=", ".join(levels)
    )
    parser.add_argument("--seed", type=int, metavar="N", help="make her random choices repeatable")


def run(args: argparse.Namespace) -> int:
    level, rng = Level(args.level), Random(args.seed)
    lines = iter(lambda: sys.stdin.buffer.readline(MAX_LINE + 1), b"")
    for number, data in enumerate(lines, 1):
        if len(data) > MAX_LINE:
            raise UserError(f"Line {number} is over the limit of {MAX_LINE:,} bytes.")
        if b"\0" in data:
            raise UserError(f"Line {number} is UTF-16 or binary. Send positions as UTF-8.")
        if line := data.decode("utf-8-sig", "replace").strip():
            with naming(f"Line {number}"):
                move = choose(level, read_position(line), rng)
            print(json.dumps(write_move(move)), flush=True)
    return 0
