"""What each button and slash command does."""

__all__: list[str] = []
