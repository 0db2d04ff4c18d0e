"""Small helpers for declaring slash commands."""

from collections.abc import Awaitable, Callable, Iterable, Mapping
from contextlib import suppress
from typing import Any

import discord
from discord import app_commands
from discord.app_commands import Choice

from bot.errors import UserError
from bot.messaging.text import clipped

Command = app_commands.Command[Any, ..., None]
TopCommand = Command | app_commands.Group | app_commands.ContextMenu
Offers = Iterable[tuple[str, str]]  # what to show, and what it stands for
Autocomplete = Callable[[discord.Interaction, str], Any]
IN_SERVERS_AND_DMS = app_commands.AppCommandContext(guild=True, dm_channel=True)


def choices(names: Mapping[Any, str]) -> list[Choice[Any]]:
    return [Choice(name=name, value=value) for value, name in names.items()]


def suggesting(offer: Callable[[discord.Interaction, str], Awaitable[Offers]]) -> Autocomplete:
    """An option's autocomplete. If `offer` raises a `UserError`, nothing is offered."""

    async def autocomplete(interaction: discord.Interaction, typed: str) -> list[Choice[str]]:
        with suppress(UserError):
            offers = list(await offer(interaction, typed))[:25]
            return [Choice(name=clipped(name, 100), value=value) for name, value in offers]
        return []

    return autocomplete


def matching(offers: Offers, typed: str) -> Offers:
    return [(name, value) for name, value in offers if typed.casefold() in name.casefold()]
