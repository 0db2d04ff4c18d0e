"""Stopping a person's slow clocks for a while."""

__all__: list[str] = []
