"""The writer of a seat's one live hand, which is an ephemeral message or a DM."""

from contextlib import suppress
from typing import TYPE_CHECKING

from bot.delivery.posts import Ping, Post
from bot.delivery.reply import Reply, Spot
from bot.delivery.trouble import Trouble, Undelivered
from bot.screens.hand import hand_screen, moved_screen
from bot.screens.screen import Screen, lines
from bot.store.games import Posted
from engine.cards import Card, Cards

if TYPE_CHECKING:
    from bot.delivery.stage import Stage

_DMS_CLOSED = (
    "⚠️ I could not DM you, so your hand stays here. "
    "Allow direct messages from this server to use them."
)


class Hand(Post):
    def __init__(self, stage: "Stage", seat: int, posts: dict[str, Posted]) -> None:
        super().__init__(stage, f"hand:{seat}", posts)
        self.seat = seat
        self.ping = Ping(stage, seat, posts)
        self.in_dm = self.spot is not None  # whether this game's hand belongs in a DM
        self._dm_refused = False
        self._selection: tuple[str, Cards] = ("", ())
        self._notice: tuple[int, str | None] = (0, None)

    @property
    def reachable(self) -> bool:
        return self._holds > 0 or (self.spot is not None and self.spot.reachable)

    @property
    def token(self) -> Reply | None:
        """A live token that could open another hand where this one is."""
        return self.spot.token if self.spot and self.spot.ephemeral else None

    def notify(self, notice: str | None) -> None:
        """Add a line to the hand until the table next changes."""
        self._notice = self.stage.table.version, notice

    def select(self, decision: str, shown: Cards, card: Card, chosen: bool) -> None:
        """`shown` is what the tapped message had selected. It matters only after a restart,
        since quick taps arrive before their message has caught up."""
        cards = self._selection[1] if self._selection[0] == decision else shown
        cards = (*(other for other in cards if other != card), *[card] * chosen)
        self._selection = decision, cards[-self.stage.table.options.rules.thrown :]

    def screen(self, dm: bool) -> Screen:
        stage = self.stage
        view = stage.table.dealt_game.seat_view(self.seat)
        decision, cards = self._selection
        selected = cards if decision == view.public.decision else ()
        version, notice = self._notice
        notices = lines(notice if version == stage.table.version else None, stage.trouble)
        return hand_screen(stage.public, view, selected, notices, stage.link if dm else None)

    async def answer(self, reply: Reply, redraw: bool = False) -> None:
        """Show the hand as the answer to an interaction, and make that message the live one."""
        async with self.lock:
            old, tapped = self.spot, reply.tapped
            if tapped and reply.tapped_private:
                same = old is not None and old.message_id == tapped.id
                shown = old.shown if old and same and not redraw else None
                if old and same:
                    old.shown = None
                spot = await reply.update(self.screen(dm=not tapped.flags.ephemeral), shown)
            else:
                spot = await reply.private(self.screen(dm=False))
            self.in_dm = not spot.ephemeral
            await self._move_to(spot)

    async def send_to_dm(self, reply: Reply) -> None:
        async with self.lock:
            old = self.spot
            # The tapped message becomes the note, instead of being tidied away.
            if old and old.ephemeral and reply.tapped and old.message_id == reply.tapped.id:
                self.spot = None
            try:
                sent = await self._open_dm()
            finally:
                self.spot = self.spot or old
        if sent:
            await reply.in_place(self._dm_note())
        else:
            await self.answer(reply)

    async def write(self) -> None:
        try:
            await self._update()
        finally:
            self.ping.kick()

    async def _update(self) -> None:
        if self.stage.table.user_at(self.seat) < 0:
            # They have deleted their data, and where their DM is was part of it.
            return await self.place(None)
        if (spot := self.spot) and spot.reachable:
            dm = not spot.ephemeral
            if spot.shown == self.screen(dm):
                return None
            try:
                return await self.stage.mail.edit(spot, lambda: self.screen(dm))
            except Undelivered as error:
                if error.trouble is Trouble.BUSY:
                    raise
                self._dm_refused |= error.trouble in (Trouble.DM_REFUSED, Trouble.FORBIDDEN)
                await self.place(None)
        if self.seat in self.stage.table.people and self.stage.table.is_open:
            await self._open()
        return None

    async def _open(self) -> None:
        """Open a hand without a tap: by DM if that is wanted, or else on a spare token."""
        user_id = self.stage.table.user_at(self.seat)
        wanted = self.in_dm or (await self.stage.hall.store.people.preferences(user_id)).dm
        sent = wanted and not self._dm_refused and await self._open_dm()
        reply = self.stage.tokens.pop(user_id, None)
        if reply is None or not reply.alive:
            return
        if sent:
            await reply.private(self._dm_note())
        else:
            await self._move_to(await reply.private(self.screen(dm=False)))

    async def _open_dm(self) -> bool:
        mail, table = self.stage.mail, self.stage.table
        try:
            channel_id = await mail.open_dm(table.user_at(self.seat))
            key = self.key(table.version, self.stage.hall.clock.now())
            spot = await mail.send(channel_id, lambda: self.screen(dm=True), key)
        except Undelivered as error:
            if error.trouble is Trouble.BUSY:
                raise
            self._dm_refused, self.in_dm = True, False
            self.notify(_DMS_CLOSED)
            return False
        self._dm_refused, self.in_dm = False, True
        await self._move_to(spot)
        return True

    def _dm_note(self) -> Screen:
        assert self.spot is not None
        address = f"https://discord.com/channels/@me/{self.spot.channel_id}/{self.spot.message_id}"
        return Screen(f"Your hand is [in your DMs]({address}).")

    async def _move_to(self, spot: Spot) -> None:
        old = self.spot
        await self.place(spot)
        if old and old.message_id != spot.message_id:
            self.stage.courier.spawn(self._retire(old))

    async def _retire(self, old: Spot) -> None:
        if old.ephemeral:
            await self.stage.mail.delete(old)
            return
        with suppress(Undelivered):
            await self.stage.mail.edit(old, lambda: moved_screen(self.stage.public))
