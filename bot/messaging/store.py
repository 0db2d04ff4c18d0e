"""The SQL of where lasting messages are, so that a restart can find them."""

import json
from collections.abc import Iterable
from dataclasses import asdict, dataclass, field

from bot.database.connection import Database, Transaction

_DELETE_OWNER = "DELETE FROM messages WHERE owner = ?"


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
    """Stores each slot by its owner's kind and id and its own name: "game", 12 and "table"."""

    def __init__(self, db: Database) -> None:
        self._db = db

    async def of(self, kind: str, owner_id: int) -> dict[str, StoredSlot]:
        slots, owner = {}, _owner(kind, owner_id)
        for row in await self._db.read.all("SELECT * FROM messages WHERE owner = ?", owner):
            unfinished = json.loads(row["unfinished"] or "{}")
            sending = PendingPost(**unfinished["sending"]) if "sending" in unfinished else None
            replaced = tuple(map(tuple, unfinished.get("replaced", ())))
            where = row["channel_id"], row["message_id"], row["tag"]
            slots[row["slot"]] = StoredSlot(*where, sending, replaced)
        return slots

    def note(self, kind: str, owner_id: int, slot: str, stored: StoredSlot) -> None:
        """Save it with the next transaction."""
        owner = _owner(kind, owner_id)
        if stored == StoredSlot():
            sql = "DELETE FROM messages WHERE owner = ? AND slot = ?"
            self._db.later((owner, slot), sql, owner, slot)
            return
        unfinished: dict[str, object] = {}
        if stored.sending:
            unfinished["sending"] = asdict(stored.sending)
        if stored.replaced:
            unfinished["replaced"] = stored.replaced
        self._db.later(
            (owner, slot),
            "REPLACE INTO messages VALUES (?, ?, ?, ?, ?, ?)",
            *(owner, slot, stored.channel_id, stored.message_id, stored.tag),
            json.dumps(unfinished) if unfinished else None,
        )

    async def save(self) -> None:
        """Save what has been noted: now if the database allows, and otherwise when it does."""
        await self._db.flush()

    def forget(self, kind: str, owner_id: int) -> None:
        """Delete an owner's slots with the next transaction."""
        owner = _owner(kind, owner_id)
        self._db.later(owner, _DELETE_OWNER, owner)


async def delete_slots(tx: Transaction, kind: str, owner_ids: Iterable[int]) -> None:
    """Delete the slots of owners that are themselves being deleted."""
    await tx.run_many(_DELETE_OWNER, [(_owner(kind, each),) for each in owner_ids])


def _owner(kind: str, owner_id: int) -> str:
    return f"{kind}:{owner_id}"
