"""Keeping a table's messages in step with it. A failure here never undoes a move."""

__all__: list[str] = []
