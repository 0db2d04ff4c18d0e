"""Teaching the game: the hello, the rules, Explain, and counting any hand."""

__all__: list[str] = []
