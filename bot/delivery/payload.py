"""A screen as discord.py's arguments."""

import atexit
import logging
from collections.abc import Awaitable, Callable
from io import BytesIO
from typing import Any, TypeVar

import discord

import render
from bot.delivery.trouble import Trouble, Undelivered, sorting_errors
from bot.runtime.workers import Worker
from bot.screens.screen import Button, Control, Link, Rows, Screen

log = logging.getLogger(__name__)
_T = TypeVar("_T")
_PURPLE = 0x6B3FA0
# One for the whole process, since its cache of sprites is what makes it quick.
_EASEL = Worker()
atexit.register(_EASEL.close)


async def deliver(
    call: Callable[..., Awaitable[_T]],
    screen: Screen,
    *,
    edit: bool = False,
    shown: Screen | None = None,
    image: bytes | None = None,
    **extra: Any,
) -> _T:
    """Send or edit through `call`, leaving a picture that is already `shown` where it is."""
    same_picture = shown is not None and shown.picture == screen.picture
    if image is None and not same_picture:
        image = await draw(screen)

    async def attempt(screen: Screen) -> _T:
        parts = _text_parts(screen)
        if not same_picture:
            parts["embeds"], parts["attachments" if edit else "files"] = _uploads(screen, image)
        with sorting_errors():
            return await call(**parts, **extra)

    try:
        return await attempt(screen)
    except Undelivered as error:
        if error.trouble is not Trouble.AUTOMOD:
            raise
    return await attempt(screen.anonymous())


async def draw(screen: Screen, urgent: bool = False) -> bytes | None:
    if (picture := screen.picture) is None:
        return None
    return await _at_easel(picture.draw, *picture.args, can_wait=picture.can_wait and not urgent)


async def warm_up() -> None:
    await _at_easel(render.warm_up)


async def _at_easel(job: Callable[..., _T], *args: object, can_wait: bool = False) -> _T | None:
    """A message's text is enough to play by, so a failure here never holds one back."""
    try:
        return await _EASEL.run(job, *args, can_wait=can_wait)
    except Exception:
        log.exception("Drawing failed, so a message will go without its picture")
        return None


def content(screen: Screen) -> str:
    """The black suits are marked as text, since as emoji they vanish on Discord's dark theme."""
    return screen.text.replace("♣", "♣\ufe0e").replace("♠", "♠\ufe0e")


def _text_parts(screen: Screen) -> dict[str, Any]:
    # Stated on every call, because discord.py leaves the client's default out of some edits.
    mentions = discord.AllowedMentions.none()
    mentions.users = [discord.Object(user) for user in screen.pings]
    return {"content": content(screen), "view": _view(screen.rows), "allowed_mentions": mentions}


def _uploads(screen: Screen, image: bytes | None) -> tuple[list[discord.Embed], list[discord.File]]:
    if screen.file:
        return [], [discord.File(BytesIO(screen.file[1]), screen.file[0])]
    if (picture := screen.picture) is None or image is None:
        return [], []
    embed = discord.Embed(colour=_PURPLE).set_image(url=f"attachment://{picture.name}")
    if picture.footer:
        embed.set_footer(text=picture.footer)
    return [embed], [discord.File(BytesIO(image), picture.name, description=picture.alt[:1024])]


def _view(rows: Rows) -> discord.ui.View:
    view = discord.ui.View(timeout=None)
    for row, controls in enumerate(rows):
        for control in controls:
            view.add_item(_item(control, row))
    # A stopped view is only a layout: discord.py neither keeps it nor times it out.
    view.stop()
    return view


def _item(control: Control, row: int) -> discord.ui.Item[Any]:
    if isinstance(control, Link):
        return discord.ui.Button(label=control.label, url=control.url, row=row)
    common: dict[str, Any] = {"custom_id": control.id, "disabled": control.disabled, "row": row}
    if isinstance(control, Button):
        style = discord.ButtonStyle(control.style.value)
        return discord.ui.Button(label=control.label, style=style, **common)
    options = [discord.SelectOption(label=label, value=value) for label, value in control.options]
    return discord.ui.Select(placeholder=control.placeholder, options=options, **common)
