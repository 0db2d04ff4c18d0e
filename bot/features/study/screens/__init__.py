"""The screens of replays and of positions posted as questions."""

__all__: list[str] = []
