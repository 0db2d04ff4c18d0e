"""One router for every button and menu. No view is kept in memory, so a restart loses none."""

from collections.abc import Awaitable, Callable, Iterable
from dataclasses import dataclass
from typing import Any, TypeVarTuple

from bot.messaging.actions import CANCEL, Action, UnknownButton, split_id
from bot.messaging.request import Request
from bot.messaging.screen import Screen
from engine.errors import Malformed

_Args = TypeVarTuple("_Args")


@dataclass(frozen=True, slots=True)
class Route:
    """An action and what answers it."""

    action: Action[*tuple[Any, ...]]
    handler: Callable[..., Awaitable[None]]


def route(action: Action[*_Args], handler: Callable[[Request, *_Args], Awaitable[None]]) -> Route:
    """Make a `Route`, so that mypy checks the handler's arguments against the action's."""
    return Route(action, handler)


class Router:
    """Takes a tap to its handler, by its action's name and number of arguments."""

    def __init__(self, routes: Iterable[Route]) -> None:
        self._routes: dict[tuple[str, int], Route] = {}
        for each in (*routes, route(CANCEL, cancel)):
            shape = each.action.name, len(each.action.arguments)
            if self._routes.setdefault(shape, each) is not each:
                raise ValueError(f"Two actions have the shape {shape}.")

    def find(self, custom_id: str) -> tuple[Callable[..., Awaitable[None]], tuple[Any, ...]]:
        name, texts = split_id(custom_id)
        try:
            found = self._routes[name, len(texts)]
            return found.handler, found.action.read(texts)
        except (KeyError, ValueError, Malformed):
            raise UnknownButton from None

    async def tap(self, request: Request) -> None:
        data: Any = request.interaction.data
        handler, values = self.find(":".join([data["custom_id"], *data.get("values", ())]))
        await handler(request, *values)


async def cancel(request: Request) -> None:
    await request.in_place(Screen("Nothing changed."))
