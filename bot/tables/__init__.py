"""The use cases: seating, moves, clocks and the Daily Match. Nothing here knows Discord."""

__all__: list[str] = []
