"""The daily puzzle, and practice."""

__all__: list[str] = []
