"""What players say to each other, and telling one of them something outside a turn."""

__all__: list[str] = []
