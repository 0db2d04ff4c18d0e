"""A button for everything, in a chat where only those who have added the app have commands."""

__all__: list[str] = []
