"""Getting screens onto Discord and keeping them current. A failure here never undoes a move."""

__all__: list[str] = []
