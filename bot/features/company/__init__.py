"""The Say button, and carrying a short message to a player whose game has ended."""

__all__: list[str] = []
