"""Write a consistent copy of the database, even while the bot is running."""

import argparse
from pathlib import Path

from bot.database import files
from bot.settings import load_settings, read_environment


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", type=Path, metavar="FILE", help="the new file to write")


def run(args: argparse.Namespace) -> int:
    database = load_settings(read_environment()).database
    files.backup(database, args.file)
    print(f"Copied {database} to {args.file}.")
    return 0
