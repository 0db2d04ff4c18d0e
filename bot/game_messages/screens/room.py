"""How much text fits on one phone screen, above a picture and its buttons."""

import re
from collections.abc import Sequence
from functools import lru_cache
from textwrap import wrap

from bot.messaging.screen import Menu, Rows

# In pixels on a phone 390 wide, where tests/bot/test_heights.py measures the results.
SCREEN, TALL_SCREEN = 620, 680
_HEADER_AND_PICTURE = 390
_BUTTON_ROW, _MENU_ROW, _LINE = 38, 46, 22
_PER_LINE, _PER_SMALL_LINE = 35, 41
_MOST_LINES = 5  # however much room there is
_TIME = re.compile(r"<t:\d+:\w>")
_UNSEEN = str.maketrans("", "", "*\\\u200b\u2068\u2069")


class Room:
    """Counts down the lines of text that a screen still has room for."""

    def __init__(self, screen: int, rows: Rows, extra: int = 0) -> None:
        controls = sum(_MENU_ROW if isinstance(row[0], Menu) else _BUTTON_ROW for row in rows)
        self.lines = min((screen - _HEADER_AND_PICTURE - controls) // _LINE + extra, _MOST_LINES)

    def take(self, text: str | None) -> str | None:
        """Use up room for text that must be shown whether it fits or not, and return it."""
        self.lines -= lines_in(text)
        return text

    def offer(self, text: str | None) -> str | None:
        """Take the text if it fits, and otherwise return None."""
        return self.take(text) if lines_in(text) <= self.lines else None

    def first_of(self, wordings: Sequence[str]) -> str | None:
        """Take the first wording that fits, and is no longer than two lines."""
        brief = (wording for wording in wordings if lines_in(wording) <= 2)
        return next(filter(None, map(self.offer, brief)), None)


def lines_in(text: str | None) -> int:
    return sum(map(_wrapped, _TIME.sub("in 10 minutes", text).splitlines())) if text else 0


@lru_cache(maxsize=4096)
def _wrapped(line: str) -> int:
    seen = line.translate(_UNSEEN)
    return len(wrap(seen[3:], _PER_SMALL_LINE) if seen[:3] == "-# " else wrap(seen, _PER_LINE))
