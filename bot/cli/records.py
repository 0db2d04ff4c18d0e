"""Reading record files, and printing what is in them, for `replay`, `verify` and `review`."""

import json
import re
import sys
import unicodedata
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from bot.errors import UserError
from bot.settings import decode_text
from engine.errors import CribbageError
from engine.record import Record, read_record

__all__ = [
    "MAX_BYTES",
    "located_records",
    "naming",
    "player_names",
    "printable",
    "read_records",
    "side_names",
]

MAX_BYTES = 64 * 2**20
_MAX_NAME = 40
# Between records: the marks left by joining files, and the code fence of one copied from a chat.
_GAP = re.compile(r"(?:[\s\ufeff]++|```\w*+)*+")
_HINTS = {
    **dict.fromkeys("“”„‘’'", ' JSON needs straight double quotes (").'),
    **dict.fromkeys("/#", " JSON has no comments."),
    **dict.fromkeys("]}", " Is there a comma too many?"),
    "": " The file seems to be cut short.",
}
_BIDI_CONTROLS = {"LRE", "RLE", "LRO", "RLO", "PDF", "LRI", "RLI", "FSI", "PDI"}


def read_records(path: str) -> Iterator[Record]:
    """Each record in a file of one JSON document, or of one a line. `-` is standard input."""
    return (record for _, record in located_records(path))


def located_records(path: str) -> Iterator[tuple[str, Record]]:
    """Each record, after a phrase that says where it is."""
    name = "Standard input" if path == "-" else printable(path)
    text = _read_text(path, name)
    end, line, counted, number = 0, 1, 0, 0
    while (gap := _GAP.match(text, end)) and (start := gap.end()) < len(text):
        line += text.count("\n", counted, start)
        counted = start
        value, end = _next_document(text, start, name)
        for item in value if isinstance(value, list) else [value]:
            number += 1
            where = f"{name}, record {number}"
            if not isinstance(value, list):
                where += f" (line {line})"
            with naming(where):
                record = read_record(item)
            yield where, record
    if not number:
        raise UserError(f"{name} holds no game record.")


@contextmanager
def naming(where: str) -> Iterator[None]:
    """Say which record an engine error is about."""
    try:
        yield
    except CribbageError as error:
        raise UserError(f"{where}: {error}") from None


def printable(text: str) -> str:
    """Text that cannot steer a terminal."""
    return "".join("?" if _steers(character) else character for character in text)


def player_names(record: Record) -> list[str]:
    """A short, printable name for each seat."""
    names = (printable(name.strip()[:_MAX_NAME]) for name in record.players)
    return [name or f"Seat {seat}" for seat, name in enumerate(names)]


def side_names(record: Record) -> list[str]:
    """A printable name for each side: `Ann`, or `Ann and Cy` for partners."""
    rules, names = record.opening.rules, player_names(record)
    return [" and ".join(names[s] for s in rules.seats_of(side)) for side in range(rules.sides)]


def _steers(character: str) -> bool:
    return (
        unicodedata.category(character) in ("Cc", "Cs", "Zl", "Zp")
        or unicodedata.bidirectional(character) in _BIDI_CONTROLS
    )


def _read_text(path: str, name: str) -> str:
    try:
        if path == "-":
            data = sys.stdin.buffer.read(MAX_BYTES + 1)
        else:
            with Path(path).open("rb") as file:
                data = file.read(MAX_BYTES + 1)
    except OSError as error:
        raise UserError(f"Cannot read {name}: {error.strerror}.") from None
    if len(data) > MAX_BYTES:
        raise UserError(
            f"{name} is over the limit of {MAX_BYTES >> 20} MB. Split it into smaller files."
        )
    return decode_text(data, name)


def _next_document(text: str, start: int, name: str) -> tuple[object, int]:
    try:
        return json.JSONDecoder().raw_decode(text, start)
    except json.JSONDecodeError as error:
        hint = _HINTS.get(text[error.pos : error.pos + 1], "")
        problem = error.msg.removesuffix(" at").removesuffix(" starting")
        raise UserError(
            f"{name} is not JSON at line {error.lineno}, column {error.colno}: {problem}.{hint}"
        ) from None
    except (RecursionError, ValueError):
        line = text.count("\n", 0, start) + 1
        raise UserError(
            f"{name}, line {line}: that is nested too deeply, or holds too long a number."
        ) from None
