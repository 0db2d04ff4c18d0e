"""The Daily Match: one shuffle a UTC day, and one try a person."""

__all__: list[str] = []
