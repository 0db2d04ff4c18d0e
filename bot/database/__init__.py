"""The SQLite file: its connection, transactions, migrations and backups."""

__all__: list[str] = []
