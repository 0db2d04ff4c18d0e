"""What the lessons look like."""

__all__: list[str] = []
