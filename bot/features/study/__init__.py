"""Studying a finished game: replaying it, sharing it, and asking others what they would do."""

__all__: list[str] = []
