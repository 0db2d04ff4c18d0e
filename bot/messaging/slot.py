"""One message's place: posted exactly once, through errors and crashes alike."""

from collections.abc import Awaitable
from dataclasses import replace
from datetime import timedelta
from typing import TypeVar
from uuid import uuid4

import discord

from bot.messaging.messenger import Latest, Messenger
from bot.messaging.reply import Reply
from bot.messaging.rest import Token
from bot.messaging.screen import Link, Screen
from bot.messaging.sent import SentMessage
from bot.messaging.store import PendingPost, SlotStore, StoredSlot
from bot.messaging.trouble import Trouble, Undelivered

_T = TypeVar("_T")
_CLOCK_ERROR = timedelta(seconds=5)  # between this machine and Discord
_POST_ANEW = (Trouble.DELETED, Trouble.UNEDITABLE, Trouble.RATE_LIMITED)


class MessageSlot:
    """Holds at most one message, and deletes each that it replaces.

    A post is noted before it is made. If its answer never comes, the note lets the message be
    found: by its interaction's token, in the channel's history, or by repeating its nonce.
    """

    def __init__(
        self,
        messenger: Messenger,
        store: SlotStore,
        owner: str,
        name: str,
        stored: StoredSlot | None,
    ) -> None:
        self._messenger, self._store, self._key = messenger, store, (owner, name)
        self._stored = place = stored or StoredSlot()
        self.message = SentMessage(place.channel_id, place.message_id) if place.message_id else None
        self.tag = place.tag
        self._sending = place.sending
        self._replaced = [SentMessage(*ids) for ids in place.replaced]

    @property
    def is_tidy(self) -> bool:
        return self._sending is None and not self._replaced

    async def show(self, channel_id: int, latest: Latest) -> None:
        """Bring the message up to date, or post it if there is none there that can be edited."""
        if self.message and self.message.channel_id == channel_id:
            try:
                return await self.edit(latest)
            except Undelivered as error:
                if error.trouble not in _POST_ANEW:
                    raise
        return await self.post(channel_id, latest, self.tag)

    async def edit(self, latest: Latest) -> None:
        if self.message and self.message.shown != latest():
            await self._messenger.edit(self.message, latest)

    async def post(self, channel_id: int, latest: Latest, tag: str = "") -> None:
        """A new message at the bottom of the channel. Unlike an edit, it notifies."""
        sending = await self._note_sending(channel_id, latest(), tag)
        message = await self._settling(self._messenger.send(channel_id, latest, sending.nonce))
        await self.move_to(message, tag)

    async def post_as_reply(self, reply: Reply, screen: Screen, tag: str = "") -> bool:
        """Post it as an interaction's first answer, unless it is too late for that."""
        if reply.answered:
            return False
        await self._note_sending(reply.channel_id, screen, tag, reply.token)
        message = await self._settling(reply.public(screen))
        if message:
            await self.move_to(message, tag)
        return message is not None

    async def move_to(
        self, message: SentMessage | None, tag: str = "", delete_old: bool = True
    ) -> None:
        """Make this the slot's message. `tidy` deletes the one before."""
        old, self.message, self.tag = self.message, message, tag
        if old and delete_old and (message is None or message.message_id != old.message_id):
            self._replaced.append(old)
        await self._save()

    async def recover(self, latest: Latest) -> None:
        """Find a post whose answer never came. If it cannot be found, it is made again."""
        if (sending := self._sending) is None:
            return
        channel_id, found = sending.channel_id, None
        if sending.token:
            found = await self._messenger.find_reply(Token(sending.token), sending.button_ids)
        if found is None and sending.button_ids:
            after = max(sending.after, self.message.message_id if self.message else 0)
            found = await self._messenger.find_post(channel_id, after, sending.button_ids)
        if found is None and sending.token is None:
            posting = self._messenger.send(channel_id, latest, sending.nonce)
            found = (await self._settling(posting, was_in_doubt=True)).message_id
        self._sending = None
        # What it shows is unknown, since a repeated nonce gives back the first message.
        await (self.move_to(SentMessage(channel_id, found), sending.tag) if found else self._save())

    async def tidy(self) -> None:
        while self._replaced:
            await self._messenger.delete(self._replaced[0])
            del self._replaced[0]
            self._note()

    async def _note_sending(
        self, channel_id: int, screen: Screen, tag: str, token: Token | None = None
    ) -> PendingPost:
        after = discord.utils.time_snowflake(discord.utils.utcnow() - _CLOCK_ERROR)
        ids = [each.id for row in screen.rows for each in row if not isinstance(each, Link)]
        secret = token.secret if token else None
        self._sending = sending = PendingPost(channel_id, tag, uuid4().hex[:24], after, ids, secret)
        await self._save()
        return sending

    async def _settling(self, posting: Awaitable[_T], was_in_doubt: bool = False) -> _T:
        """Wait for a post. Any clear answer ends the doubt over it."""
        try:
            answer = await posting
        except Undelivered as error:
            in_doubt = error.trouble in (Trouble.BUSY, Trouble.ANSWERED)
            if not in_doubt and not (was_in_doubt and error.trouble is Trouble.RATE_LIMITED):
                self._sending = None
                self._note()
            raise
        self._sending = None
        return answer

    def _note(self) -> bool:
        """Whether there was anything new. An ephemeral message cannot be found again."""
        replaced = tuple((s.channel_id, s.message_id) for s in self._replaced if not s.ephemeral)
        place = StoredSlot(sending=self._sending, replaced=replaced)
        if (message := self.message) and not message.ephemeral:
            place = replace(
                place, channel_id=message.channel_id, message_id=message.message_id, tag=self.tag
            )
        if place == self._stored:
            return False
        self._stored = place
        self._store.note(*self._key, place)
        return True

    async def _save(self) -> None:
        if self._note():
            await self._store.save()
