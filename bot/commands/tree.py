"""The command tree, and registering it with Discord only when it has changed."""

import logging
from typing import Any

import discord
from discord import app_commands

from bot.actions.ask import Ask
from bot.commands.admin import admin_group
from bot.commands.desk import Desk
from bot.commands.slash import crib_group, cribbage_command
from bot.errors import UserError

log = logging.getLogger(__name__)
_COMPARED = (
    "name", "description", "type", "required", "autocomplete", "value",
    "min_value", "max_value", "default_member_permissions",
)  # fmt: skip


class Tree(app_commands.CommandTree[discord.Client]):
    def __init__(self, client: discord.Client, desk: Desk) -> None:
        # An app installed by a user alone could not edit a table after 15 minutes.
        super().__init__(client, allowed_installs=app_commands.AppInstallationType(guild=True))
        self._desk = desk
        for command in (cribbage_command(desk), crib_group(desk), admin_group(desk)):
            self.add_command(command)

    async def in_sync(self) -> bool:
        remote = await self.client.http.get_global_commands(self.client.application_id or 0)
        local = [command.to_dict(self) for command in self.get_commands()]
        return sorted(map(_shape, remote)) == sorted(map(_shape, local))

    async def on_error(
        self, interaction: discord.Interaction, error: app_commands.AppCommandError, /
    ) -> None:
        """Actions handle their own errors, so this is a command that never reached one."""
        log.warning("A command could not be read: %s", type(error).__name__)
        if interaction.type is discord.InteractionType.application_command:
            await self._desk.answer(interaction, _refuse)


async def _refuse(_ask: Ask) -> None:
    raise UserError("I could not read that command. It may be out of date: reload Discord.")


def _shape(command: Any) -> str:
    """What matters about a command, without the ids and defaults that Discord adds."""
    values = [str(command.get(key) or "") for key in _COMPARED]
    parts = [*(command.get("options") or ()), *(command.get("choices") or ())]
    return f"{values}({','.join(map(_shape, parts))})"
