"""A view becomes text, a picture and buttons. Nothing here sends anything."""

__all__: list[str] = []
