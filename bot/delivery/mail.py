"""Calls to Discord outside an interaction's first answer, kept within its limits."""

import asyncio
from collections import deque
from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import partial
from hashlib import sha256

import discord

from bot.delivery import payload
from bot.delivery.reply import Spot
from bot.delivery.trouble import Trouble, Undelivered, sorting_errors
from bot.screens.screen import Screen

# Discord allows 50 a second in all. Calls on an interaction's token are not counted.
CALLS_A_SECOND = 40

# Asked for at the last moment, so that a message that waited its turn carries the newest state.
Latest = Callable[[], Screen]


class Mail:
    def __init__(self, client: discord.Client) -> None:
        self._client = client
        self._recent: deque[float] = deque(maxlen=CALLS_A_SECOND)

    async def send(self, channel_id: int, latest: Latest, key: str) -> Spot:
        """Post a message. Discord drops a repeat with the same key, so a retry is harmless."""
        screen, image = await self._in_turn(latest)
        channel = self._client.get_partial_messageable(channel_id)
        nonce = sha256(key.encode()).hexdigest()[:24]
        message: discord.Message = await payload.deliver(
            channel.send, screen, image=image, nonce=nonce
        )
        return Spot(channel_id, message.id, shown=screen)

    async def edit(self, spot: Spot, latest: Latest) -> None:
        """Bring a message up to date: through a live token if there is one, or else the channel."""
        if token := spot.token:
            interaction = token.interaction
            follow_up = partial(interaction.followup.edit_message, spot.message_id)
            try:
                call = interaction.edit_original_response if spot.original else follow_up
                return await self._edit(spot, latest(), call)
            except Undelivered as error:
                if error.trouble is not Trouble.TOKEN:
                    raise
                token.expire()
        if spot.ephemeral:
            raise Undelivered(Trouble.TOKEN)
        screen, image = await self._in_turn(latest, spot.shown)
        return await self._edit(spot, screen, self._message(spot).edit, image)

    async def delete(self, spot: Spot) -> None:
        """Tidy a message away, if Discord lets us."""
        with suppress(Undelivered), sorting_errors():
            if (token := spot.token) and spot.original:
                await token.interaction.delete_original_response()
            elif token:
                await token.interaction.followup.delete_message(spot.message_id)
            elif not spot.ephemeral:
                await self._pace()
                await self._message(spot).delete()

    async def open_dm(self, user_id: int) -> int:
        await self._pace()
        with sorting_errors():
            return (await self._client.create_dm(discord.Object(user_id))).id

    async def open_thread(self, channel: discord.TextChannel, name: str) -> int:
        await self._pace()
        with sorting_errors():
            return (
                await channel.create_thread(name=name, type=discord.ChannelType.public_thread)
            ).id

    def permissions(self, channel_id: int) -> tuple[discord.Permissions, bool] | None:
        """The bot's permissions in a channel and whether it is a thread, if they are known."""
        channel = self._client.get_channel(channel_id)
        if isinstance(channel, discord.abc.GuildChannel | discord.Thread) and channel.guild.me:
            with suppress(discord.ClientException):
                allowed = channel.permissions_for(channel.guild.me)
                return allowed, isinstance(channel, discord.Thread)
        return None

    def is_locked(self, channel_id: int) -> bool:
        channel = self._client.get_channel(channel_id)
        return isinstance(channel, discord.Thread) and channel.locked

    async def _edit(
        self,
        spot: Spot,
        screen: Screen,
        call: Callable[..., Awaitable[object]],
        image: bytes | None = None,
    ) -> None:
        # After a failure nobody knows what the message shows.
        shown, spot.shown = spot.shown, None
        await payload.deliver(call, screen, edit=True, shown=shown, image=image)
        spot.shown = screen

    def _message(self, spot: Spot) -> discord.PartialMessage:
        channel = self._client.get_partial_messageable(spot.channel_id)
        return channel.get_partial_message(spot.message_id)

    async def _in_turn(
        self, latest: Latest, shown: Screen | None = None
    ) -> tuple[Screen, bytes | None]:
        """Draw before waiting, or calls that were spaced out would leave the easel in a bunch."""
        early = latest()
        image = None if shown and shown.picture == early.picture else await payload.draw(early)
        await self._pace()
        screen = latest()
        return screen, image if screen.picture == early.picture else None

    async def _pace(self) -> None:
        """Book the next place in a sliding one-second window, and wait for it."""
        now = asyncio.get_running_loop().time()
        turn = max(now, self._recent[0] + 1) if len(self._recent) == CALLS_A_SECOND else now
        self._recent.append(turn)
        if turn > now:
            await asyncio.sleep(turn - now)
