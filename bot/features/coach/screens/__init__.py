"""The screens of hints, analyses and reviews."""

__all__: list[str] = []
