"""All the messages of one game, and what its channel's troubles mean for it."""

from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, contextmanager
from typing import TYPE_CHECKING

from bot.delivery import permissions
from bot.delivery.hand import Hand
from bot.delivery.posts import ResultPost, TablePost
from bot.delivery.reply import Reply
from bot.delivery.trouble import Trouble, Undelivered
from bot.delivery.writer import Writer
from bot.model.table import Closure, Table
from bot.store.games import Posted
from bot.tables.timers import set_paused

if TYPE_CHECKING:
    from bot.delivery.courier import Courier

# Discord blocks an address that collects too many refusals.
QUIET_AFTER_REFUSAL = 60


class Stage:
    def __init__(self, courier: "Courier", table: Table, posts: dict[str, Posted]) -> None:
        self.courier, self.hall, self.mail = courier, courier.hall, courier.mail
        self.holds = 0
        self.trouble: str | None = None  # shown in every hand
        self.tokens: dict[int, Reply] = {}  # by person, to open their hand when the game starts
        self.hands: dict[int, Hand] = {}
        self.sequel: Table | None = None
        self._posts = posts
        self._owed = False
        self._quiet_until = 0.0
        self.table_post = TablePost(self, "table", posts)
        self._result = ResultPost(self, "result", posts)
        self.follow(table)

    @property
    def has_channel(self) -> bool:
        return self.table.channel_id != 0 and self.table.closure is not Closure.GONE

    @property
    def quiet_for(self) -> float:
        """How long to leave a channel that has refused us. A game's end is always tried."""
        return max(0.0, self._quiet_until - self.hall.clock.now()) if self.table.is_open else 0

    @property
    def link(self) -> str:
        if (spot := self.table_post.spot) is None:
            return ""
        guild_id = self.table.guild_id
        return f"https://discord.com/channels/{guild_id}/{spot.channel_id}/{spot.message_id}"

    @property
    def writers(self) -> list[Writer]:
        hands = self.hands.values()
        return [*hands, self.table_post, self._result, *(hand.ping for hand in hands)]

    def follow(self, table: Table) -> None:
        self.table, self.public = table, self.hall.public(table)
        for seat, player in enumerate(table.players if table.game else ()):
            if player and player.id is not None and seat not in self.hands:
                self.hands[seat] = Hand(self, seat, self._posts)

    def publish(self) -> None:
        """Bring every message up to date. Each hand kicks its own ping when it is done."""
        self._owed = True
        for writer in (*self.hands.values(), self.table_post):
            writer.kick()
        if not self.table.is_open:
            self._result.kick()

    @contextmanager
    def held(self) -> Iterator[None]:
        """Keep all background edits back while a reply puts the first messages in order."""
        self.holds += 1
        try:
            yield
        finally:
            self.holds -= 1
            if self.table.is_open or self._owed:
                self.publish()
            else:
                self.settle()

    def settle(self) -> None:
        if self.holds or not all(writer.idle for writer in self.writers):
            return
        if self._owed and not any(writer.gave_up for writer in self.writers):
            self._owed = False
            self.hall.store.games.delivered(self.table)
        if not self.table.is_open:
            self.courier.strike(self)

    @asynccontextmanager
    async def minding_channel(self) -> AsyncIterator[None]:
        """Act on what a write to the table's channel says about that channel."""
        game_id = self.table.id
        try:
            yield
        except Undelivered as error:
            if error.trouble is Trouble.CHANNEL_GONE:
                self.courier.spawn(self.hall.close(game_id, Closure.GONE))
            elif error.trouble is Trouble.LOCKED:
                self.keep_quiet()
                self.courier.spawn(set_paused(self.hall, game_id, True))
            elif error.trouble is Trouble.FORBIDDEN:
                self.keep_quiet()
                self._report(self._lacking())
            raise
        self._report(None)
        if self.table.paused and not self.mail.is_locked(self.table.channel_id):
            self.courier.spawn(set_paused(self.hall, game_id, False))

    def keep_quiet(self, quiet: bool = True) -> None:
        self._quiet_until = self.hall.clock.now() + QUIET_AFTER_REFUSAL if quiet else 0

    def _lacking(self) -> str:
        known = self.mail.permissions(self.table.channel_id)
        names = (known and permissions.missing(*known)) or permissions.missing(
            permissions.NONE, bool(known and known[1])
        )
        return f"⚠️ I cannot update the table. I need {names} in its channel. You can play on here."

    def _report(self, trouble: str | None) -> None:
        if trouble != self.trouble:
            self.trouble = trouble
            for hand in self.hands.values():
                hand.kick()
