"""How much text fits on one phone screen, above a picture and its buttons."""

import re
from collections.abc import Sequence
from math import ceil

from bot.messaging.screen import Menu, Rows

# In pixels on a phone 390 wide, where tests/bot/test_heights.py measures the results.
SCREEN, TALL_SCREEN = 620, 680
_HEADER_AND_PICTURE = 390
_BUTTON_ROW, _MENU_ROW, _LINE = 38, 46, 22
_PER_LINE, _PER_SMALL_LINE = 36, 41
_TIME = re.compile(r"<t:\d+:\w>")
_UNSEEN = str.maketrans("", "", "*\\\u200b\u2068\u2069")


class Room:
    """The lines that are left."""

    def __init__(self, screen: int, rows: Rows) -> None:
        controls = sum(_MENU_ROW if isinstance(row[0], Menu) else _BUTTON_ROW for row in rows)
        self.lines = (screen - _HEADER_AND_PICTURE - controls) // _LINE

    def take(self, text: str | None) -> str | None:
        """Text that must be shown, whether it fits or not."""
        self.lines -= lines_in(text)
        return text

    def offer(self, text: str | None) -> str | None:
        """Text that is shown only if it fits."""
        return self.take(text) if lines_in(text) <= self.lines else None

    def first_of(self, wordings: Sequence[str]) -> str | None:
        return next(filter(None, map(self.offer, wordings)), None)


def lines_in(text: str | None) -> int:
    seen = _TIME.sub("in 10 minutes", text or "").translate(_UNSEEN)
    return sum(
        ceil((len(line) - 3) / _PER_SMALL_LINE if line[:3] == "-# " else len(line) / _PER_LINE)
        for line in seen.splitlines()
    )
