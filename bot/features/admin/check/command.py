"""Running the check for a moderator, and getting its report to them."""

import logging
import platform
import sqlite3
from contextlib import suppress
from dataclasses import replace
from functools import partial
from importlib import metadata
from itertools import product

import discord

from bot.errors import UserError
from bot.features.admin.check import screens
from bot.features.admin.check.trials import Trials
from bot.features.admin.moderation import managed_server
from bot.messaging.channels import Channels
from bot.messaging.composer import Composer
from bot.messaging.request import Request
from bot.messaging.rest import Rest
from bot.messaging.screen import Screen
from bot.messaging.trouble import Undelivered

log = logging.getLogger(__name__)


class DiscordCheck:
    """Runs the trials for a moderator, one run at a time in each server."""

    def __init__(self, rest: Rest, composer: Composer, channels: Channels) -> None:
        self._rest, self._composer, self._channels = rest, composer, channels
        self._checking: set[int] = set()

    async def run(self, request: Request, dm: bool) -> None:
        guild_id = managed_server(request)
        if guild_id in self._checking:
            raise UserError("A check is already running in this server. Wait for its report.")
        self._checking.add(guild_id)
        try:
            findings = await Trials(request, self._rest, self._composer, self._channels).run(dm)
        finally:
            self._checking.remove(guild_id)
        await self._show(request, screens.report(findings, _about(request.interaction)))

    async def _show(self, request: Request, report: Screen) -> None:
        """Send the report by an edit, a follow-up or a post, since any of them may be broken."""
        rest, token = self._rest, request.reply.token
        ways = (
            partial(rest.edit_by_token, token, None),
            partial(rest.follow_up, token, ephemeral=True),
            partial(rest.send, request.channel_id, nonce=str(request.interaction.id)),
        )
        for send, screen in product(ways, (report, replace(report, file=None))):
            with suppress(Undelivered):
                await send(await self._composer.body(screen, privately=False))
                return
        log.warning("The check's report could not be delivered:\n%s", report.text)


def _about(interaction: discord.Interaction) -> dict[str, str]:
    """The versions, system and channel that a maintainer needs with a report."""
    return {
        **{name: metadata.version(name) for name in ("cribbage-discord", "discord.py", "pillow")},
        "Python": platform.python_version(),
        "SQLite": sqlite3.sqlite_version,
        "System": f"{platform.system()} {platform.machine()}",
        "Channel type": str(interaction.channel and interaction.channel.type),
        "Permissions": f"{interaction.app_permissions.value:#x}",
    }
