"""Grandmaster's search, which the coach uses too. Importing any of its modules loads NumPy."""

__all__: list[str] = []
