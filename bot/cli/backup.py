"""Write a consistent copy of the database, even while the bot is running."""

import argparse
from pathlib import Path

from bot.database import backups
from bot.settings import load_settings, read_environment


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", type=Path, metavar="FILE", help="a new file, or an older backup")


def run(args: argparse.Namespace) -> int:
    database = load_settings(read_environment()).database
    backups.write(database, args.file)
    print(f"Copied {database.absolute()} to {args.file.absolute()}.")
    return 0
