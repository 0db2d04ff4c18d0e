"""The bot looking after itself: daily backups, a health check, and word to its owner."""

__all__: list[str] = []
