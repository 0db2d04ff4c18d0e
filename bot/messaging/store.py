"""The SQL of where lasting messages are, so that a restart can find them."""

import json
from dataclasses import asdict, dataclass, field

from bot.database.connection import Database


@dataclass(frozen=True, slots=True)
class PendingPost:
    """A post that may or may not have landed, and what would identify it."""

    channel_id: int
    tag: str
    nonce: str
    after: int  # an id older than it would have
    button_ids: list[str]
    token: str | None = field(default=None, repr=False)  # if it was an interaction's answer


@dataclass(frozen=True, slots=True)
class StoredSlot:
    """What is stored about one message."""

    channel_id: int = 0
    message_id: int = 0
    tag: str = ""  # its owner's note of what the posting was for
    sending: PendingPost | None = None
    replaced: tuple[tuple[int, int], ...] = ()  # the channel and id of each copy yet to be deleted


class SlotStore:
    """Stores a `StoredSlot` for each slot of each owner, such as a game's table."""

    def __init__(self, db: Database) -> None:
        self._db = db

    async def of(self, owner: str) -> dict[str, StoredSlot]:
        slots = {}
        for row in await self._db.read.all("SELECT * FROM messages WHERE owner = ?", owner):
            unfinished = json.loads(row["unfinished"] or "{}")
            sending = PendingPost(**unfinished["sending"]) if "sending" in unfinished else None
            replaced = tuple(map(tuple, unfinished.get("replaced", ())))
            where = row["channel_id"], row["message_id"], row["tag"]
            slots[row["slot"]] = StoredSlot(*where, sending, replaced)
        return slots

    def note(self, owner: str, slot: str, place: StoredSlot) -> None:
        """Save it with the next transaction."""
        if place == StoredSlot():
            sql = "DELETE FROM messages WHERE owner = ? AND slot = ?"
            self._db.later((owner, slot), sql, owner, slot)
            return
        unfinished: dict[str, object] = {}
        if place.sending:
            unfinished["sending"] = asdict(place.sending)
        if place.replaced:
            unfinished["replaced"] = place.replaced
        self._db.later(
            (owner, slot),
            "REPLACE INTO messages VALUES (?, ?, ?, ?, ?, ?)",
            *(owner, slot, place.channel_id, place.message_id, place.tag),
            json.dumps(unfinished) if unfinished else None,
        )

    async def save(self) -> None:
        """Save what has been noted: now if the database allows, and otherwise when it does."""
        await self._db.flush()

    def forget(self, owner: str) -> None:
        self._db.later(owner, "DELETE FROM messages WHERE owner = ?", owner)
