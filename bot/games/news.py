"""What the core tells the features."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from typing import Protocol

from bot.database.connection import Transaction
from bot.games.table import Table


@dataclass(frozen=True, slots=True)
class Opened:
    """A table has been stored that nobody's reply is about to show."""

    table: Table


@dataclass(frozen=True, slots=True)
class Changed:
    """A table has changed, or its clock has, or its messages may be behind."""

    table: Table


@dataclass(frozen=True, slots=True)
class Finished:
    """A table has ended, with a result or without."""

    table: Table


News = Opened | Changed | Finished


class Listener(Protocol):
    """Hears of every commit once it is safe. It must return at once, and cannot undo anything."""

    def hear(self, news: News) -> None: ...


class Commit:
    """A transaction in which tables may be opened."""

    def __init__(self, tx: Transaction, open_table: Callable[["Commit", Table], Awaitable[Table]]):
        self.tx, self._open_table = tx, open_table
        self.callbacks: list[Callable[[], None]] = []

    async def open(self, table: Table) -> Table:
        """Store a table, and give it back with its number."""
        return await self._open_table(self, table)

    def afterwards(self, callback: Callable[[], None]) -> None:
        """Call this if the transaction commits."""
        self.callbacks.append(callback)


class FinishObserver(Protocol):
    """Acts on a table's end in the transaction that ends it, so both are saved or neither is."""

    async def finished(self, commit: Commit, table: Table) -> None: ...
