"""A server's house rules: where games may start, and what kind."""

__all__: list[str] = []
