"""The Discord client: its life from start to stop, and its events."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass

import discord

from bot.feature import Core
from bot.gateway import GatewayWatch
from bot.messaging.calls import LONG_DEADLINE, Calls
from bot.messaging.router import Router
from bot.messaging.tree import Tree
from bot.runtime.clock import DAY
from bot.runtime.workers import Worker

log = logging.getLogger(__name__)
# A supervisor's SIGTERM is answered within five seconds, and these leave time to close the rest.
_FINISH_TAPS, _FINISH_EDITS = 2.5, 1.0


@dataclass(frozen=True, kw_only=True)
class Application:
    """The parts of the bot that its client starts, stops and passes events to."""

    core: Core
    tree: Tree
    router: Router
    watch: GatewayWatch
    painter: Worker
    prepare: Callable[[], Awaitable[None]]  # after logging in, and before connecting
    on_guild_join: Sequence[Callable[[discord.Guild], Awaitable[None]]]


class CribbageBot(discord.AutoShardedClient):
    """Passes Discord's events to the application that `wire` builds round it."""

    def __init__(self, wire: Callable[[discord.Client, Calls], Application]) -> None:
        calls = Calls()
        super().__init__(
            intents=discord.Intents(guilds=True),
            allowed_mentions=discord.AllowedMentions.none(),
            max_messages=None,
            http_trace=calls.trace,
        )
        self._app = app = wire(self, calls)
        self.core, self.tree, self.router = app.core, app.tree, app.router
        self._watch, self._spawn = app.watch, app.core.tasks.spawn
        self._keeper: asyncio.Task[None] | None = None
        self._visiting = False

    async def open_store(self) -> None:
        """Open the database. Call it first, so that a bad one does not spend a login."""
        if self._keeper is None:
            await self.core.db.open()
            self._keeper = asyncio.create_task(self._keep_store())
            await self.core.outages.load()

    async def visit(self, token: str) -> None:
        """Log in and touch nothing, since the real bot may be running."""
        self._visiting = True
        await self.login(token)

    async def login(self, token: str) -> None:
        async with asyncio.timeout(LONG_DEADLINE) as self._login_deadline:
            await super().login(token)

    async def setup_hook(self) -> None:
        # discord.py calls this as the last step of `login`, and a migration may take any time.
        self._login_deadline.reschedule(None)
        if self._visiting:
            return
        await self.open_store()
        await self._app.prepare()
        if not await self.tree.in_sync():
            async with asyncio.timeout(LONG_DEADLINE):
                await self.tree.sync()
            log.info("Registered the slash commands")

    async def close(self) -> None:
        if self._keeper and not self._keeper.done():
            core = self.core
            core.scheduler.close()
            await asyncio.gather(core.dispatcher.close(_FINISH_TAPS), core.db.hurry())
            # Whatever is not sent in time is sent after the next start.
            await core.tasks.close(_FINISH_EDITS)
            self._keeper.cancel()
            await asyncio.wait([self._keeper])
        await super().close()

    async def on_interaction(self, interaction: discord.Interaction) -> None:
        self._watch.heard_from(interaction.guild_id)
        if interaction.type is discord.InteractionType.component:
            await self.core.dispatcher.answer(interaction, self.router.tap)

    async def on_shard_disconnect(self, shard_id: int) -> None:
        self._spawn(self._watch.shard_lost(shard_id))

    async def on_shard_connect(self, shard_id: int) -> None:
        self._spawn(self._watch.shard_connected(shard_id))

    async def on_shard_resumed(self, shard_id: int) -> None:
        self._spawn(self._watch.shard_resumed(shard_id))

    async def on_shard_ready(self, shard_id: int) -> None:
        self._spawn(self._watch.shard_ready(shard_id))

    async def on_guild_unavailable(self, guild: discord.Guild) -> None:
        self._spawn(self._watch.guild_unavailable(guild.id))

    async def on_guild_available(self, guild: discord.Guild) -> None:
        self._spawn(self._watch.guild_available(guild.id))

    async def on_guild_join(self, guild: discord.Guild) -> None:
        self._spawn(self._joined(guild))

    async def on_guild_remove(self, guild: discord.Guild) -> None:
        self._spawn(self._watch.guild_removed(guild.id))

    async def on_guild_channel_delete(self, channel: discord.abc.GuildChannel) -> None:
        self._spawn(self._watch.check_channels(channel.guild.id))

    async def on_raw_thread_delete(self, event: discord.RawThreadDeleteEvent) -> None:
        self._spawn(self._watch.channel_deleted(event.guild_id, event.thread_id))

    async def on_raw_thread_update(self, event: discord.RawThreadUpdateEvent) -> None:
        about = event.data["thread_metadata"]
        locked, archived = bool(about.get("locked")), about["archived"]
        self._spawn(self._watch.thread_changed(event.guild_id, event.thread_id, locked, archived))

    async def on_guild_channel_update(self, _: object, channel: discord.abc.GuildChannel) -> None:
        self._watch.permissions_changed(channel.guild.id)

    async def on_guild_role_update(self, _: object, role: discord.Role) -> None:
        self._watch.permissions_changed(role.guild.id)

    async def on_member_update(self, _: object, member: discord.Member) -> None:
        self._watch.permissions_changed(member.guild.id)

    async def _joined(self, guild: discord.Guild) -> None:
        await self._watch.guild_joined(guild.id)
        for greet in self._app.on_guild_join:
            await greet(guild)

    async def _keep_store(self) -> None:
        """Holds the database open until cancelled: by `close`, or by whatever ends our tasks."""
        core = self.core
        with suppress(asyncio.CancelledError):
            while True:
                await asyncio.sleep(DAY)
        try:
            core.scheduler.close()
            core.thinker.close()
            self._app.painter.close()
            await core.tasks.close(0)
            core.outages.note_alive()
        finally:
            await core.db.close()
