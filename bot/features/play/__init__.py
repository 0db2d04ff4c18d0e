"""A table's messages, and the moves made through them."""

__all__: list[str] = []
