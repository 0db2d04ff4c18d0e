"""What a server's moderators can do."""

__all__: list[str] = []
