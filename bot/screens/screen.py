"""What a message holds, as plain values that can be compared."""

import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from enum import Enum

MAX_TEXT = 2000
# Users' names are set between these, which keeps right-to-left text in its place and lets
# `Screen.anonymous` find them.
NAME_START, NAME_END = "\u2068", "\u2069"
_QUOTE_END = re.compile(r"^> .*\n(?![>\n])", re.MULTILINE)
_NAME = re.compile(f"{NAME_START}.*?{NAME_END}")


class Style(Enum):
    PRIMARY = 1
    PLAIN = 2
    GO = 3
    DANGER = 4


@dataclass(frozen=True, slots=True)
class Button:
    label: str
    id: str
    style: Style = Style.PLAIN
    disabled: bool = False


@dataclass(frozen=True, slots=True)
class Link:
    label: str
    url: str


@dataclass(frozen=True, slots=True)
class Menu:
    """The chosen value is added to the id as its last argument."""

    placeholder: str
    id: str
    options: tuple[tuple[str, str], ...]  # label and value
    disabled: bool = False


Control = Button | Link | Menu
Rows = tuple[tuple[Control, ...], ...]


@dataclass(frozen=True, slots=True)
class Picture:
    """A picture not yet drawn, so that an unchanged one never is."""

    name: str
    alt: str
    draw: Callable[..., bytes]
    args: tuple[object, ...]
    footer: str | None = None
    can_wait: bool = False


@dataclass(frozen=True, slots=True)
class Screen:
    text: str
    rows: Rows = ()
    picture: Picture | None = None
    file: tuple[str, bytes] | None = None
    pings: tuple[int, ...] = ()  # the only people that it may notify

    def anonymous(self) -> "Screen":
        """The same screen without users' names, for a server whose AutoMod refuses one."""
        numbers: dict[str, int] = {}

        def number(name: re.Match[str]) -> str:
            key = re.sub(r"[\\\u200b]", "", name[0])
            return f"Player {numbers.setdefault(key, len(numbers) + 1)}"

        def scrub(text: str) -> str:
            return _NAME.sub(number, text)

        def scrubbed(control: Control) -> Control:
            if isinstance(control, Menu):
                return replace(control, options=tuple((scrub(a), b) for a, b in control.options))
            return replace(control, label=scrub(control.label))

        return replace(
            self,
            text=scrub(self.text)[:MAX_TEXT],
            rows=tuple(tuple(map(scrubbed, row)) for row in self.rows),
            picture=self.picture and replace(self.picture, alt=scrub(self.picture.alt)),
        )


def rows(*groups: Iterable[Control | None]) -> Rows:
    """Rows of controls, leaving out each None and any row that is then empty."""
    kept = (tuple(control for control in group if control) for group in groups)
    return tuple(row for row in kept if row)


def lines(*parts: str | None) -> str:
    """Join the parts that have text, with a gap after a quotation."""
    return _QUOTE_END.sub("\\g<0>\n", "\n".join(part for part in parts if part))
