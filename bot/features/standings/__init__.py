"""Results, and the leaderboards, stats and history that follow from them."""

__all__: list[str] = []
