"""Keeping track of one message, so that it is posted exactly once through errors and crashes."""

from collections.abc import Awaitable, Callable
from typing import TypeVar, cast
from uuid import uuid4

from bot.messaging.composer import WouldShowHand
from bot.messaging.messenger import Latest, Messenger
from bot.messaging.reply import Reply
from bot.messaging.screen import AnyScreen, Link, Screen
from bot.messaging.sent import OwnDM, PrivateMessage, SentMessage, VisitedChat, sent_message
from bot.messaging.store import PendingPost, SlotStore, StoredSlot
from bot.messaging.trouble import Trouble, Undelivered, ignoring

_T = TypeVar("_T")


class MessageSlot:
    """Holds at most one message, and deletes each that it replaces.

    A post is noted before it is made. If its answer never comes, the note lets the message be
    found: by its interaction's token, in the channel's history, or by repeating its nonce.
    """

    def __init__(
        self,
        messenger: Messenger,
        store: SlotStore,
        key: tuple[str, int, str],
        stored: StoredSlot | None,
        as_channel: type[int],
    ) -> None:
        self._as_channel = as_channel  # what kind of channel a stored id names
        self._messenger, self._store, self._key = messenger, store, key
        self._stored = stored = stored or StoredSlot()
        channel_id = self._as_channel(stored.channel_id)
        self.message = sent_message(channel_id, stored.message_id) if stored.message_id else None
        self.tag = stored.tag
        self._sending = stored.sending
        self._replaced = [SentMessage(as_channel(where), which) for where, which in stored.replaced]

    @property
    def is_tidy(self) -> bool:
        return self._sending is None and not self._replaced

    async def show(self, channel_id: int, latest: Latest) -> None:
        """Bring the message up to date, or post it if there is none there that can be edited."""
        if self.message and self.message.channel_id == channel_id:
            with ignoring(Trouble.DELETED, Trouble.UNEDITABLE, Trouble.RATE_LIMITED):
                return await self.edit(latest)
        return await self.post(channel_id, latest, self.tag)

    async def edit(self, latest: Latest) -> None:
        if self.message and not self.message.shows(latest()):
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
        await self._note_sending(reply.channel_id, screen, tag, reply.token.interaction.token)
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

    def discard(self, message: SentMessage) -> None:
        """Have `tidy` delete an old message of this slot's, which a tap has made reachable
        again."""
        self._replaced.append(message)

    async def recover(self, latest: Callable[[], AnyScreen]) -> None:
        """Find a post whose answer never came. If it cannot be found, it is made again."""
        if (sending := self._sending) is None:
            return
        channel_id = self._as_channel(sending.channel_id)
        after = max(sending.after, self.message.message_id if self.message else 0)
        found = await self._messenger.find(channel_id, sending, after)
        if found is None and sending.token is None and not isinstance(channel_id, VisitedChat):
            posting = self._messenger.send(channel_id, cast(Latest, latest), sending.nonce)
            found = (await self._settling(posting, was_in_doubt=True)).message_id
        self._sending = None
        # What it shows is unknown, since a repeated nonce gives back the first message.
        await (
            self.move_to(sent_message(channel_id, found), sending.tag) if found else self._save()
        )

    async def tidy(self) -> None:
        while self._replaced:
            await self._messenger.delete(self._replaced[0])
            del self._replaced[0]
            self._note()

    async def _note_sending(
        self, channel_id: int, screen: Screen, tag: str, token: str | None = None
    ) -> PendingPost:
        after = self._messenger.id_from_the_past()
        ids = [each.id for row in screen.rows for each in row if not isinstance(each, Link)]
        self._sending = sending = PendingPost(channel_id, tag, uuid4().hex[:24], after, ids, token)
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
        """Note any change for saving, and say whether there was one.

        Ephemeral messages are left out, since they cannot be reached after a restart.
        """
        replaced = tuple((m.channel_id, m.message_id) for m in self._replaced if not m.ephemeral)
        stored = StoredSlot(sending=self._sending, replaced=replaced)
        if (message := self.message) and not message.ephemeral:
            where = message.channel_id, message.message_id, self.tag
            stored = StoredSlot(*where, self._sending, replaced)
        if stored == self._stored:
            return False
        self._stored = stored
        self._store.note(*self._key, stored)
        return True

    async def _save(self) -> None:
        if self._note():
            await self._store.save()


class PrivateSlot(MessageSlot):
    """A slot for a hand, whose message is ephemeral or in the bot's own DM.

    Its casts are the only ones that let a `PrivateScreen` through. `Composer` checks them.
    """

    async def edit(self, latest: Callable[[], AnyScreen]) -> None:
        await super().edit(cast(Latest, latest))

    async def post_in_dm(self, dm: OwnDM, latest: Callable[[], AnyScreen], tag: str = "") -> None:
        await self.post(dm, cast(Latest, latest), tag)

    async def answer_in_dm(self, dm: OwnDM, reply: Reply, latest: Callable[[], AnyScreen]) -> None:
        """Post it as the answer to an interaction in that DM, or after it if that is too late."""
        if not await self.post_as_reply(reply, cast(Screen, latest()), self.tag):
            await self.post_in_dm(dm, latest, self.tag)

    async def move_to(
        self, message: SentMessage | None, tag: str = "", delete_old: bool = True
    ) -> None:
        if message and not isinstance(message, PrivateMessage):
            raise WouldShowHand
        await super().move_to(message, tag, delete_old)
