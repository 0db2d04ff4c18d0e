"""Making users' text harmless, and small pieces of wording."""

import re
import unicodedata

from bot.screens.screen import NAME_END, NAME_START

MAX_NAME = 20
_JOINERS = "\u200c\u200d"
_MARKUP = re.compile(r"[\\*_~|`>#\[\]]")
# A zero-width space after these breaks mentions, links, invites, timestamps and emoji codes.
_TRIGGERS = re.compile(r"[@<]|[:.](?=\S)")


def escape(text: str) -> str:
    return _TRIGGERS.sub("\\g<0>\u200b", _MARKUP.sub(r"\\\g<0>", text))


def bare_name(name: str) -> str:
    """A name for a label or alt text, where Discord reads no markup."""
    spaced = " ".join(name.split())
    text = "".join(c for c in spaced if unicodedata.category(c)[0] != "C" or c in _JOINERS).strip()
    if len(text) > MAX_NAME:
        text = text[: MAX_NAME - 1] + "…"
    return f"{NAME_START}{text or 'Player'}{NAME_END}"


def plain_name(name: str) -> str:
    """A name for message text."""
    return escape(bare_name(name))


def plural(number: int, thing: str) -> str:
    return f"{number} {thing}{'' if number == 1 else 's'}"


def timestamp(when: float, style: str = "R") -> str:
    return f"<t:{int(when)}:{style}>"


def signed(number: float, digits: int = 0) -> str:
    return f"{number:+.{digits}f}".replace("-", "−")
