"""The writers of a game's public messages: its table, its result and its pings."""

from contextlib import suppress
from dataclasses import replace
from typing import TYPE_CHECKING

from bot.delivery.reply import Reply, Spot
from bot.delivery.trouble import Trouble, Undelivered
from bot.delivery.writer import Writer
from bot.model.table import Status, Wait
from bot.screens.screen import Screen
from bot.screens.table import ping_screen, result_screen, table_screen
from bot.store.games import Posted

if TYPE_CHECKING:
    from bot.delivery.stage import Stage


class Post(Writer):
    """A lasting message, whose place is stored so that a restart can find it."""

    def __init__(self, stage: "Stage", slot: str, posts: dict[str, Posted]) -> None:
        super().__init__(stage)
        self.slot = slot
        posted = posts.get(slot)
        self.spot = Spot(posted.channel_id, posted.message_id) if posted else None
        self.tag = posted.tag if posted else ""
        self._stored = posted

    async def place(self, spot: Spot | None, tag: str = "") -> None:
        self.spot, self.tag = spot, tag
        posted = (
            Posted(spot.channel_id, spot.message_id, tag) if spot and not spot.ephemeral else None
        )
        if posted != self._stored:
            self._stored = posted
            await self.stage.hall.store.games.note_post(self.stage.table.id, self.slot, posted)

    def key(self, *more: object) -> str:
        """Names one sending of this message, the same across retries and restarts."""
        table = self.stage.table
        seal = self.stage.public.commitment or table.asked_at
        return repr((table.id, seal, self.slot, self.spot and self.spot.message_id, more))


class TablePost(Post):
    _summon: tuple[int, tuple[int, ...]] = (0, ())

    def summon(self, *users: int) -> None:
        """Mention these people until the table next changes."""
        self._summon = self.stage.table.version, users

    def screen(self) -> Screen:
        version, users = self._summon
        return table_screen(self.stage.public, users if version == self.stage.table.version else ())

    async def write(self) -> None:
        if not self.stage.has_channel or (self.spot and self.spot.shown == self.screen()):
            return None
        if self.stage.quiet_for:
            return self.retry_in(self.stage.quiet_for)
        async with self.stage.minding_channel():
            if self.spot:
                try:
                    return await self.stage.mail.edit(self.spot, self.screen)
                except Undelivered as error:
                    if error.trouble not in (Trouble.DELETED, Trouble.UNEDITABLE):
                        raise
            return await self._post()

    async def post_through(self, reply: Reply) -> bool:
        """Put the table at the bottom of its channel as the reply, if the reply can do that."""
        async with self.lock:
            with suppress(Undelivered):
                if spot := await reply.public(self._fresh_screen()):
                    await self._replace(spot)
                    return True
            return False

    async def post_again(self) -> None:
        async with self.lock, self.stage.minding_channel():
            await self._post()

    async def answer(self, reply: Reply) -> None:
        """Answer a tap on the table by updating it. The tap's token then serves later edits."""
        async with self.lock:
            tapped = reply.tapped
            # A rematch can be accepted from a result or a hand, and those must stay what they are.
            if tapped and self.spot and self.spot.message_id == tapped.id:
                with suppress(Undelivered):
                    await self.place(await reply.update(self.screen()))

    def _fresh_screen(self) -> Screen:
        """Only a table's first posting notifies anyone."""
        return replace(self.screen(), pings=()) if self.spot else self.screen()

    async def _post(self) -> None:
        channel_id = self.stage.table.channel_id
        await self._replace(await self.stage.mail.send(channel_id, self._fresh_screen, self.key()))

    async def _replace(self, spot: Spot) -> None:
        old = self.spot
        await self.place(spot)
        if old:
            await self.stage.mail.delete(old)
        # A hand in a DM links to the table.
        for hand in self.stage.hands.values() if old else ():
            hand.kick()


class ResultPost(Post):
    """A message of its own, so that the last show stays on the table to be argued over."""

    async def write(self) -> None:
        stage = self.stage
        if stage.table.status is Status.OVER and stage.has_channel and self.spot is None:
            async with stage.minding_channel():
                screen = result_screen(stage.public)
                await self.place(
                    await stage.mail.send(stage.table.channel_id, lambda: screen, self.key())
                )


class Ping(Post):
    """Edits notify nobody, so a player who is keeping others waiting gets a new message."""

    def __init__(self, stage: "Stage", seat: int, posts: dict[str, Posted]) -> None:
        super().__init__(stage, f"ping:{seat}", posts)
        self.seat = seat

    async def write(self) -> None:
        stage = self.stage
        wanted = self._wanted()
        if wanted == self.tag or stage.quiet_for:
            return
        if self.spot:
            await stage.mail.delete(self.spot)
            await self.place(None)
        if wanted and (await stage.hall.store.people.preferences(self._user())).pings:
            screen = ping_screen(stage.public, self.seat)
            async with stage.minding_channel():
                spot = await stage.mail.send(
                    stage.table.channel_id, lambda: screen, self.key(wanted)
                )
                await self.place(spot, wanted)

    def _user(self) -> int:
        return self.stage.table.user_at(self.seat)

    def _wanted(self) -> str:
        """Names the ping that should be showing, if any."""
        table = self.stage.table
        if table.deadline is None or table.view is None or self.seat not in table.people:
            return ""
        decision = table.view.decision
        if self.seat not in table.waiting:
            return f"{decision}:claim" if table.wait >= Wait.LATE else ""
        if table.wait >= Wait.WARNED:
            return f"{decision}:warning"
        turn = f"{decision}:turn"
        unseen = not self.stage.hands[self.seat].reachable
        return turn if unseen or table.wait >= Wait.NUDGED or self.tag == turn else ""
