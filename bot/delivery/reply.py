"""Answering one interaction in time, and using its token afterwards."""

import asyncio
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from datetime import timedelta
from functools import partial

import discord

from bot.delivery import payload
from bot.delivery.trouble import Trouble, Undelivered, sorting_errors
from bot.screens.screen import Screen

# Discord allows three seconds, and the acknowledgement itself may take two of them.
PATIENCE = 0.6
TOKEN_LASTS = timedelta(minutes=14, seconds=30)


@dataclass
class Spot:
    """Where a message is, how it can be reached and what it is known to show."""

    channel_id: int
    message_id: int
    ephemeral: bool = False
    reply: "Reply | None" = None
    original: bool = True  # the reply's own message, not a follow-up
    shown: Screen | None = None

    @property
    def token(self) -> "Reply | None":
        return self.reply if self.reply and self.reply.alive else None

    @property
    def reachable(self) -> bool:
        return not self.ephemeral or self.token is not None


class Reply:
    """Answers in one call if the answer is ready in time, and otherwise acknowledges first.
    It never defers publicly, since Discord would make the next private message public too."""

    def __init__(self, interaction: discord.Interaction) -> None:
        self.interaction = interaction
        self._expires = discord.utils.utcnow() + TOKEN_LASTS
        self._turn = asyncio.Lock()
        self._answered = False
        self._thinking = False
        self._dead = False
        self._deferral: asyncio.Task[None] | None = None
        self._timer = asyncio.get_running_loop().call_later(PATIENCE, self._lose_patience)

    @property
    def alive(self) -> bool:
        return not self._dead and discord.utils.utcnow() < self._expires

    @property
    def tapped(self) -> discord.Message | None:
        return self.interaction.message

    @property
    def tapped_private(self) -> bool:
        """Whether the tap was on a message that only the tapper can see."""
        return self.tapped is not None and (
            self.tapped.flags.ephemeral or self.interaction.guild_id is None
        )

    def expire(self) -> None:
        self._dead = True

    async def private(self, screen: Screen) -> Spot:
        """A new message that only this person sees."""
        image = await payload.draw(screen, urgent=True)
        interaction = self.interaction
        async with self._turn:
            self._check_alive()
            if not self._answered:
                return await self._send(screen, image, ephemeral=True)
            original, self._thinking = self._thinking, False
            call = partial(interaction.followup.send, ephemeral=True, wait=True)
            message: discord.Message = await payload.deliver(
                interaction.edit_original_response if original else call,
                screen,
                edit=original,
                image=image,
            )
            return self._spot(message.id, screen, ephemeral=True, original=original)

    async def public(self, screen: Screen) -> Spot | None:
        """A new message for everyone, or None if it is too late for one."""
        image = await payload.draw(screen, urgent=True)
        async with self._turn:
            return None if self._answered else await self._send(screen, image, ephemeral=False)

    async def update(self, screen: Screen, shown: Screen | None = None) -> Spot:
        """Change the message that was tapped."""
        assert self.tapped is not None
        redraw = shown is None or shown.picture != screen.picture
        image = await payload.draw(screen, urgent=True) if redraw else None
        send = partial(payload.deliver, screen=screen, edit=True, shown=shown, image=image)
        async with self._turn:
            self._check_alive()
            if self._answered:
                await send(self.interaction.edit_original_response)
            else:
                with self._first_answer():
                    await send(self.interaction.response.edit_message)
        return self._spot(self.tapped.id, screen, self.tapped.flags.ephemeral)

    async def in_place(self, screen: Screen) -> Spot:
        """Change the tapped message if it is private, and otherwise send a private one."""
        return await (self.update(screen) if self.tapped_private else self.private(screen))

    async def think(self) -> None:
        """Show that slow work has begun. The next private message replaces the sign."""
        await self._defer(thinking=True)

    async def finish(self) -> None:
        """Leave nothing unanswered."""
        await self._defer(thinking=self.tapped is None)
        if self._thinking:
            self._thinking = False
            with suppress(Undelivered), sorting_errors():
                await self.interaction.delete_original_response()

    async def _send(self, screen: Screen, image: bytes | None, ephemeral: bool) -> Spot:
        send = self.interaction.response.send_message
        with self._first_answer():
            sent = await payload.deliver(send, screen, image=image, ephemeral=ephemeral)
        return self._spot(sent.message_id or 0, screen, ephemeral)

    def _lose_patience(self) -> None:
        self._deferral = asyncio.create_task(self._defer(thinking=self.tapped is None))

    async def _defer(self, thinking: bool) -> None:
        async with self._turn:
            if not self._answered:
                with suppress(Undelivered), self._first_answer(), sorting_errors():
                    await self.interaction.response.defer(ephemeral=True, thinking=thinking)
                    self._thinking = thinking

    @contextmanager
    def _first_answer(self) -> Iterator[None]:
        self._timer.cancel()
        try:
            yield
        except Undelivered as error:
            # A refused message leaves the interaction open, so that the refusal can be explained.
            self._answered = self._dead = error.trouble in (Trouble.LATE, Trouble.BUSY)
            raise
        self._answered = True

    def _check_alive(self) -> None:
        if not self.alive:
            raise Undelivered(Trouble.TOKEN)

    def _spot(
        self, message_id: int, screen: Screen, ephemeral: bool, original: bool = True
    ) -> Spot:
        channel_id = self.interaction.channel_id or 0
        return Spot(channel_id, message_id, ephemeral, self, original, screen)
