"""Hints, analyses and reviews."""

__all__: list[str] = []
