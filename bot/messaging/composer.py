"""A screen as the body of a request, with its picture drawn."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from typing import Any

from bot.messaging.icons import Icons
from bot.messaging.painter import Painter
from bot.messaging.screen import MAX_TEXT, Button, Control, Link, Screen
from bot.messaging.text import clipped
from bot.messaging.trouble import Trouble, Undelivered

Json = dict[str, Any]
_PURPLE = 0x6B3FA0
_MAX_ALT = 1024
_ROW, _BUTTON, _MENU, _LINK_STYLE = 1, 2, 3, 5


@dataclass(frozen=True, slots=True)
class Upload:
    """A file that goes with a message."""

    name: str
    data: bytes
    alt: str | None = None


@dataclass(frozen=True, slots=True)
class Body:
    """A message's JSON, and any file."""

    json: Json
    file: Upload | None = None


@dataclass(frozen=True, slots=True)
class Draft:
    """A screen that is ready to send. With `keeps_picture`, the one on the message stays."""

    screen: Screen
    image: bytes | None = None
    keeps_picture: bool = False


Call = Callable[[Body], Awaitable[Json]]


class Composer:
    """Has screens' pictures drawn, and writes the bodies that carry them."""

    def __init__(self, painter: Painter, icons: Icons) -> None:
        self._painter, self._icons = painter, icons

    async def draft(
        self, screen: Screen, shown: Screen | None = None, urgent: bool = False
    ) -> Draft:
        """If drawing fails, the draft is of the screen in words, which is enough to play by."""
        if (picture := screen.picture) is None:
            return Draft(screen)
        if shown and shown.picture == picture:
            return Draft(screen, keeps_picture=True)
        image = await self._painter.draw(picture.drawing, picture.can_wait and not urgent)
        return Draft(screen.in_words()) if image is None else Draft(screen, image)

    async def deliver(self, draft: Draft, call: Call) -> Json:
        """Make the call, and again without users' names if a server's AutoMod refuses it."""
        try:
            return await call(self.body(draft))
        except Undelivered as error:
            if error.trouble is not Trouble.AUTOMOD:
                raise
        anonymous = Draft(draft.screen.anonymous(), draft.image, draft.keeps_picture)
        return await call(self.body(anonymous))

    def body(self, draft: Draft) -> Body:
        screen = draft.screen
        json: Json = {
            "content": content(screen),
            "components": [
                {"type": _ROW, "components": [self._component(control) for control in row]}
                for row in screen.rows
            ],
            "allowed_mentions": {"parse": [], "users": [str(user) for user in screen.pings]},
        }
        if draft.keeps_picture:
            return Body(json)
        json["embeds"], json["attachments"] = [], []
        if screen.file:
            json["attachments"] = [{"id": 0, "filename": screen.file[0]}]
            return Body(json, Upload(*screen.file))
        if (picture := screen.picture) is None or draft.image is None:
            return Body(json)
        alt = clipped(picture.alt, _MAX_ALT)
        image = {"url": f"attachment://{picture.name}", "description": alt}
        json["embeds"] = [{"color": _PURPLE, "image": image}]
        if picture.footer:
            json["embeds"][0]["footer"] = {"text": picture.footer}
        json["attachments"] = [{"id": 0, "filename": picture.name, "description": alt}]
        return Body(json, Upload(picture.name, draft.image, alt))

    def _component(self, control: Control) -> Json:
        if isinstance(control, Link):
            link = {"label": control.label, "url": control.url}
            return {"type": _BUTTON, "style": _LINK_STYLE, **link}
        json: Json = {"custom_id": control.id, "disabled": control.disabled}
        if not isinstance(control, Button):
            options = [{"label": label, "value": value} for label, value in control.options]
            return json | {"type": _MENU, "placeholder": control.placeholder, "options": options}
        label = control.label
        if (icon := control.icon) and (emoji_id := self._icons.id_of(icon.name)):
            json["emoji"] = {"id": str(emoji_id), "name": icon.name}
        elif icon:
            label += icon.fallback
        return json | {"type": _BUTTON, "style": control.style.value, "label": _as_text(label)}


def content(screen: Screen) -> str:
    return clipped(_as_text(screen.text), MAX_TEXT)


def _as_text(text: str) -> str:
    """The black suits are marked as text, since as emoji they vanish on Discord's dark theme."""
    return text.replace("♣", "♣\ufe0e").replace("♠", "♠\ufe0e")
