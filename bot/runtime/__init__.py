"""The clock, the scheduler, background tasks and worker processes. None of it knows a game."""

__all__: list[str] = []
