"""The `cribbage` command. Each command is a module here, with `add_arguments` and `run`."""

import argparse
import codecs
import io
import os
import sys
from collections.abc import Sequence
from importlib import import_module

from bot.errors import UserError
from engine.errors import CribbageError

__all__ = ["main"]

_COMMANDS = {
    "run": "run the bot (the default)",
    "demo": "play in a local browser page, with no token",
    "count": "count a hand",
    "analyze": "rank every throw or card in a position",
    "replay": "replay game records and print their scores",
    "nova": "answer positions with Nova's moves, one a line",
    "arena": "play two levels or programs against each other",
    "verify": "check a record's deals against its commitment",
    "review": "show a record's costliest decisions",
    "doctor": "check the settings, database, token and commands",
    "backup": "write a consistent copy of the live database",
    "restore": "put a backup in the database's place",
}
# What a shell reports for a program ended by SIGINT and by SIGPIPE.
_INTERRUPTED = 130
_PIPE_CLOSED = 141
_PLAIN = dict(zip("♣♦♥♠“”‘’–—×", "CDHS\"\"''--x", strict=True))


def main(argv: Sequence[str] | None = None) -> int:
    """Run one command and return its exit status."""
    codecs.register_error("cribbage-plain", _plain)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="cribbage-plain")
    try:
        status = _dispatch(list(sys.argv[1:] if argv is None else argv))
        sys.stdout.flush()
        return status
    except (CribbageError, UserError) as error:
        print(f"cribbage: {error}", file=sys.stderr)
        return 2
    except KeyboardInterrupt:
        return _INTERRUPTED
    except BrokenPipeError:
        # Python flushes again as it exits, and would complain a second time.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return _PIPE_CLOSED


def _plain(error: UnicodeError) -> tuple[str, int]:
    """Stand-ins for what a console cannot print, so that a card still names its suit."""
    assert isinstance(error, UnicodeEncodeError)
    return "".join(_PLAIN.get(c, "?") for c in error.object[error.start : error.end]), error.end


def _dispatch(words: list[str]) -> int:
    if not words or (words[0].startswith("-") and words[0] not in ("-h", "--help", "--version")):
        words.insert(0, "run")
    parser = argparse.ArgumentParser(prog="cribbage", description="Cribbage for Discord.")
    parser.add_argument(
        "--version", action="version", version=_version() if "--version" in words else ""
    )
    commands = parser.add_subparsers(title="commands", metavar="COMMAND", required=True)
    for name, summary in _COMMANDS.items():
        command = commands.add_parser(name, help=summary, description=summary)
        if name == words[0]:
            # Only the chosen command is imported, so `count` loads no discord.py, Pillow or NumPy.
            module = import_module(f"{__name__}.{name}")
            module.add_arguments(command)
    try:
        args = parser.parse_args(words)
    except SystemExit as stop:
        return int(stop.code or 0)
    status: int = module.run(args)
    return status


def _version() -> str:
    # Imported only when asked for, since it takes longer than the whole engine.
    return f"cribbage {import_module('importlib.metadata').version('cribbage-discord')}"
