"""What a table's messages all read."""

import time
from dataclasses import dataclass, field

from bot.game_messages.screens.extras import Extras
from bot.games.table import Table, TableView
from bot.messaging.reply import Reply

# Someone who tapped this recently is watching their hand, and needs no notice.
PRESENT_FOR = 120


@dataclass
class TableState:
    """The table as last committed, and who has been at it."""

    table: Table
    view: TableView
    extras: Extras
    done: bool = False  # its end has been shown, so nothing more is posted unasked
    in_line: bool = False  # an earlier game's result must be posted in the channel first
    link: str = ""  # to the public table, once it is posted
    trouble: str | None = None  # shown in every hand
    replies: dict[int, Reply] = field(default_factory=dict)  # each person's latest
    seen_at: dict[int, float] = field(default_factory=dict)

    def saw(self, user_id: int, reply: Reply) -> None:
        self.replies[user_id], self.seen_at[user_id] = reply, time.monotonic()

    def is_present(self, user_id: int) -> bool:
        return user_id in self.seen_at and time.monotonic() < self.seen_at[user_id] + PRESENT_FOR
