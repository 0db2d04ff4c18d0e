"""What the gateway's events mean for the games."""

from collections.abc import Mapping

import discord

from bot.games.outages import Outages
from bot.games.servers import Servers
from bot.games.stoppages import StopReason, shard_of
from bot.games.store import GameStore
from bot.messaging.channels import Channels
from bot.runtime.clock import Clock
from bot.runtime.scheduler import Scheduler, Tick


class GatewayWatch:
    """Stops clocks while players are cut off, and catches up on what was missed meanwhile."""

    def __init__(
        self,
        client: discord.Client,
        store: GameStore,
        servers: Servers,
        outages: Outages,
        channels: Channels,
        clock: Clock,
        scheduler: Scheduler,
        ticks: Mapping[str, Tick],
    ) -> None:
        self._client, self._store, self._servers = client, store, servers
        self._outages, self._channels = outages, channels
        self._clock, self._scheduler, self._ticks = clock, scheduler, ticks
        self._connected_at: dict[int, float] = {}
        self._cached_when_lost: dict[int, list[discord.Guild]] = {}

    @property
    def _shard_count(self) -> int:
        return self._client.shard_count or 1

    def heard_from(self, guild_id: int | None) -> None:
        self._outages.heard_from(guild_id or 0, self._shard_count)

    async def shard_lost(self, shard_id: int) -> None:
        guilds = [guild for guild in self._client.guilds if guild.shard_id == shard_id]
        self._cached_when_lost.setdefault(shard_id, guilds)
        await self._outages.shard_down(shard_id, self._shard_count)

    async def shard_resumed(self, shard_id: int) -> None:
        """The old session goes on, and Discord has sent every event that was missed."""
        self._cached_when_lost.pop(shard_id, None)
        await self.shard_connected(shard_id)

    async def shard_connected(self, shard_id: int) -> None:
        self._connected_at[shard_id] = self._clock.play_time()
        try:
            await self._outages.shard_up(shard_id, self._shard_count)
        finally:
            self._scheduler.start(self._ticks)

    async def shard_ready(self, shard_id: int) -> None:
        """Find out which servers came or went, since a new session is told of nothing past."""
        # discord.py replaces each server that a new session names, and keeps the rest.
        left_over = {id(guild) for guild in self._cached_when_lost.pop(shard_id, ())}
        for guild_id, thought_present in (await self._servers.presence()).items():
            if shard_of(guild_id, self._shard_count) != shard_id:
                continue
            guild = self._client.get_guild(guild_id)
            if guild is None or id(guild) in left_over:
                if thought_present:
                    await self._servers.left(guild_id)
                continue
            if not thought_present:
                await self._servers.joined(guild_id)
            if guild.unavailable:
                await self._outages.guild_down(guild_id, self._connected_at.get(shard_id))
            else:
                await self.guild_available(guild_id)

    async def guild_unavailable(self, guild_id: int) -> None:
        await self._outages.guild_down(guild_id)

    async def guild_available(self, guild_id: int) -> None:
        await self._outages.guild_up(guild_id)
        self._channels.permissions_changed(guild_id)
        await self.check_channels(guild_id)

    async def guild_joined(self, guild_id: int) -> None:
        await self._servers.joined(guild_id)
        await self._outages.guild_up(guild_id)

    async def guild_removed(self, guild_id: int) -> None:
        await self._servers.left(guild_id)
        await self._outages.guild_up(guild_id)

    def permissions_changed(self, guild_id: int) -> None:
        self._channels.permissions_changed(guild_id)

    async def check_channels(self, guild_id: int) -> None:
        """Look for games whose channel has gone untold: with its parent, or while we were away."""
        for channel_id in await self._store.channels_in_use(guild_id):
            if await self._channels.is_gone(channel_id):
                await self.channel_deleted(guild_id, channel_id)

    async def channel_deleted(self, guild_id: int, channel_id: int) -> None:
        await self._outages.channel_down(guild_id, channel_id, StopReason.GONE)

    async def thread_changed(
        self, guild_id: int, thread_id: int, locked: bool, archived: bool
    ) -> None:
        if locked:
            return await self._outages.channel_down(guild_id, thread_id, StopReason.LOCKED)
        self._channels.permissions_changed(guild_id)
        await self._outages.channel_unlocked(thread_id)
        # Edits do not keep a thread listed, and a game played from DMs posts nothing there.
        if archived and await self._store.holder_of(thread_id):
            await self._channels.relist(thread_id)
        return None
