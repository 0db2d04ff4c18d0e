"""The Daily Match's secret, and who has had their try."""

import hmac
import secrets

from bot.errors import UserError
from bot.store.database import Database, Transaction


class Daily:
    def __init__(self, db: Database) -> None:
        self._db = db

    async def secret(self, day: str) -> str:
        async with self._db.transaction() as tx:
            sql = "INSERT OR IGNORE INTO daily_secrets VALUES (?, ?)"
            await tx.run(sql, day, secrets.token_hex(32))
            return str(await tx.value("SELECT secret FROM daily_secrets WHERE day = ?", day))

    async def game_of(self, user_id: int, day: str) -> int | None:
        found: int | None = await self._db.read.value(
            "SELECT id FROM seats JOIN games ON id = game_id WHERE user_id = ? AND day = ?",
            *(user_id, day),
        )
        return found

    async def use_try(self, tx: Transaction, user_id: int, day: str, secret: str) -> None:
        mark = hmac.digest(secret.encode(), str(user_id).encode(), "sha256").hex()
        if not await tx.run("INSERT OR IGNORE INTO daily_tries VALUES (?, ?)", day, mark):
            raise UserError("You have had today's try. The next Daily Match is at midnight UTC.")

    async def forget_before(self, day: str) -> None:
        """Each game keeps its own copy of the secret."""
        async with self._db.transaction() as tx:
            for table in ("daily_tries", "daily_secrets"):
                await tx.run(f"DELETE FROM {table} WHERE day < ?", day)
