"""A table as text, pictures and buttons. Nothing here sends anything."""

__all__: list[str] = []
