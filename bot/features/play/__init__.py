"""The commands and buttons with which a game is played."""

__all__: list[str] = []
