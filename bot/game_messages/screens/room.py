"""How much text fits on one phone screen, above a picture and its buttons."""

import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import lru_cache
from textwrap import wrap

from bot.messaging.screen import Menu, Rows

# In pixels on a phone 390 wide, where tests/bot/test_heights.py measures the results.
SCREEN, TALL_SCREEN = 620, 680
_HEADER_AND_PICTURE = 396
_TALLER_PICTURE = 7  # a show's, or one with a board for three
_BUTTON_ROW, _MENU_ROW = 38, 46
_LINE, _SMALL_LINE = 22, 19.25
_PER_LINE, _PER_SMALL_LINE = 35, 41  # characters
_LONGEST_WORDING = 5 * _LINE  # more than this is a wall of text, however much room there is
_TIME = re.compile(r"<t:\d+:\w>")
_UNSEEN = str.maketrans("", "", "*\\\u200b\u2068\u2069")


class Room:
    """Counts down the height that a screen still has for text. `extra` is in lines."""

    def __init__(self, screen: int, rows: Rows, extra: int = 0, tall: bool = False) -> None:
        controls = sum(_MENU_ROW if isinstance(row[0], Menu) else _BUTTON_ROW for row in rows)
        self.left: float = screen - _HEADER_AND_PICTURE - controls + extra * _LINE
        self.left -= _TALLER_PICTURE if tall else 0

    def take(self, text: str | None) -> str | None:
        """Use up room for text that must be shown whether it fits or not, and return it."""
        self.left -= height_of(text)
        return text

    def offer(self, text: str | None) -> str | None:
        """Take the text if it fits, and otherwise return None."""
        return self.take(text) if height_of(text) <= self.left else None

    @contextmanager
    def keeping(self, text: str) -> Iterator[None]:
        """Keep room for this text while other text is offered."""
        self.left -= height_of(text)
        yield
        self.left += height_of(text)

    def first_of(self, wordings: Sequence[str]) -> str | None:
        """Take the first wording that fits, or else the last."""
        most = min(self.left, _LONGEST_WORDING)
        return self.take(next((w for w in wordings if height_of(w) <= most), wordings[-1]))


def height_of(text: str | None) -> float:
    return sum(map(_wrapped, _TIME.sub("in 10 minutes", text).splitlines())) if text else 0


@lru_cache(maxsize=4096)
def _wrapped(line: str) -> float:
    seen = line.translate(_UNSEEN)
    if seen.startswith("-# "):
        return _SMALL_LINE * len(wrap(seen[3:], _PER_SMALL_LINE))
    return _LINE * len(wrap(seen, _PER_LINE))
