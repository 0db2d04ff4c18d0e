"""Hints, analyses, reviews and puzzles."""

__all__: list[str] = []
