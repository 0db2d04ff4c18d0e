"""A person's open games, and a server's tables to watch."""

__all__: list[str] = []
