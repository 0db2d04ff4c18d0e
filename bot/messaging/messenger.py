"""Messages outside an interaction's first answer, kept within Discord's limits."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial

from bot.messaging.backoff import Backoff
from bot.messaging.composer import Call, Composer, Json
from bot.messaging.pacer import Pacer
from bot.messaging.rest import ORIGINAL, Rest, Token
from bot.messaging.screen import Screen
from bot.messaging.sent import SentMessage
from bot.messaging.trouble import Trouble, Undelivered

# Asked for at the last moment, so that a message that waited its turn carries the newest state.
Latest = Callable[[], Screen]
_EPHEMERAL = 64
_AS_GOOD_AS_DELETED = (Trouble.DELETED, Trouble.CHANNEL_GONE, Trouble.UNEDITABLE, Trouble.REFUSED)


class Messenger:
    """Sends, edits, finds and deletes messages: through a live token if there is one, which no
    limit counts, or else through the channel."""

    def __init__(self, rest: Rest, composer: Composer, pacer: Pacer, backoff: Backoff) -> None:
        self._rest, self._composer = rest, composer
        self._pacer, self._backoff = pacer, backoff

    async def send(self, channel_id: int, latest: Latest, nonce: str) -> SentMessage:
        """Post a message. A repeat with the same nonce, of up to 25 characters, is harmless."""
        with self._backoff.guarding(channel_id):
            async with self._pacer.turn():
                draft = await self._composer.draft(latest())
                call = partial(self._rest.send, channel_id, nonce=nonce)
                sent = await self._composer.deliver(draft, call)
        return SentMessage(channel_id, int(sent["id"]), shown=draft.screen)

    async def edit(self, message: SentMessage, latest: Latest) -> None:
        if token := message.live_token:
            try:
                call = partial(self._rest.through_token, "PATCH", token, message.token_path)
                return await self._edit(message, latest(), call)
            except Undelivered as error:
                if error.trouble is not Trouble.TOKEN:
                    raise
                token.expire()
        if message.ephemeral:
            raise Undelivered(Trouble.TOKEN)
        with self._backoff.guarding(message.channel_id):
            async with self._pacer.turn():
                edit = partial(
                    self._rest.through_channel, "PATCH", message.channel_id, message.message_id
                )
                return await self._edit(message, latest(), edit)

    async def delete(self, message: SentMessage) -> None:
        """Raises only what is worth another try."""
        if token := message.live_token:
            with suppress(Undelivered):
                await self._rest.through_token("DELETE", token, message.token_path)
                return
        if message.ephemeral:
            return
        try:
            with self._backoff.guarding(message.channel_id):
                async with self._pacer.turn():
                    await self._rest.through_channel(
                        "DELETE", message.channel_id, message.message_id
                    )
        except Undelivered as error:
            if error.trouble not in _AS_GOOD_AS_DELETED:
                raise

    async def find_reply(self, token: Token, button_ids: list[str]) -> int | None:
        """The public message with these buttons that an interaction was answered with, if any."""
        try:
            found = await self._rest.through_token("GET", token, ORIGINAL)
        except Undelivered as error:
            if error.trouble in (Trouble.BUSY, Trouble.RATE_LIMITED):
                raise
            return None
        public = not found.get("flags", 0) & _EPHEMERAL
        return int(found["id"]) if public and _button_ids(found) == button_ids else None

    async def find_post(self, channel_id: int, after: int, button_ids: list[str]) -> int | None:
        """The bot's first message with these buttons after this id, if it may read history."""
        try:
            async with self._pacer.turn():
                found = await self._rest.own_messages_after(channel_id, after)
        except Undelivered as error:
            if error.trouble in (Trouble.BUSY, Trouble.RATE_LIMITED):
                raise
            return None
        ids = (int(each["id"]) for each in found if _button_ids(each) == button_ids)
        return min(ids, default=None)

    async def _edit(self, message: SentMessage, screen: Screen, call: Call) -> None:
        draft = await self._composer.draft(screen, message.shown)
        # After a failure nobody knows what the message shows.
        message.shown = None
        await self._composer.deliver(draft, call)
        message.shown = draft.screen


def _button_ids(message: Json) -> list[str]:
    controls = (each for row in message.get("components", ()) for each in row["components"])
    return [control["custom_id"] for control in controls if "custom_id" in control]
