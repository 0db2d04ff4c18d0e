"""The application's own emoji, which look the same on every phone."""

import logging
from collections.abc import Mapping

import discord

from bot.messaging.painter import Painter
from bot.messaging.screen import Drawing
from bot.messaging.trouble import Undelivered, sorting_errors

log = logging.getLogger(__name__)


class Icons:
    """Knows each emoji's id, which differs from one host's application to another's."""

    def __init__(self, client: discord.Client, painter: Painter) -> None:
        self._client, self._painter = client, painter
        self._ids: dict[str, int] = {}

    def id_of(self, name: str) -> int | None:
        return self._ids.get(name)

    async def upload(self, wanted: Mapping[str, Drawing]) -> None:
        """Upload those that the application lacks."""
        try:
            with sorting_errors():
                known = await self._client.fetch_application_emojis()
                self._ids = {emoji.name: emoji.id for emoji in known}
                for name, drawing in wanted.items():
                    if name not in self._ids and (image := await self._painter.draw(drawing)):
                        emoji = await self._client.create_application_emoji(name=name, image=image)
                        self._ids[name] = emoji.id
        except Undelivered as error:
            log.warning("Some buttons will have text in place of their emoji: %s", error)
