"""The Discord client: it wires the parts together and follows the gateway's events."""

import asyncio
import logging
from contextlib import suppress

import discord

from bot.commands import buttons
from bot.commands.desk import Desk
from bot.commands.tree import Tree
from bot.delivery import payload
from bot.delivery.courier import Courier
from bot.delivery.mail import Mail
from bot.model.table import Closure
from bot.settings import Settings
from bot.store import Store
from bot.tables import privacy
from bot.tables.clock import Clock
from bot.tables.hall import Hall
from bot.tables.timers import Timers, set_paused

__all__ = ["create_bot"]

log = logging.getLogger(__name__)
# A supervisor's SIGTERM is answered within five seconds, and these leave time to close the rest.
_FINISH_TAPS, _FINISH_EDITS = 2.5, 1.0
# A connection that dies in silence is noticed after 60 s, at the next heartbeat of every 41.
_NOTICED_WITHIN = 105


class CribbageBot(discord.AutoShardedClient):
    def __init__(self, settings: Settings) -> None:
        super().__init__(
            intents=discord.Intents(guilds=True),
            allowed_mentions=discord.AllowedMentions.none(),
            max_messages=None,
            max_ratelimit_timeout=30.0,
        )
        self.hall = Hall(Store(settings.database), Clock(lambda: discord.utils.utcnow()))
        self.timers = Timers(self.hall)
        self.courier = Courier(self.hall, Mail(self))
        self.desk = Desk(self.courier)
        self.tree = Tree(self, self.desk)
        self._keeper: asyncio.Task[None] | None = None
        self._down: set[int] = set()
        self._heard_at = 0.0
        self.timers.on_resumed = lambda stopped: self.courier.spawn(self.courier.catch_up(stopped))

    async def open_store(self) -> None:
        """Separate from logging in, so that a bad database is refused before a login is spent."""
        if self._keeper is None:
            await self.hall.store.db.open()
            self._keeper = asyncio.create_task(self._keep_store())
            await self.timers.load()

    async def setup_hook(self) -> None:
        await self.open_store()
        await payload.warm_up()
        if not await self.tree.in_sync():
            await self.tree.sync()
            log.info("Registered the slash commands")

    async def close(self) -> None:
        if self._keeper and not self._keeper.done():
            await asyncio.gather(self.desk.close(_FINISH_TAPS), self.hall.store.db.hurry())
            await self.courier.close(_FINISH_EDITS)
            self._keeper.cancel()
            await asyncio.wait([self._keeper])
        await super().close()

    async def on_interaction(self, interaction: discord.Interaction) -> None:
        self._heard_at = self.hall.clock.now()
        if interaction.type is discord.InteractionType.component:
            await self.desk.answer(interaction, buttons.tap)

    async def on_shard_disconnect(self, shard_id: int) -> None:
        self._down.add(shard_id)
        self.timers.stop(max(self._heard_at, self.hall.clock.now() - _NOTICED_WITHIN))

    async def on_shard_connect(self, shard_id: int) -> None:
        self._down.discard(shard_id)
        self._heard_at = self.hall.clock.now()
        if not self._down:
            self.timers.resume()

    async def on_shard_resumed(self, shard_id: int) -> None:
        await self.on_shard_connect(shard_id)

    async def on_ready(self) -> None:
        self.courier.spawn(privacy.check_servers(self.hall, {guild.id for guild in self.guilds}))

    async def on_guild_join(self, guild: discord.Guild) -> None:
        self.courier.spawn(self.hall.store.guilds.set_left(guild.id, None))

    async def on_guild_remove(self, guild: discord.Guild) -> None:
        self.courier.spawn(privacy.leave_server(self.hall, guild.id))

    async def on_guild_channel_delete(self, channel: discord.abc.GuildChannel) -> None:
        self.courier.spawn(self._channel_gone(channel.id))

    async def on_raw_thread_delete(self, event: discord.RawThreadDeleteEvent) -> None:
        self.courier.spawn(self._channel_gone(event.thread_id))

    async def on_raw_thread_update(self, event: discord.RawThreadUpdateEvent) -> None:
        locked = bool(event.data["thread_metadata"].get("locked"))
        self.courier.spawn(self._thread_locked(event.thread_id, locked))

    async def _channel_gone(self, channel_id: int) -> None:
        if game_id := await self.hall.store.games.in_channel(channel_id):
            await self.hall.close(game_id, Closure.GONE)

    async def _thread_locked(self, thread_id: int, locked: bool) -> None:
        if game_id := await self.hall.store.games.in_channel(thread_id):
            (await self.courier.stage(await self.hall.get(game_id))).keep_quiet(locked)
            await set_paused(self.hall, game_id, locked)

    async def _keep_store(self) -> None:
        """Holds the database open until cancelled: by `close`, or by whatever ends our tasks."""
        with suppress(asyncio.CancelledError):
            while True:
                await asyncio.sleep(10**8)
        try:
            self.hall.thinker.close()
            await self.timers.close()
            await self.courier.close(0)
        finally:
            await self.hall.store.db.close()


def create_bot(settings: Settings) -> CribbageBot:
    """The real client, not yet started."""
    return CribbageBot(settings)
