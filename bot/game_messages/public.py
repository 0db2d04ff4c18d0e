"""A table's messages in its channel: the table, the result, and each seat's notice."""

from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import replace

from bot.game_messages.hand import HandMessage
from bot.game_messages.screens.notices import notice_screen
from bot.game_messages.screens.table import result_screen, table_screen
from bot.game_messages.state import TableState
from bot.games.outages import Outages
from bot.games.stoppages import StopReason
from bot.games.table import Closure, Status
from bot.messaging.channels import Channels
from bot.messaging.live import LiveMessage, Outbox
from bot.messaging.reply import Reply
from bot.messaging.screen import Screen
from bot.messaging.slot import MessageSlot
from bot.messaging.text import lines
from bot.messaging.trouble import Trouble, Undelivered

_REASONS = {
    Trouble.CHANNEL_GONE: StopReason.GONE,
    Trouble.LOCKED: StopReason.LOCKED,
    Trouble.FORBIDDEN: StopReason.REFUSED,
}
_LOOK_AT_PERMISSIONS_AFTER = 45


class ChannelMessage(LiveMessage):
    """A message in a table's channel, which tells the core when the channel will not take it."""

    def __init__(
        self,
        outbox: Outbox,
        outages: Outages,
        state: TableState,
        slot: MessageSlot,
        on_idle: Callable[[], None],
    ) -> None:
        super().__init__(outbox, slot, f"A message of game {state.table.id}")
        self._outages, self._state, self._on_idle = outages, state, on_idle

    @property
    def channel_id(self) -> int:
        return self._state.table.venue.channel_id

    def written(self, trouble: Trouble | None) -> None:
        if trouble in _REASONS:
            guild_id = self._state.table.venue.guild_id
            down = self._outages.channel_down(guild_id, self.channel_id, _REASONS[trouble])
            self._outbox.spawn(down)

    def went_idle(self) -> None:
        self._on_idle()

    @property
    def _has_channel(self) -> bool:
        state = self._state
        return self.channel_id != 0 and state.table.closure is not Closure.GONE and not state.done

    @property
    def _may_post(self) -> bool:
        state = self._state
        return self._has_channel and state.table.venue.is_public and not state.in_line


class TableMessage(ChannelMessage):
    """The public table, which begins as its challenge."""

    def __init__(
        self,
        outbox: Outbox,
        outages: Outages,
        channels: Channels,
        state: TableState,
        slot: MessageSlot,
        on_idle: Callable[[], None],
    ) -> None:
        super().__init__(outbox, outages, state, slot, on_idle)
        self._channels = channels
        self._mentions: tuple[int, tuple[int, ...], str] = (0, (), "")
        self._made: tuple[object, Screen] | None = None

    @property
    def is_posted(self) -> bool:
        return self.slot.message is not None and self.slot.message.channel_id == self.channel_id

    def mention(self, user_ids: tuple[int, ...], summoned: int | None = None) -> None:
        """Notify these people when it is first posted, and call one to it from elsewhere."""
        greeting = f"<@{summoned}>, your table is here." if summoned else ""
        everyone = (*user_ids, summoned) if summoned else user_ids
        self._mentions = self._state.table.version, everyone, greeting

    def screen(self) -> Screen:
        state = self._state
        if self._made is None or self._made[0] is not state.view:
            self._made = state.view, table_screen(state.view, state.extras)
        screen, (version, user_ids, greeting) = self._made[1], self._mentions
        if version != state.table.version:
            return screen
        pings = () if self.is_posted else user_ids
        return replace(screen, text=lines(screen.text, greeting), pings=pings)

    async def write(self) -> None:
        if not self._has_channel or not (self.is_posted or self._may_post):
            return
        stopped = self._state.view.stopped in (StopReason.LOCKED, StopReason.REFUSED)
        if stopped:
            self._test_channel()
        try:
            if self._state.table.venue.is_public:
                await self.slot.show(self.channel_id, self.screen)
            else:
                await self.slot.edit(self.screen)
        except Undelivered as error:
            if error.trouble not in (Trouble.DELETED, Trouble.UNEDITABLE):
                raise
            await self.slot.move_to(None, delete_old=False)
        if stopped:
            await self._outages.channel_up(self.channel_id)

    async def post_as_reply(self, reply: Reply) -> bool:
        async with self.lock:
            with suppress(Undelivered):
                await self.slot.recover(self.screen)
                return await self.slot.post_as_reply(reply, self.screen())
        return False

    async def post_again(self) -> None:
        async with self.lock:
            await self.slot.recover(self.screen)
            await self.slot.post(self.channel_id, self.screen)

    async def answer(self, reply: Reply) -> bool:
        """Answer a tap on the table by updating it. The tap's token then serves later edits.
        If the game has had to move, the challenge stays behind as a signpost."""
        async with self.lock:
            with suppress(Undelivered):
                await self.slot.recover(self.screen)
            message, tapped = self.slot.message, reply.tapped
            if message is None or tapped is None or message.message_id != tapped.message_id:
                return False
            with suppress(Undelivered):
                if self.is_posted:
                    await self.slot.move_to(await reply.update(self.screen()))
                else:
                    await reply.update(Screen(f"🃏 This game is in <#{self.channel_id}>."))
                    await self.slot.move_to(None, delete_old=False)
            return True

    def _test_channel(self) -> None:
        """Make the next write go through the channel, unless that is known to be no use."""
        if self._channels.is_locked(self.channel_id):
            raise Undelivered(Trouble.LOCKED, "still", _LOOK_AT_PERMISSIONS_AFTER)
        if self._channels.lacking(self.channel_id):
            raise Undelivered(Trouble.FORBIDDEN, "still", _LOOK_AT_PERMISSIONS_AFTER)
        if message := self.slot.message:
            message.token = message.shown = None


class ResultMessage(ChannelMessage):
    """A message of its own, so that the last show stays on the table to be argued over. It is also
    the notice of the end, for whoever was not there."""

    def __init__(
        self,
        outbox: Outbox,
        outages: Outages,
        state: TableState,
        hands: Mapping[int, HandMessage],
        slot: MessageSlot,
        on_idle: Callable[[], None],
    ) -> None:
        super().__init__(outbox, outages, state, slot, on_idle)
        self._hands = hands

    @property
    def is_owed(self) -> bool:
        table = self._state.table
        ended = table.status is Status.OVER or (not table.is_open and bool(self._absent()))
        return ended and self._has_channel and table.venue.is_public and self.slot.message is None

    def screen(self) -> Screen:
        screen, absent = result_screen(self._state.view, self._state.extras), self._absent()
        text = " ".join([*(f"<@{user_id}>" for user_id in absent), screen.text])
        return replace(screen, text=text, pings=absent)

    async def write(self) -> None:
        if self.is_owed and self._may_post:
            await self.slot.post(self.channel_id, self.screen)

    def _absent(self) -> tuple[int, ...]:
        hands = (hand for hand in self._hands.values() if hand.user_id > 0)
        return tuple(h.user_id for h in hands if h.notice_due() and not h.carries_notices)


class NoticeMessage(ChannelMessage):
    """Edits notify nobody, so a player who has looked away gets a new message. It is deleted once
    it is stale."""

    def __init__(
        self,
        outbox: Outbox,
        outages: Outages,
        state: TableState,
        seat: int,
        hand: HandMessage,
        slot: MessageSlot,
        on_idle: Callable[[], None],
    ) -> None:
        super().__init__(outbox, outages, state, slot, on_idle)
        self._seat, self._hand = seat, hand
        self._tried: object = None

    @property
    def needs_writing(self) -> bool:
        """Whether anything has changed since it was last tried."""
        idle = not self._wanted() and self.slot.message is None and self.slot.is_tidy
        return not idle and self._tried != (self._wanted(), self._state.view)

    def screen(self) -> Screen:
        return notice_screen(self._state.view, self._seat)

    async def write_now(self) -> None:
        self._tried = self._wanted(), self._state.view
        await super().write_now()

    async def write(self) -> None:
        wanted = self._wanted()
        if not wanted:
            await self.slot.move_to(None)
        elif wanted != self.slot.tag:
            await self.slot.post(self.channel_id, self.screen, wanted)
        else:
            try:
                await self.slot.edit(self.screen)
            except Undelivered as error:
                # They have been told, and a second telling would only be noise.
                if error.trouble not in (Trouble.DELETED, Trouble.UNEDITABLE):
                    raise

    def _wanted(self) -> str:
        hand, state = self._hand, self._state
        if not (self._may_post and state.table.is_open and state.link):
            return ""
        due = hand.notice_due()
        if due == self.slot.tag:
            return due
        return "" if hand.carries_notices or due == hand.slot.tag else due
