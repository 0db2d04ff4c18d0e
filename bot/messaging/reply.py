"""Answering one interaction in time, and using its token afterwards."""

import asyncio
from contextlib import suppress
from functools import partial

import discord

from bot.messaging.composer import Body, Composer, Draft, Json
from bot.messaging.rest import ORIGINAL, Rest, Token
from bot.messaging.screen import Screen
from bot.messaging.sent import SentMessage
from bot.messaging.trouble import Trouble, Undelivered

# Discord allows three seconds, and the acknowledgement itself may take two of them.
PATIENCE = 0.6
_MESSAGE, _THINKING, _ACKNOWLEDGE, _UPDATE = 4, 5, 6, 7
_EPHEMERAL = {"flags": 64}
_IN_DOUBT = (Trouble.ANSWERED, Trouble.BUSY)


class Reply:
    """Answers in one call if the answer is ready in time, and otherwise acknowledges first.
    It never defers publicly, since Discord would make the next private message public too."""

    def __init__(self, interaction: discord.Interaction, rest: Rest, composer: Composer) -> None:
        self._rest, self._composer = rest, composer
        self._id, self.token = interaction.id, Token(interaction.token)
        self.channel_id = interaction.channel_id or 0
        self.in_dm = interaction.guild_id is None
        tapped = interaction.message
        self.tapped = (
            SentMessage(self.channel_id, tapped.id, tapped.flags.ephemeral) if tapped else None
        )
        self.answered = False
        self._turn = asyncio.Lock()
        self._thinking = False
        self._deferral: asyncio.Task[None] | None = None
        self._timer = asyncio.get_running_loop().call_later(PATIENCE, self._lose_patience)

    @property
    def tapped_private(self) -> bool:
        """Whether the tap was on a message that only the tapper can see."""
        return self.tapped is not None and (self.tapped.ephemeral or self.in_dm)

    async def private(self, screen: Screen) -> SentMessage:
        """A new message that only this person sees."""
        draft = await self._composer.draft(screen, urgent=True)
        async with self._turn:
            self._check_alive()
            if not self.answered:
                return await self._send(draft, ephemeral=True)
            original, self._thinking = self._thinking, False
            call = self._edit_original if original else self._follow_up
            sent = await self._composer.deliver(draft, call)
            return SentMessage(
                self.channel_id, int(sent["id"]), True, self.token, original, draft.screen
            )

    async def public(self, screen: Screen) -> SentMessage | None:
        """A new message for everyone, or None if it is too late for one."""
        draft = await self._composer.draft(screen, urgent=True)
        async with self._turn:
            return None if self.answered else await self._send(draft, ephemeral=False)

    async def update(self, screen: Screen, shown: Screen | None = None) -> SentMessage:
        """Change the message that was tapped, leaving a picture that is already `shown`."""
        tapped = self.tapped
        assert tapped is not None
        draft = await self._composer.draft(screen, shown, urgent=True)
        async with self._turn:
            self._check_alive()
            call = self._edit_original if self.answered else partial(self._respond, _UPDATE)
            await self._composer.deliver(draft, call)
        place = tapped.channel_id, tapped.message_id, tapped.ephemeral
        return SentMessage(*place, self.token, shown=draft.screen)

    async def think(self) -> None:
        """Show that slow work has begun. The next private message replaces the sign."""
        await self._defer(thinking=True)

    async def acknowledge(self) -> None:
        await self._defer(thinking=self.tapped is None)

    async def finish(self) -> None:
        """Leave nothing unanswered."""
        await self.acknowledge()
        if self._thinking:
            self._thinking = False
            with suppress(Undelivered):
                await self._rest.through_token("DELETE", self.token, ORIGINAL)

    async def _send(self, draft: Draft, ephemeral: bool) -> SentMessage:
        async def respond(body: Body) -> Json:
            flags = _EPHEMERAL if ephemeral else {}
            return await self._respond(_MESSAGE, Body(body.json | flags, body.file))

        sent = await self._composer.deliver(draft, respond)
        return SentMessage(
            self.channel_id, int(sent["id"]), ephemeral, self.token, shown=draft.screen
        )

    async def _respond(self, kind: int, body: Body) -> Json:
        """The first answer. It gives the new message, if it makes one."""
        self._timer.cancel()
        try:
            answer = await self._rest.respond(self._id, self.token, kind, body, kind == _MESSAGE)
            message: Json = answer["resource"]["message"] if kind == _MESSAGE else {}
        except Undelivered as error:
            if error.trouble is not Trouble.LATE and error.trouble not in _IN_DOUBT:
                raise  # the interaction is still open, so that the refusal can be explained
            self.answered = True
            message = await self._landed(error)
        self.answered = True
        return message

    async def _landed(self, error: Undelivered) -> Json:
        """An answer can take effect although its call failed. If it did not, the token is dead."""
        if error.trouble in _IN_DOUBT:
            with suppress(Undelivered):
                return await self._rest.through_token("GET", self.token, ORIGINAL)
        self.token.expire()
        raise error

    async def _edit_original(self, body: Body) -> Json:
        return await self._rest.through_token("PATCH", self.token, ORIGINAL, body)

    async def _follow_up(self, body: Body) -> Json:
        return await self._rest.follow_up(self.token, Body(body.json | _EPHEMERAL, body.file))

    def _lose_patience(self) -> None:
        self._deferral = asyncio.create_task(self.acknowledge())

    async def _defer(self, thinking: bool) -> None:
        async with self._turn:
            if not self.answered:
                kind, data = (_THINKING, _EPHEMERAL) if thinking else (_ACKNOWLEDGE, {})
                with suppress(Undelivered):
                    await self._respond(kind, Body(data))
                    self._thinking = thinking

    def _check_alive(self) -> None:
        if not self.token.alive:
            raise Undelivered(Trouble.TOKEN)
