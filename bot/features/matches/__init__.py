"""Best of three, five or seven: each game deals the next."""

__all__: list[str] = []
