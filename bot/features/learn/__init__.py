"""The rules, and counting any hand."""

__all__: list[str] = []
