"""Button ids: an action's name and its arguments. Posted buttons last for ever, so a shape that
has been released never changes."""

import re
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from enum import StrEnum
from typing import Any, Generic, TypeVar, TypeVarTuple, cast

from bot.errors import UserError
from bot.messaging.screen import Button, Menu

_T = TypeVar("_T")
_E = TypeVar("_E", bound=StrEnum)
_Args = TypeVarTuple("_Args")
_Leading = TypeVarTuple("_Leading")
_ID = re.compile(r"crib:([a-z-]+)((?::[A-Za-z0-9-]{0,20}){0,8})")


class UnknownButton(UserError):
    """An id that no action reads."""

    def __init__(self) -> None:
        super().__init__("This bot does not know that button. Use `/crib hand` or `/cribbage`.")


@dataclass(frozen=True, slots=True)
class Argument(Generic[_T]):
    """How one value is written in an id, in up to 20 letters, digits and dashes, and read back."""

    read: Callable[[str], _T]
    write: Callable[[_T], str] = str


def _number(text: str) -> int:
    if not text.isdigit() or int(text) >= 2**63:
        raise ValueError(text)
    return int(text)


NUMBER = Argument(_number)
SMALL_NUMBER = Argument(lambda text: min(_number(text), 10**6))
NUMBER_OR_NONE: Argument[int | None] = Argument(
    lambda text: _number(text) if text else None, lambda value: "" if value is None else str(value)
)
FLAG = Argument(lambda text: bool(_number(text)), lambda value: "1" if value else "0")
WORD: Argument[str] = Argument(str)


def one_of(kind: type[_E]) -> Argument[_E]:
    return Argument(kind)


@dataclass(frozen=True)
class Action(Generic[*_Args]):
    """What a button asks for. Its type lists its arguments, so ids and handlers are checked:

    PLAY = action("play").taking(NUMBER).taking(CARD)
    """

    name: str
    arguments: tuple[Argument[Any], ...] = ()

    def taking(self, argument: Argument[_T]) -> "Action[*_Args, _T]":
        return Action(self.name, (*self.arguments, argument))

    def id(self, *values: *_Args) -> str:
        return self._id(values)

    def menu(
        self: "Action[*_Leading, _T]",
        placeholder: str,
        options: Iterable[tuple[str, _T]],
        *values: *_Leading,
    ) -> Menu:
        """A menu of labelled values, of which the one chosen is the action's last argument."""
        written = tuple((label, self.arguments[-1].write(value)) for label, value in options)
        return Menu(placeholder, self._id(values), written)

    def read(self, texts: Sequence[str]) -> tuple[*_Args]:
        pairs = zip(self.arguments, texts, strict=True)
        return cast(tuple[*_Args], tuple(argument.read(text) for argument, text in pairs))

    def _id(self, values: Sequence[object]) -> str:
        pairs = zip(self.arguments, values, strict=False)
        return ":".join(["crib", self.name, *(argument.write(value) for argument, value in pairs)])


def action(name: str) -> Action[()]:
    return Action(name)


def split_id(custom_id: str) -> tuple[str, list[str]]:
    """An id's action and its arguments, still as text."""
    found = _ID.fullmatch(custom_id)
    if found is None:
        raise UnknownButton
    return found[1], found[2].split(":")[1:]


# The way to everything else, for someone in a chat who has not added the app and has no commands.
MORE = action("more")
CANCEL = action("cancel")
CANCEL_BUTTON = Button("Cancel", CANCEL.id())
